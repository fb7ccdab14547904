import { isBlank, type Cell, type Range, type Value } from '../input/cell.ts';
import { plainTables, type Labels } from '../input/layouts.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { strayHeaders } from '../input/stray-headers.ts';
import { columnHeaded, isBlankRow, keysOf, type Table } from '../input/table.ts';
import { fold, plain } from '../input/words.ts';
import { CURRENT_HP } from '../ledger/current-hp.ts';
import { readRoster } from '../ledger/roster-lines.ts';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../roster/columns.ts';

/** A roster's field, or the hit points that a creature has now. */
export type OwnKey = RosterKey | 'currentHp';
export type OwnCreature = RosterEntry & { currentHp?: Value };

/** What was understood of a GM's own characters. */
export interface OwnSheet {
  readonly creatures: readonly OwnCreature[];
  /** The GM's header for each field that was found. */
  readonly read: Readonly<Partial<Record<OwnKey, string>>>;
  /** Their other headers. */
  readonly unread: readonly string[];
  /** Headers that look like a slip, and figures that belong to nobody. */
  readonly doubts: readonly string[];
}

const KNOWN = new Set(Object.values(ROSTER_HEADERS).flat().map(fold));
const NAMES = new Set(ROSTER_HEADERS.name.map(fold));
const LABELS: Labels = { isName: (it) => NAMES.has(it), isKnown: (it) => KNOWN.has(it) || CURRENT_HP.test(it) };

const MAX_HP = /^(?:(?:max(?:imum)?|total)(?:hp|hitpoints)|(?:hp|hitpoints)(?:max|total))$/;

/** A row that sums up the others. */
const SUMMARY = /^(?:party|grand)?(?:totals?|sum|averages?|avg)$/;

/** Beside a `Max HP`, a plain `HP` is what is left. Beside either, plain `Wounds` are as likely damage as a maximum. */
function columnsOf(table: Table<RosterKey>): [OwnKey, number][] {
  const { hp } = table.columns;
  const [named, current] = [columnHeaded(table, MAX_HP), columnHeaded(table, CURRENT_HP)];
  // A plain `Max` is of whatever stands to its left.
  const bare = columnHeaded(table, /^max(?:imum)?$/);
  const max = named < 0 && bare > 0 && [hp, current].includes(bare - 1) ? bare : named;
  const found = {
    ...Object.fromEntries(keysOf(ROSTER_HEADERS).map((key) => [key, table.columns[key]])),
    hp: max < 0 ? hp : max,
    ...(hp >= 0 && table.columns.maxWounds === columnHeaded(table, /^wounds$/) && { maxWounds: -1 }),
    currentHp: current < 0 && max >= 0 && max !== hp ? hp : current,
  };
  return (Object.entries(found) as [OwnKey, number][]).filter(([, at]) => at >= 0);
}

/** Unlike a formula's argument, a selection tells a 0 from a blank. */
function valueOf(key: OwnKey, cell: Cell): Value | undefined {
  if (cell === 0 && (key === 'currentHp' || ROSTER_COLUMNS[key].realZero)) return 'zero';
  if (isBlank(cell)) return undefined;
  return typeof cell === 'number' ? cell : typeof cell === 'string' ? cell.trim() : JSON.stringify(cell);
}

function creatureIn(row: readonly Cell[], columns: readonly [OwnKey, number][]): Partial<OwnCreature> {
  const values = columns.map(([key, at]) => [key, valueOf(key, row[at])] as const);
  const creature: Partial<OwnCreature> = Object.fromEntries(values.filter(([, value]) => value !== undefined));
  const [, left, most] = /^(-?\d+) ?(?:\/|of) ?(\d+)$/.exec(plain(`${creature.hp}`)) ?? [];
  return Number(left) <= Number(most) ? { ...creature, hp: Number(most), currentHp: Number(left) || 'zero' } : creature;
}

/**
 * Reads characters however they are laid out: in rows, in columns, or on cards. It is for showing the GM before
 * anything is made of it, and so assumes more than a roster's reader may.
 */
export function readOwnSheet(cells: Range): Result<OwnSheet> {
  return attempt(() => {
    const creatures: OwnCreature[] = [];
    const read: Partial<Record<OwnKey, string>> = {};
    const [unread, doubts] = [new Set<string>(), new Set<string>()];
    for (const block of plainTables(cells, LABELS)) {
      const table = readRoster(block, 'The selection');
      const header = (table.cells[table.header] ?? []).map((cell) => (typeof cell === 'string' ? cell.trim() : ''));
      const columns = columnsOf(table);
      for (const [key, at] of columns) read[key] ??= header[at];
      const others = header.filter((text, at) => text && !columns.some(([, column]) => column === at));
      for (const text of others) unread.add(text);
      for (const { code, message } of strayHeaders('roster', table, ROSTER_COLUMNS))
        if (code === 'near-miss' && others.some((text) => message.includes(`"${text}"`)))
          doubts.add(message.replace("The roster's column", 'The heading'));
      for (const row of table.cells.slice(table.header + 1, table.end).filter((it) => !isBlankRow(it))) {
        const { name, ...fields } = creatureIn(row, columns);
        const [figure] = Object.values(fields);
        if (figure === undefined || SUMMARY.test(fold(`${name}`))) continue;
        if (name === undefined) doubts.add(`"${figure}" has no name to go with it, and is passed over.`);
        else creatures.push({ name: `${name}`, ...fields });
      }
    }
    if (creatures.length === 0)
      refuse('The number of characters found', 0, 'at least one, selected with headings such as Name, HP and Con');
    if (creatures.some(({ currentHp }) => currentHp !== undefined)) read.currentHp ??= read.hp;
    return { creatures, read, unread: [...unread], doubts: [...doubts] };
  });
}

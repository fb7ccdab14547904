import {
  listSwitches,
  logColumns,
  rosterColumns,
  track,
  type Cell,
  type LogEntry,
  type Range,
} from '@woundbook/engine';
import { trimmed, type Book, type Night, type Shown } from './book.ts';
import { lastShown } from './earlier-releases.ts';
import { headerOf, LOG_KEYS, ROSTER_KEYS, type ColumnKey } from './layout/columns.ts';
import { FORMAT } from './layout/plan.ts';
import { logEntries, logRows } from './rows.ts';
import { rulesOfStatus } from './rule-sets.ts';
import { shownFor } from './shown.ts';
import { laterSwitch, switchKey } from './switches.ts';

/** The workbook setting in which format 1 kept the turn order, as JSON. */
export const TURNS_SETTING = 'WoundbookTurns';

interface StoredTurns {
  readonly round: number;
  readonly initiative: readonly (readonly [name: string, total: number])[];
  /** Absent at the top of a round, when the turn goes to whoever is first. */
  readonly current?: string;
  /** This turn's action is in the log. */
  readonly acted?: boolean;
}

/** The columns that each earlier format brought. Any other that is declared is the current format's. */
const COLUMNS_OF_FORMATS = [
  `target event amount dice details roll source name side count size type race class level hitDice hp str con int cha
   baseAttack feats maxVigor maxWounds ac touch flatFooted init fort attack dr resist immune vulnerable fastHealing
   regeneration armorBonus armorHp armorHardness blockHp blockHardness`,
  'encounter ref will traits actions morale cr leftOut',
].map((keys) => keys.split(/\s+/));

function isLater(key: string, format: number): boolean {
  return format < FORMAT && !COLUMNS_OF_FORMATS.slice(0, format).flat().includes(key);
}

type Table = 'roster' | 'log';

/** New rows, which go in above the row that is `at`. The header is row 0. */
interface Insertion {
  readonly table: 'log' | 'rulings';
  readonly at: number;
  readonly rows: Range;
}

/** What else a workbook holds of an older campaign. */
interface Beside {
  /** The text of the {@link TURNS_SETTING}. */
  readonly turns?: string | undefined;
  readonly snapshot?: Range | undefined;
}

/** A table in which each of the GM's own columns has a new header, if its old one has since been given a meaning. */
export function withRenames(table: Table, cells: Range, format: number): Range {
  const [header = []] = cells;
  const taken = new Set(header.map((cell) => typeof cell === 'string' && cell.toLowerCase()));
  const renamed = header.map((cell): Cell => {
    const read = table === 'log' ? logColumns(['Target', cell]) : rosterColumns(['Name', cell]);
    const isTaken = read.ok && Object.entries(read.value).some(([key, at]) => at === 1 && isLater(key, format));
    if (typeof cell !== 'string' || !isTaken) return cell;
    let free = `GM's ${cell.trim()}`;
    for (let attempt = 2; taken.has(free.toLowerCase()); attempt++) free = `GM's ${cell.trim()} ${attempt}`;
    taken.add(free.toLowerCase());
    return free;
  });
  return [renamed, ...cells.slice(1)];
}

/** Each switch that the rulings lack, as it was played. */
function rulingInsertions({ rulings }: Book, format: number): Insertion[] {
  const listed = new Set(rulings.flat().map(switchKey));
  const rows = listSwitches().flatMap(({ name, values: [usual] }) => {
    const later = laterSwitch(name);
    const cells = [name, later && later.since > format ? later.older : usual];
    return listed.has(switchKey(name)) ? [] : [(rulings[0] ?? cells).map((_, at) => cells[at] ?? '')];
  });
  return rows.length > 0 ? [{ table: 'rulings', at: trimmed(rulings).length, rows }] : [];
}

/** A closed night as a campaign that replays as it was played. Closing a night came with format 2. */
export function bookOfNight({ roster, rulings, log, status }: Night, usualRules: Book['rules']): Book {
  // A night does not record its format, but its rulings list every switch that there was.
  const format = Math.max(2, ...rulings.flat().map((cell) => laterSwitch(cell)?.since ?? 0));
  // Its log has a column more, for each row's sentence.
  const rows = log.map((row) => row.slice(0, -1));
  const book = {
    rules: rulesOfStatus(status) ?? usualRules,
    rulings,
    roster: withRenames('roster', roster, format),
    log: withRenames('log', rows, format),
  };
  const [lacking] = rulingInsertions(book, format);
  return lacking ? { ...book, rulings: rulings.toSpliced(lacking.at, 0, ...lacking.rows) } : book;
}

/** Where the fight began: as many rounds back as it has lasted, but after any rest, which would end it. */
function fightStart(log: ReturnType<typeof logEntries>, round: number): number {
  const rested = log.findLastIndex(({ event }) => event === 'rest' || event === 'recover');
  const roundEnds = log.flatMap(({ event, amount }, at) =>
    at > rested && event === 'rounds' && amount === 1 ? at + 1 : [],
  );
  return roundEnds[Math.max(0, roundEnds.length - (round - 1))] ?? log.length + 1;
}

function turnInsertions(book: Book, { round, initiative, current, acted }: StoredTurns): Insertion[] {
  const [[header = []], standing] = [book.log, track({ ...book, log: [] })];
  const columns = logColumns(header);
  if (!standing.ok || !columns.ok || columns.value.event < 0 || columns.value.amount < 0) return [];
  const log = logEntries(trimmed(book.log));
  const readable = new Set(standing.value.creatures.flatMap((it) => (it.readable ? it.name : [])));
  const totals = initiative.filter(([name]) => readable.has(name));
  const insertion = (event: string, at: number, entries: readonly LogEntry[]): Insertion[] =>
    entries.length === 0 || log.some((entry) => entry.event === event)
      ? []
      : [{ table: 'log', at, rows: logRows(header, entries) }];
  const details = acted && columns.value.details >= 0 ? 'paid' : '';
  const turn: LogEntry[] = current && readable.has(current) ? [{ target: current, event: 'turn', details }] : [];
  // The lower one goes in first, so that neither moves the other's place.
  return [
    ...insertion('turn', log.length + 1, turn),
    ...insertion(
      'initiative',
      Math.min(fightStart(log, round), log.findIndex(({ event }) => event === 'turn') + 1 || Infinity),
      totals.map(([target, amount]) => ({ target, event: 'initiative', amount })),
    ),
  ];
}

/**
 * An older campaign in the current format, with the pools that it last showed. The rest is for a workbook, which
 * takes the steps one by one: new headers, then `insertions`, the format, and `columns` last, or they would pass for
 * the GM's. It is whole after each, and its upgrade then holds only what is left.
 */
export async function planUpgrade(saved: Book, format: number, { turns = 'null', snapshot }: Beside = {}) {
  const renamed = {
    ...saved,
    roster: withRenames('roster', saved.roster, format),
    log: withRenames('log', saved.log, format),
  };
  const stored = format === 1 ? (JSON.parse(turns) as StoredTurns | null) : null;
  const insertions = [...rulingInsertions(saved, format), ...(stored ? turnInsertions(renamed, stored) : [])];
  const later = (keys: readonly ColumnKey[]) => keys.filter((key) => isLater(key, format));
  const columns = { roster: later(ROSTER_KEYS[saved.rules]), log: later(LOG_KEYS) };

  const book = { ...renamed };
  for (const { table, at, rows } of insertions)
    book[table] = book[table].toSpliced(at, 0, ...rows.map((row) => row.map((cell) => cell ?? '')));
  for (const table of ['roster', 'log'] as const)
    book[table] = book[table].map((row, at) => [...row, ...columns[table].map((key) => (at > 0 ? '' : headerOf(key)))]);
  const status = await lastShown(saved, format, snapshot);
  return { book, shown: status && shownFor(book, status), insertions, columns: [...columns.roster, ...columns.log] };
}

export async function upgrade(
  saved: Book,
  format: number,
  beside?: Beside,
): Promise<{ book: Book; shown: Shown | undefined }> {
  const { book, shown } = await planUpgrade(saved, format, beside);
  return { book, shown };
}

import { logColumns, rosterColumns, track, type Cell, type LogEntry, type Range } from '@woundbook/engine';
import type { RosterKey } from '@woundbook/engine/sheet';
import { trimmed, type Book } from './book.ts';
import { headerOf, ROSTER_KEYS } from './layout/columns.ts';
import { logEntries, logRows } from './rows.ts';
import { FORMAT_1_RULING, switchKey } from './switches.ts';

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

const NEW_COLUMNS: readonly string[] = ['encounter', 'ref', 'will', 'traits', 'actions', 'morale', 'cr', 'leftOut'];

/** New rows, which go in above the row that is `at`. The header is row 0. */
export interface Insertion {
  readonly table: 'log' | 'rulings';
  readonly at: number;
  readonly rows: Range;
}

/**
 * What makes format 2 of format 1, in the order to do it. A campaign is whole after any part of it, and the plan
 * that is made for it then holds only what is left.
 */
export interface Upgrade {
  /** The GM's own roster columns whose headers have since been given a meaning. */
  readonly renames: readonly { readonly at: number; readonly header: string }[];
  readonly insertions: readonly Insertion[];
  /** For the end of the roster. Add them once the format is raised, or they would pass for the GM's. */
  readonly columns: readonly RosterKey[];
}

function newKeyOf(header: Cell): string | undefined {
  const columns = rosterColumns(['Name', header]);
  return Object.entries(columns.ok ? columns.value : {}).find(
    ([key, at]) => at === 1 && NEW_COLUMNS.includes(key),
  )?.[0];
}

function renamesFor(header: readonly Cell[]): Upgrade['renames'] {
  const taken = new Set(header.map((cell) => typeof cell === 'string' && cell.toLowerCase()));
  return header.flatMap((cell, at) => {
    if (typeof cell !== 'string' || !newKeyOf(cell)) return [];
    let free = `GM's ${cell.trim()}`;
    for (let attempt = 2; taken.has(free.toLowerCase()); attempt++) free = `GM's ${cell.trim()} ${attempt}`;
    taken.add(free.toLowerCase());
    return [{ at, header: free }];
  });
}

function rulingInsertions({ rulings }: Book): Insertion[] {
  const isRecorded = rulings.some(([name]) => switchKey(name) === switchKey(FORMAT_1_RULING[0]));
  const row = (rulings[0] ?? []).map((_, at) => FORMAT_1_RULING[at] ?? '');
  return isRecorded ? [] : [{ table: 'rulings', at: trimmed(rulings).length, rows: [row] }];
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
  const readable = new Set(standing.value.creatures.flatMap(({ name, wounds }) => (wounds === undefined ? [] : name)));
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

/** `turns` is the text of the {@link TURNS_SETTING}, if the workbook has one. */
export function planUpgrade(book: Book, turns = 'null'): Upgrade {
  const renames = renamesFor(book.roster[0] ?? []);
  const renamed = applyUpgrade(book, { renames, insertions: [], columns: [] });
  const stored = JSON.parse(turns) as StoredTurns | null;
  return {
    renames,
    insertions: [...rulingInsertions(book), ...(stored ? turnInsertions(renamed, stored) : [])],
    columns: ROSTER_KEYS[book.rules].filter((key) => NEW_COLUMNS.includes(key)),
  };
}

export function applyUpgrade(book: Book, { renames, insertions, columns }: Upgrade): Book {
  const [header = [], ...creatures] = book.roster;
  const roster = [
    [...header.map((cell, at) => renames.find((it) => it.at === at)?.header ?? cell), ...columns.map(headerOf)],
    ...creatures.map((row) => [...row, ...columns.map(() => '')]),
  ];
  return insertions.reduce<Book>(
    (so, { table, at, rows }) => ({
      ...so,
      [table]: so[table].toSpliced(at, 0, ...rows.map((row) => row.map((cell) => cell ?? ''))),
    }),
    { ...book, roster },
  );
}

/** A format 1 campaign in the current format. */
export function upgrade(book: Book, turns?: string): Book {
  return applyUpgrade(book, planUpgrade(book, turns));
}

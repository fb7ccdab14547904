import { track, type CreatureStatus, type Problem, type RosterEntry, type Value } from '@woundbook/engine';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type RosterKey } from '@woundbook/engine/sheet';
import type { Form } from './address.ts';
import { toCells } from './formula.ts';
import type { Reading } from './reading.ts';
import type { Table } from './rules.ts';

/** A calculator's creatures are all present, and as they were written. */
export const ROSTER_KEYS = (Object.keys(ROSTER_HEADERS) as RosterKey[]).filter(
  (key) => key !== 'encounter' && key !== 'asWritten',
);

/** One creature has no side and no copies. */
export const CREATURE_KEYS: RosterKey[] = ROSTER_KEYS.filter((key) => key !== 'side' && key !== 'count');

/** A creature's fields, each under `prefix`: `target.con`. Those that it lacks are blank. */
export function creatureFields(
  prefix: string,
  entry: Partial<RosterEntry>,
  keys: readonly RosterKey[] = CREATURE_KEYS,
): Form {
  return Object.fromEntries(keys.map((key) => [`${prefix}.${key}`, String(entry[key] ?? '')]));
}

/** An example fills only the fields in view, so that nothing of it stays behind when a reader types over them. */
export function exampleFields(prefix: string, entry: RosterEntry, inView: readonly RosterKey[]): Form {
  return { ...creatureFields(prefix, {}), ...creatureFields(prefix, entry, inView) };
}

export function rosterCells(entries: readonly RosterEntry[], always: readonly RosterKey[] = []): Value[][] {
  return toCells(ROSTER_HEADERS, entries, ['name', ...always]);
}

/** The field that a problem is about, where its column is one of a creature's. */
export function creatureKey(prefix: string, { column = '' }: Problem): string | undefined {
  return Object.hasOwn(ROSTER_HEADERS, column) ? `${prefix}.${column}` : undefined;
}

export function problemsOf(status: CreatureStatus | undefined): Problem[] {
  return status?.remarks.filter(({ kind }) => kind === 'problem') ?? [];
}

/** What its state asks of the reader. A form numbers its log rows from the one after `hidden`. */
export function remindersOf({ remarks }: CreatureStatus, hidden?: number): string[] {
  return remarks
    .filter(({ kind, table }) => kind === 'reminder' && table !== 'roster')
    .map(({ table, row, message }) =>
      table === 'log' && row && hidden !== undefined ? `Row ${row - hidden}: ${message}` : message,
    );
}

export interface ReadCreature {
  readonly entry: RosterEntry;
  /** Unhurt. Missing if its fields cannot be read. */
  readonly status: CreatureStatus | undefined;
}

export function typedEntry(reading: Reading, prefix: string, keys: readonly RosterKey[] = CREATURE_KEYS): RosterEntry {
  const typed = keys
    .map((key) => [key, reading.cell(`${prefix}.${key}`, ROSTER_COLUMNS[key])] as const)
    .filter(([, text]) => text !== '');
  return { name: '', ...Object.fromEntries(typed) };
}

export function readCreature(reading: Reading, prefix: string, table: Table, keys = CREATURE_KEYS): ReadCreature {
  const entry = typedEntry(reading, prefix, keys);
  const standing = reading.take(track({ ...table, roster: rosterCells([entry]) }), prefix);
  const [status] = standing?.creatures ?? [];
  if (standing && !status) reading.fault(`${prefix}.name`, 'Name is blank; expected a name.');
  for (const problem of problemsOf(status)) reading.fault(creatureKey(prefix, problem) ?? prefix, problem.message);
  return { entry, status: status?.problems.length === 0 ? status : undefined };
}

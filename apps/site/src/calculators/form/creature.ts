import { track, type CreatureStatus, type RosterEntry, type Value } from '@woundbook/engine';
import { ROSTER_HEADERS, type RosterKey } from '@woundbook/engine/sheet';
import type { Form } from './address.ts';
import { toCells } from './formula.ts';
import type { Reading } from './reading.ts';
import type { Table } from './rules.ts';

export const ROSTER_KEYS = Object.keys(ROSTER_HEADERS) as RosterKey[];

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

/** The field that an engine's message is about, which it names first: `Con is…` or `Maren's Block HP is…`. */
export function creatureKey(prefix: string, message: string): string | undefined {
  const [subject = ''] = message.split(/ is (?=["\d-]|blank)/);
  const named = (key: RosterKey) => {
    const [header] = ROSTER_HEADERS[key];
    return subject === header || subject.endsWith(`'s ${header}`);
  };
  const key = ROSTER_KEYS.find(named);
  return key && `${prefix}.${key}`;
}

/** A form has no rows to number. */
export function withoutRow(problem: string): string {
  return problem.replace(/^Roster row \d+: /, '');
}

export interface ReadCreature {
  readonly entry: RosterEntry;
  /** Unhurt. Missing if its fields cannot be read. */
  readonly status: CreatureStatus | undefined;
}

export function typedEntry(reading: Reading, prefix: string, keys = CREATURE_KEYS): RosterEntry {
  const typed = keys.map((key) => [key, reading.cell(`${prefix}.${key}`)] as const).filter(([, text]) => text !== '');
  return { name: '', ...Object.fromEntries(typed) };
}

export function readCreature(reading: Reading, prefix: string, table: Table, keys = CREATURE_KEYS): ReadCreature {
  const entry = typedEntry(reading, prefix, keys);
  const standing = reading.take(track({ ...table, roster: rosterCells([entry]) }), prefix);
  const [status] = standing?.creatures ?? [];
  if (standing && !status) reading.fault(`${prefix}.name`, 'Name is blank; expected a name.');
  for (const problem of status?.problems ?? []) {
    const message = withoutRow(problem);
    reading.fault(creatureKey(prefix, message) ?? prefix, message);
  }
  return { entry, status: status?.problems.length === 0 ? status : undefined };
}

/** `Maren: vigor 21/30, wounds 25/28, dazed (3 rounds)`. */
export function describe({ name, vigor, maxVigor, hp, maxHp, wounds, maxWounds, conditions }: CreatureStatus): string {
  const stamina = vigor === undefined ? `HP ${hp}/${maxHp}` : `vigor ${vigor}/${maxVigor}`;
  return `${name}: ${[stamina, `wounds ${wounds}/${maxWounds}`, ...conditions.map(({ text }) => text)].join(', ')}`;
}

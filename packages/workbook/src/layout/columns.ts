import {
  LOG_COLUMNS,
  ROSTER_COLUMNS,
  ROSTER_GROUPS,
  toCell,
  type LogKey,
  type RosterKey,
  type Value,
} from '@woundbook/engine/sheet';
import { byRuleSet } from '../rule-sets.ts';

export const COLUMNS = { ...ROSTER_COLUMNS, ...LOG_COLUMNS };

export type ColumnKey = keyof typeof COLUMNS;

export const LOG_KEYS = Object.keys(LOG_COLUMNS) as readonly LogKey[];

const IN_PLACE = (Object.keys(ROSTER_COLUMNS) as RosterKey[]).toSorted((a, b) => COLUMNS[a].place - COLUMNS[b].place);
const GEAR = IN_PLACE.filter((key) => COLUMNS[key].group === ROSTER_GROUPS.at(-1));
const REST = IN_PLACE.filter((key) => !GEAR.includes(key));

/** What a fight needs comes first. Each has every column, since the odds compare rule sets on one roster. */
export const ROSTER_KEYS = byRuleSet((_, { columns }): readonly RosterKey[] =>
  columns.some(({ key }) => key === 'armorHp') ? REST.toSpliced(REST.indexOf('attack') + 1, 0, ...GEAR) : IN_PLACE,
);

export function headerOf(key: ColumnKey): string {
  return COLUMNS[key].headers[0];
}

/** Entries as rows under a header. */
export function toRows<Key extends ColumnKey>(
  keys: readonly Key[],
  entries: readonly Partial<Record<Key, Value>>[],
): Value[][] {
  return [keys.map(headerOf), ...entries.map((entry) => keys.map((key) => toCell(COLUMNS[key], entry[key] ?? '')))];
}

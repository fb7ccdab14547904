import type { RuleSetId } from '@woundbook/engine';
import { LOG_HEADERS, ROSTER_HEADERS, type LogKey, type RosterKey, type Value } from '@woundbook/engine/sheet';

export const RULE_SET_NAMES: Readonly<Record<RuleSetId, string>> = {
  wv: 'Wounds and Vigor',
  war: 'Wounds and Armor Reconsidered',
};

export const LOG_KEYS: readonly LogKey[] = ['target', 'event', 'amount', 'dice', 'details', 'roll', 'source'];

const FIGHTING: readonly RosterKey[] = [
  'name',
  'side',
  'count',
  'hitDice',
  'hp',
  'con',
  'ac',
  'touch',
  'flatFooted',
  'init',
  'fort',
  'attack',
];
const ARMOR: readonly RosterKey[] = ['armorBonus', 'armorHp', 'armorHardness', 'blockHp', 'blockHardness'];
const NATURE: readonly RosterKey[] = ['size', 'type', 'class', 'level', 'feats'];
const DEFENCES: readonly RosterKey[] = ['dr', 'resist', 'immune', 'vulnerable', 'fastHealing', 'regeneration'];
const SELDOM: readonly RosterKey[] = ['race', 'str', 'int', 'cha', 'baseAttack'];

/** What a fight needs comes first. Both have every column, since the odds compare rule sets on one roster. */
export const ROSTER_KEYS: Readonly<Record<RuleSetId, readonly RosterKey[]>> = {
  wv: [...FIGHTING, ...NATURE, ...DEFENCES, ...SELDOM, 'maxVigor', 'maxWounds', ...ARMOR],
  war: [...FIGHTING, ...ARMOR, ...NATURE, ...DEFENCES, ...SELDOM, 'maxWounds', 'maxVigor'],
};

const HEADERS = { ...ROSTER_HEADERS, ...LOG_HEADERS };

export type ColumnKey = keyof typeof HEADERS;

export function headerOf(key: ColumnKey): string {
  return HEADERS[key][0];
}

/** Entries as rows under a header. */
export function toRows<Key extends ColumnKey>(
  keys: readonly Key[],
  entries: readonly Partial<Record<Key, Value>>[],
): Value[][] {
  return [keys.map(headerOf), ...entries.map((entry) => keys.map((key) => entry[key] ?? ''))];
}

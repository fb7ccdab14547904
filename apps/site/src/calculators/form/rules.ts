import { listSwitches, type RuleSetId, type Switch } from '@woundbook/engine';
import type { Form } from './address.ts';
import type { Choices, Reading } from './reading.ts';

export const RULE_SETS: Choices<RuleSetId> = { wv: 'Wounds and Vigor', war: 'Wounds and Armor' };

export const SWITCHES = listSwitches();

export const DEFAULT_RULES: Form = {
  rules: 'wv',
  ...Object.fromEntries(SWITCHES.map(({ name, values }) => [name, values[0] ?? ''])),
};

/** What a campaign, and a formula, need to know of the rules. */
export interface Table {
  readonly rules: RuleSetId;
  /** Rows of switch and value, for those that differ from their defaults. */
  readonly rulings?: string[][];
}

export function switchChoices({ values }: Switch): Choices {
  return Object.fromEntries(values.map((value) => [value, value]));
}

export function readRulings(reading: Reading, switches: readonly Switch[]): string[][] | undefined {
  const changed = switches.flatMap((it) => {
    const value = reading.choice(it.name, it.name, switchChoices(it));
    return value === it.values[0] ? [] : [[it.name, value]];
  });
  return changed.length > 0 ? changed : undefined;
}

export function switchesOf(rules: string | undefined): Switch[] {
  return SWITCHES.filter(({ ruleSet }) => ruleSet === rules || ruleSet === 'common');
}

export function readRules(reading: Reading): Table {
  const rules = reading.choice('rules', 'Rules', RULE_SETS);
  return { rules, rulings: readRulings(reading, switchesOf(rules)) };
}

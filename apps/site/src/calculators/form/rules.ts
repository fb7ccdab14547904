import { listSwitches, type RuleSetId, type Switch } from '@woundbook/engine';
import { DEFAULT_RULE_SET, isInForce, VARIANTS } from '@woundbook/workbook';
import { RULE_SET_IDS, SHORT_NAMES } from '../../rules/names.ts';
import type { Form } from './address.ts';
import type { Reading } from './reading.ts';

export const SWITCHES = listSwitches();

export const DEFAULT_RULES: Form = {
  rules: DEFAULT_RULE_SET,
  ...Object.fromEntries(SWITCHES.map(({ name, values }) => [name, values[0] ?? ''])),
};

/** What a campaign, and a formula, need to know of the rules. */
export interface Table {
  readonly rules: RuleSetId;
  /** Rows of switch and value, for those that differ from their defaults. */
  readonly rulings?: string[][];
}

export function readRulings(reading: Reading, switches: readonly Switch[]): string[][] | undefined {
  const changed = switches.flatMap((it) => {
    const value = reading.choice(it.name, it.name, Object.fromEntries(it.values.map((value) => [value, value])));
    return value === it.values[0] ? [] : [[it.name, value]];
  });
  return changed.length > 0 ? changed : undefined;
}

/** A value that is none of them is refused by its own field, and meanwhile shows the default's fields. */
export function rulesOf(text: string | undefined): RuleSetId {
  return RULE_SET_IDS.find((id) => id === text) ?? DEFAULT_RULE_SET;
}

export function switchesOf(rules: RuleSetId): Switch[] {
  return SWITCHES.filter((it) => isInForce(it, rules));
}

/** For a question that sets its rules beside the core ones. */
export const VARIANT_NAMES = Object.fromEntries(VARIANTS.map((it) => [it.id, it.shortName])) as typeof SHORT_NAMES;

export function readRules(reading: Reading, choices = SHORT_NAMES): Table {
  const rules = reading.choice('rules', 'Rules', choices);
  return { rules, rulings: readRulings(reading, switchesOf(rules)) };
}

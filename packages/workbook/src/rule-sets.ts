import { listRuleSets, type Range, type RuleSetId, type RuleSetInfo } from '@woundbook/engine';

export const RULE_SET_LIST = listRuleSets();

/** Those that reports set beside the core rules. */
export const VARIANTS = RULE_SET_LIST.filter(({ baseline }) => !baseline);

export const DEFAULT_RULE_SET = RULE_SET_LIST[0]!.id;

export function byRuleSet<To>(get: (id: RuleSetId, info: RuleSetInfo) => To): Readonly<Record<RuleSetId, To>> {
  return Object.fromEntries(RULE_SET_LIST.map((it) => [it.id, get(it.id, it)])) as Record<RuleSetId, To>;
}

export const RULE_SETS = byRuleSet((_, info) => info);

export const RULE_SET_NAMES = byRuleSet((_, { name }) => name);

/** The rule set that a status table was worked out under. */
export function rulesOfStatus([header = []]: Range): RuleSetId | undefined {
  return RULE_SET_LIST.find(({ columns }) => columns.every((it) => header.includes(it.header)))?.id;
}

import { listRules, type Rule } from '@woundbook/engine';

export type RuleTitle = Pick<Rule, 'id' | 'ruleSet' | 'title'>;

/** All that a link needs of each rule. It is plain data, so a build may work it out and leave the rules' text behind. */
export const RULE_TITLES: readonly RuleTitle[] = listRules().map(({ id, ruleSet, title }) => ({ id, ruleSet, title }));

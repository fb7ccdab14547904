import type { RuleSetId } from '@woundbook/engine';
import { byRuleSet, RULE_SET_LIST, RULE_SETS } from '@woundbook/workbook';

/** Short enough for a tab or a column. */
export const SHORT_NAMES = byRuleSet((_, { shortName }) => shortName);
export const RULE_SET_IDS = RULE_SET_LIST.map(({ id }) => id);

export const hasWounds = (rules: RuleSetId) => RULE_SETS[rules].pools.some(({ key }) => key === 'wounds');

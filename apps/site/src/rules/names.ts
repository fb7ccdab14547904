import type { RuleSetId } from '@woundbook/engine';

/** Short enough for a tab or a column. */
export const SHORT_NAMES: Readonly<Record<RuleSetId, string>> = {
  wv: 'Wounds and Vigor',
  war: 'Wounds and Armor',
  hp: 'Hit Points',
};
export const RULE_SET_IDS = Object.keys(SHORT_NAMES) as RuleSetId[];

/** With the baseline that both are set beside. */
export const COMPARED = { ...SHORT_NAMES, hp: 'Plain hit points' };

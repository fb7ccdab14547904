import { isBlank, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { Vocabulary } from '../input/words.ts';
import type { RuleSet } from './rule-set.ts';
import { WOUNDS_AND_ARMOR } from './wounds-and-armor/index.ts';
import { WOUNDS_AND_VIGOR } from './wounds-and-vigor/index.ts';

/** The rule sets that can run a campaign. */
export type RuleSetId = 'wv' | 'war';

// A driver only ever hands a rule set the bodies and pools that it made, so their own types can be forgotten here.
export const RULE_SETS = { wv: WOUNDS_AND_VIGOR, war: WOUNDS_AND_ARMOR } as unknown as Readonly<
  Record<RuleSetId, RuleSet>
>;

export const RULES_NAMES = new Vocabulary(['wv', 'war', 'hp'], {
  wv: ['Wounds and Vigor', 'Wounds and Vigour', 'Wounds & Vigor', 'Wounds & Vigour'],
  war: [
    'Wounds and Armor Reconsidered',
    'Wounds and Armour Reconsidered',
    'Wounds and Armor',
    'Wounds and Armour',
    'Wounds & Armor Reconsidered',
    'Wounds & Armor',
  ],
  hp: ['hit points', 'plain hit points'],
});

/** A blank is Wounds and Vigor. */
export function readRuleSet(cell: Cell): RuleSet {
  if (isBlank(cell)) return RULE_SETS.wv;
  const id = typeof cell === 'string' ? RULES_NAMES.find(cell) : undefined;
  if (id === undefined || id === 'hp')
    refuse('rules', cell, 'wv or war', id && 'which is only for odds, duels and simulations');
  return RULE_SETS[id];
}

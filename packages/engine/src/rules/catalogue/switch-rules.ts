import { keysOf } from '../../input/table.ts';
import { ruleSetOf, type RuleSetId } from '../rule-sets.ts';
import { SWITCH_VALUES, type SwitchName } from '../switches.ts';
import type { RuleId } from './index.ts';

/** The rule that each switch changes. */
export const SWITCH_RULES: Readonly<Record<SwitchName, RuleId>> = {
  'extra-hit-points': 'wv.vigor',
  'bleed-dazes': 'war.shock',
  'no-con-at-zero': 'war.no-constitution',
  'combat-fee': 'war.combat-fee',
  'spell-fatigue': 'war.spell-fatigue',
  'stray-surprise': 'war.stray',
  'extra-dice': 'war.critical',
  'resistance-vs-wounds': 'war.resistance',
  'raise-low-resistance': 'war.resistance',
  'regeneration-and-death': 'common.regeneration',
  'enhancement-vs-dr': 'common.overcoming',
  'rage-when-unconscious': 'common.rage',
  'no-con-wounds': 'wv.wound-points',
};

/** The rows of a new campaign's rulings: every switch at its default, with those that are in force first. */
export function defaultRulings(rules: RuleSetId): [name: SwitchName, value: string][] {
  const isIdle = (name: SwitchName) => Number(![rules, 'common'].includes(ruleSetOf(SWITCH_RULES[name])));
  return keysOf(SWITCH_RULES)
    .toSorted((one, other) => isIdle(one) - isIdle(other))
    .map((name) => [name, SWITCH_VALUES[name][0]]);
}

import { keysOf } from '../../input/table.ts';
import { ruleSetOf } from '../rule-sets.ts';
import { SWITCH_VALUES, type SwitchName } from '../switches.ts';
import type { Rule, RuleId } from './index.ts';
import { SWITCH_RULES } from './switch-rules.ts';

/** A ruling that a campaign can change. */
export interface Switch {
  readonly name: SwitchName;
  readonly ruleSet: Rule['ruleSet'];
  readonly rule: RuleId;
  /** The first is the default. */
  readonly values: readonly string[];
  /** What the choices do, and why the default is what it is. */
  readonly reason: string;
}

const SWITCH_REASONS: Record<SwitchName, string> = {
  'extra-hit-points':
    'Hit points from a favoured class or size are not from Con, so they stay as vigor. Drop them for the dice alone.',
  'bleed-dazes': 'Any loss of wounds dazes, so blood loss does too. Turn it off to daze on hits only.',
  'no-con-at-zero':
    'The core rules destroy undead and constructs at 0 hit points. With fights-on, only wounds stop them.',
  'combat-fee': 'An optional rule: 1 hit point for each turn that spends more than a move action.',
  'spell-fatigue': 'An optional rule: a spell costs this die in hit points for each of its levels.',
  'stray-surprise':
    'A stray deals what the target would have taken. Turn this on to make it a critical, as against any flat-footed creature.',
  'extra-dice':
    'The rule counts every damage die, so sneak attack and flaming are multiplied. They can add 1 wound each instead, or none.',
  'resistance-vs-wounds':
    'The author suggests that DR and resistance divide wounds. They can subtract instead, as from hit points.',
  'raise-low-resistance': 'Dividing by 1 does nothing, so while dividing, values below 5 rise by 1.',
  'regeneration-and-death':
    'In the core rules a creature cannot die while it regenerates. With dies, it dies of its wounds like any other.',
  'enhancement-vs-dr':
    'In Pathfinder a weapon of +3 or more overcomes some kinds of damage reduction. Turn it off for 3.5.',
  'rage-when-unconscious': 'In Pathfinder rage ends when its user falls unconscious, which may kill. In 3.5 it lasts.',
  'no-con-wounds':
    'A creature without Con has a score that stands in for it. With none, it has its hit points as vigor, and no wounds.',
};

/** Every ruling that a campaign can change. */
export function listSwitches(): Switch[] {
  return keysOf(SWITCH_RULES).map((name) => {
    const rule = SWITCH_RULES[name];
    return { name, ruleSet: ruleSetOf(rule), rule, values: SWITCH_VALUES[name], reason: SWITCH_REASONS[name] };
  });
}

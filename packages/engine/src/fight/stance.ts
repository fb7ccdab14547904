import type { Fighter } from '../rules/attack/swing.ts';
import type { Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/**
 * All that weapons, turns and time can change of what bears on a creature's rolls, and on rolls against it.
 * Whatever is worked out from a creature's state holds for as long as it keeps its stance.
 */
export interface Stance {
  readonly conditions: Conditions;
  readonly armorLost: number;
}

export function stanceOf(rules: CombatRules, { pools, body }: Fighter): Stance {
  return { conditions: rules.conditions(pools, body), armorLost: rules.armorLost(pools, body) };
}

export function isSameStance(one: Stance, other: Stance): boolean {
  return one.conditions === other.conditions && one.armorLost === other.armorLost;
}

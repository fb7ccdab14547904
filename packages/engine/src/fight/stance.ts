import type { Fighter } from '../rules/attack/swing.ts';
import type { Conditions } from '../rules/conditions.ts';
import type { Modifiers } from '../rules/effects/modifiers.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/**
 * All that a fight can change of what bears on a creature's attacks, and on attacks against it.
 * Whatever is worked out from a creature's state holds for as long as it keeps its stance.
 */
export interface Stance {
  readonly conditions: Conditions;
  readonly armorLost: number;
  readonly negativeLevels: number;
  readonly modifiers: Modifiers;
}

export function stanceOf(rules: CombatRules, { pools, body }: Fighter): Stance {
  const { negativeLevels, modifiers } = pools;
  return {
    conditions: rules.conditions(pools, body),
    armorLost: rules.armorLost(pools, body),
    negativeLevels,
    modifiers,
  };
}

/** `conditions` are the fighter's, which its caller has at hand. */
export function keepsStance(
  rules: CombatRules,
  { pools, body }: Fighter,
  conditions: Conditions,
  stance: Stance,
): boolean {
  return (
    conditions === stance.conditions &&
    pools.modifiers === stance.modifiers &&
    pools.negativeLevels === stance.negativeLevels &&
    (body.creature.armor === undefined || rules.armorLost(pools, body) === stance.armorLost)
  );
}

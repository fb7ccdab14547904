import type { Entrant } from '../fight/entrant.ts';
import type { ReadySwing } from '../fight/swings.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import { HELPLESS } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/** Exact chances follow weapons alone. Each of these says why a question needs more, if it does. */
export type Obstacle = string | undefined;

export const TOO_MANY_STATES = 'there are too many states for exact chances';

const beyond = (what: string) => `${what} are beyond exact chances`;

export function obstacleToOdds({ pools }: Fighter, swings: readonly ReadySwing[], rounds: number): Obstacle {
  if (swings.some(({ riders }) => riders.length > 0)) return beyond('riders');
  return pools.effects.some((effect) => effect.rounds <= rounds) ? beyond('effects that run out') : undefined;
}

export function obstacleToDuel(rules: CombatRules, entrant: Entrant, rounds: number): Obstacle {
  const { actions, yields } = entrant.body.creature;
  if (actions.length > 0) return beyond('actions');
  if (entrant.pools.modifiers.conditions & HELPLESS) return beyond('helpless fighters');
  if (yields) return beyond('fighters who yield');
  if (rules.choosesPool && entrant.swings.some(({ drain }) => drain)) return beyond('attacks that choose their pool');
  return obstacleToOdds(entrant, entrant.swings, rounds);
}

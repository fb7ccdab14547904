import { mayPower } from '../mechanics/power-attack.ts';
import { writtenSwings, type Swing } from '../rules/attack/swing.ts';
import { HELPLESS } from '../rules/conditions.ts';
import type { Fighter } from '../rules/rule-set.ts';

/** Exact chances follow weapons alone. Each of these says why a question needs more, if it does. */
export type Obstacle = string | undefined;

export const TOO_MANY_STATES = 'there are too many states for exact chances';

const beyond = (what: string) => `${what} are beyond exact chances`;

export function obstacleToOdds({ pools }: Fighter, swings: readonly Swing[], rounds: number): Obstacle {
  if (swings.some(({ action }) => action.parts.length > 1)) return beyond('riders');
  const hook = pools.modifiers.hooks.find(({ beyondOdds }) => beyondOdds)?.beyondOdds;
  if (hook) return beyond(hook);
  return pools.effects.some((effect) => effect.rounds <= rounds) ? beyond('effects that run out') : undefined;
}

export function obstacleToDuel(fighter: Fighter, rounds: number): Obstacle {
  const { actions, attacks, yields } = fighter.body.creature;
  if (actions.length > 0) return beyond('actions');
  if (fighter.pools.modifiers.conditions & HELPLESS) return beyond('helpless fighters');
  const { hooks } = fighter.pools.modifiers;
  const hook =
    hooks.find(({ beyondDuels }) => beyondDuels)?.beyondDuels ??
    (hooks.some((it) => 'owes' in it) && 'grapples and falls');
  if (hook) return beyond(hook);
  if (attacks[0]?.some((weapon) => mayPower(fighter.body.creature, weapon)))
    return beyond('Power Attack and Deadly Aim');
  if (yields) return beyond('fighters who yield');
  return obstacleToOdds(fighter, writtenSwings(fighter), rounds);
}

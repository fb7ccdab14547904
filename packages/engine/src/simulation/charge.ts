import { plainEffect } from '../creature/effect.ts';
import type { Context } from '../rules/action/context.ts';
import { EXHAUSTED, FATIGUED } from '../rules/conditions.ts';
import { startEffect } from '../rules/effects/effects.ts';
import { running } from '../rules/effects/running.ts';
import type { Combatant } from './combatant.ts';

const CHARGING = plainEffect('charging');

/** Gives a charge's bonus and penalty until its next turn. The tired can only walk up, and a swarm has no roll to help. */
export function charge(actor: Combatant, { observer, moment }: Context): boolean {
  if (actor.conditions & (FATIGUED | EXHAUSTED) || actor.swings[0]!.action.weapon!.bonuses.length === 0) return false;
  const source = actor.member.name;
  observer?.did(actor, { event: 'effect', amount: 1, details: CHARGING.name, source });
  startEffect(actor.pools, actor.body, running(CHARGING, 1, source, moment));
  return true;
}

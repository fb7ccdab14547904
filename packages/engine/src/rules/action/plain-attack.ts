import { ATTACK } from '../../chance/chance.ts';
import { D20 } from '../../dice/index.ts';
import { stanceOf } from '../attack/stance.ts';
import type { Swing } from '../attack/swing.ts';
import { HIT, hits } from '../attack/to-hit.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import type { Context } from './context.ts';
import { confirm, land } from './pipeline.ts';

/**
 * The pipeline's one shortcut, for a user with no hooks whom nobody watches. It makes the swings from `from` on for as
 * long as they have no rider and their target no hook, and stops when that target falls. Returns how far it got,
 * negated if the target has fallen.
 */
export function plainSwings(swings: readonly Swing[], from: number, target: Fighter, context: Context): number {
  const { chance } = context;
  const { pools, body } = target;
  let stance = stanceOf(target);
  let at = from;
  while (at < swings.length && swings[at]!.action.plain) {
    const { action, bonus, modifier, damageBonus } = swings[at++]!;
    const weapon = action.weapon!;
    const natural = chance.total(ATTACK, D20);
    const ac = stance.armorClass(target, weapon);
    if (!hits(natural, bonus + modifier, ac)) continue;
    const blow = action.parts[0]!;
    const outcome = natural < weapon.threat ? HIT : confirm(blow.strike!, bonus + modifier, ac, target, context);
    land(blow, target, outcome, damageBonus, context);
    blow.strike!.hit.half = false;
    body.rules.hit(pools, body, blow.strike!.hit);
    const conditions = conditionsOf(target);
    if (context.hasFallen?.(target, conditions)) return -at;
    if (conditions !== stance.conditions) stance = stanceOf(target);
  }
  return at;
}

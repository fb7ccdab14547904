// Every weapon and action goes the same way: aim, land, apply. Only the last changes anything, which lets the solver
// run the first two on every roll of the dice.

import { ATTACK, CONFIRM, SAVE } from '../../chance/chance.ts';
import type { Save } from '../../creature/save.ts';
import { D20 } from '../../dice/index.ts';
import { stanceOf } from '../attack/stance.ts';
import type { Swing } from '../attack/swing.ts';
import { CRITICAL, HIT, hits, MISS, printedArmorClass, THREAT, type Outcome } from '../attack/to-hit.ts';
import { afflict } from '../common/afflictions.ts';
import { channel } from '../common/life-energy.ts';
import { isSavedAgainst, judgeSave, shareTaken, type SaveRoll, type Share } from '../common/saves.ts';
import { grantTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import { halvedRounds, startEffect } from '../effects/effects.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import type { Context } from './context.ts';
import { isEnergy, type ActionPart } from './part.ts';
import type { ReadyAction } from './ready.ts';

/** The form that an action takes against this target. */
export function formOf(action: ReadyAction, target: Fighter, context: Context): ReadyAction {
  let form = action;
  for (const hooks of action.hooks) form = hooks.chooses?.(form, target, context) ?? form;
  return form;
}

/** Aim: from the natural roll to a miss, a hit, a threat or a critical. */
export function aim(swing: Swing, form: ReadyAction, natural: number, target: Fighter, context: Context): Outcome {
  const weapon = form.weapon!;
  const trace = context.observer?.trace;
  const bonus = swing.bonus + swing.modifier;
  const ac = stanceOf(target).armorClass(target, weapon);
  const landed = hits(natural, bonus, ac);
  if (trace) {
    const changed = ac - printedArmorClass(target.body.creature, weapon.touch);
    if (changed !== 0) trace.cite(COMMON.modifier, "the target's AC", changed);
    trace.cite(COMMON.attackRoll, natural, natural + bonus, ac, landed);
  }
  if (!landed) return MISS;
  const { strike } = form.parts[0]!;
  if (natural < weapon.threat || !strike) return HIT;
  strike.arrive(THREAT, target, context);
  if (!target.body.rules.confirms(target.pools, target.body, strike.hit)) return THREAT;
  const second = context.chance.total(CONFIRM, D20);
  trace?.cite(COMMON.confirmation, second + bonus, hits(second, bonus, ac));
  return hits(second, bonus, ac) ? CRITICAL : THREAT;
}

/** Land: rolls a part's dice, which the part then holds. */
export function land(part: ActionPart, target: Fighter, outcome: Outcome, damageBonus: number, context: Context): void {
  const { strike } = part;
  const trace = context.observer?.trace;
  if (!strike) return part.rollAmount(context.chance, trace);
  const { pools, body } = target;
  strike.arrive(outcome, target, context);
  strike.rollDamage(body.rules.multiplies(pools, body, strike.hit), damageBonus, context.chance, trace);
}

/** Apply: does to the target what was last rolled, as the part's log row would. */
export function apply(part: ActionPart, { pools, body }: Fighter, half: boolean, { user, turnOf = [] }: Context): void {
  const { consequence, strike, amount, atWounds, area } = part;
  switch (consequence.event) {
    case 'damage':
      strike!.hit.half = half;
      return void body.rules.hit(pools, body, strike!.hit);
    case 'heal':
    case 'negative': {
      const energy = consequence.event === 'heal' ? 'positive' : 'negative';
      return channel(pools, body, { energy, points: amount, atWounds, half, area });
    }
    case 'temp':
      if (!(conditionsOf({ pools, body }) & DEAD)) grantTemporary(pools, part.name, amount, COMMON.temporary);
      return;
    case 'effect': {
      const rounds = half ? halvedRounds(amount) : amount;
      return startEffect(pools, body, {
        effect: consequence.effect,
        rounds,
        turnOf,
        source: user?.body.creature.name ?? '',
      });
    }
    default:
      return afflict(pools, body, consequence.event, half ? amount >> 1 : amount);
  }
}

/** Lands and applies each part in turn. Its dice are rolled once for all the targets, and each makes its own save. */
export function deliver(
  { parts }: ReadyAction,
  targets: readonly Fighter[],
  context: Context,
  outcome: Outcome = HIT,
  damageBonus = 0,
): void {
  const { chance, observer } = context;
  let shared: Save | undefined;
  let saves: SaveRoll[] | undefined;
  for (const part of parts) {
    const { consequence } = part;
    const { event, save } = consequence;
    if (save !== shared) saves = undefined;
    shared = save;
    // At the table damage comes before the saves. Anything else waits until someone has failed.
    let rolled = !save || event === 'damage' || isEnergy(consequence);
    if (rolled) land(part, targets[0]!, outcome, damageBonus, context);
    outcome = HIT;
    damageBonus = 0;
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at]!;
      const { pools, body } = target;
      let roll: SaveRoll | undefined;
      let share: Share = 'all';
      if (save && isSavedAgainst(pools, body, event, event === 'effect' ? consequence.effect : undefined)) {
        observer?.turnTo?.(target);
        roll = (saves ??= [])[at] ??= chance.save?.() ?? chance.total(SAVE, D20);
        share = shareTaken(pools, body, save, event, judgeSave(pools, body, save, roll));
      }
      if (!rolled && share !== 'none') {
        land(part, target, HIT, 0, context);
        rolled = true;
      }
      observer?.reached(part, target, roll, rolled, context);
      if (share !== 'none') apply(part, target, share === 'half', context);
    }
  }
}

/** The d20 of a swing and its outcome. An automatic hit rolls nothing. */
export function rollToHit(swing: Swing, form: ReadyAction, target: Fighter, context: Context): Outcome {
  const { observer } = context;
  const rolls = form.weapon!.bonuses.length > 0;
  observer?.turnTo?.(target);
  if (!rolls) observer?.trace?.cite(COMMON.automatic);
  else if (swing.modifier !== 0) observer?.trace?.cite(COMMON.modifier, 'its attack', swing.modifier);
  const natural = rolls ? context.chance.total(ATTACK, D20) : 0;
  const outcome = rolls ? aim(swing, form, natural, target, context) : HIT;
  observer?.aimed?.(swing, form, natural, target, outcome);
  return outcome;
}

/** One swing, from its d20 to its last rider. Returns whether it hit. */
export function attack(swing: Swing, target: Fighter, context: Context): boolean {
  const form = formOf(swing.action, target, context);
  const outcome = rollToHit(swing, form, target, context);
  if (outcome !== MISS) deliver(form, [target], context, outcome, swing.damageBonus);
  return outcome !== MISS;
}

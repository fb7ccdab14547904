// Every weapon and action goes the same way: aim, land, apply. Only the last changes anything, which lets the solver
// run the first two on every roll of the dice.

import { ATTACK, CONFIRM, SAVE } from '../../chance/chance.ts';
import { isA, type Peril } from '../../creature/descriptors.ts';
import { D20 } from '../../dice/index.ts';
import { stanceOf } from '../attack/stance.ts';
import type { Strike } from '../attack/strike.ts';
import type { Swing } from '../attack/swing.ts';
import {
  ASTRAY,
  CRITICAL,
  HIT,
  hits,
  kindOfReach,
  MISS,
  printedArmorClass,
  THREAT,
  type Outcome,
} from '../attack/to-hit.ts';
import { afflict } from '../common/afflictions.ts';
import { channel } from '../common/life-energy.ts';
import { isSavedAgainst, judgeSave, shareTaken, shrugsOff, type SaveRoll, type Share } from '../common/saves.ts';
import { grantTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import { react, startEffect } from '../effects/effects.ts';
import { running } from '../effects/running.ts';
import { NO_HOOKS } from '../hooks.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { Context } from './context.ts';
import type { ActionPart } from './part.ts';
import type { ReadyAction } from './ready.ts';

/** The form that an action takes against this target. */
export function formOf(action: ReadyAction, target: Fighter, context: Context): ReadyAction {
  let form = action;
  for (const hooks of action.hooks) form = hooks.chooses?.(form, target, context) ?? form;
  return form;
}

/** The target as this user finds it, for its guard and its saves. Nothing may change what this gives. */
export function asMet(target: Fighter, { user }: Context): Fighter {
  if (!user) return target;
  let met = target;
  for (const hooks of user.pools.modifiers.hooks) met = hooks.meets?.(met, user, true) ?? met;
  for (const hooks of target.pools.modifiers.hooks) met = hooks.meets?.(met, user, false) ?? met;
  return met;
}

function isTurnedAside(margin: number, target: Fighter, context: Context): boolean {
  for (const hooks of context.user?.pools.modifiers.hooks ?? NO_HOOKS)
    if (hooks.turnsAside?.(margin, target, context, true)) return true;
  for (const hooks of target.pools.modifiers.hooks) if (hooks.turnsAside?.(margin, target, context, false)) return true;
  return false;
}

/** Aim: from the natural roll to a miss, a hit, a threat or a critical. */
export function aim(swing: Swing, form: ReadyAction, natural: number, target: Fighter, context: Context): Outcome {
  const weapon = form.weapon!;
  const trace = context.observer?.trace;
  const bonus = swing.bonus + swing.modifier;
  const met = asMet(target, context);
  const ac = stanceOf(met).armorClass(met, kindOfReach(weapon));
  const landed = hits(natural, bonus, ac);
  if (trace) {
    const changed = ac - printedArmorClass(target.body.creature, weapon.touch);
    if (changed !== 0) trace.cite(COMMON.modifier, "the target's AC", changed);
    trace.cite(COMMON.attackRoll, natural, natural + bonus, ac, landed);
  }
  const margin = landed ? 0 : Math.min(-1, natural + bonus - ac);
  if (isTurnedAside(margin, target, context)) return ASTRAY;
  if (!landed) return MISS;
  const strike = form.parts[0]?.strike;
  if (natural < weapon.threat || !strike || form.parts[0]!.isEmpty) return HIT;
  return confirm(strike, bonus, ac, target, context);
}

/** What a threat comes to. The second die is rolled only where it could change anything. */
export function confirm(strike: Strike, bonus: number, ac: number, target: Fighter, context: Context): Outcome {
  strike.arrive(THREAT, target, context);
  if (!target.body.rules.confirms(target.pools, target.body, strike.hit)) return THREAT;
  const second = context.chance.total(CONFIRM, D20);
  context.observer?.trace?.cite(COMMON.confirmation, second + bonus, hits(second, bonus, ac));
  return hits(second, bonus, ac) ? CRITICAL : THREAT;
}

/** Land: rolls a part's dice, which the part then holds. */
export function land(part: ActionPart, target: Fighter, outcome: Outcome, damageBonus: number, context: Context): void {
  const { strike } = part;
  const trace = context.observer?.trace;
  if (!strike) return part.rollAmount(context.chance, trace);
  const { pools, body } = target;
  strike.arrive(outcome, target, context);
  strike.rollDamage(
    body.rules.multiplies(pools, body, strike.hit),
    damageBonus,
    context.chance,
    trace,
    part.consequence.boost,
  );
}

/** Apply: does to the target what was last rolled, as the part's log row would. */
export function apply(part: ActionPart, target: Fighter, half: boolean, context: Context, trace?: Trace): void {
  const { pools, body } = target;
  const before = pools.effects.length > 0 ? body.rules.points(pools) : undefined;
  const { consequence, strike, amount, atWounds, area } = part;
  if (consequence.event === 'damage') {
    strike!.hit.half = half;
    body.rules.hit(pools, body, strike!.hit, trace);
  } else if (consequence.event === 'heal' || consequence.event === 'negative') {
    const energy = consequence.event === 'heal' ? 'positive' : 'negative';
    const spell = isA(consequence, 'heal spell') ? 'heal' : isA(consequence, 'harm') ? 'harm' : undefined;
    channel(pools, body, { energy, points: amount, atWounds, half, area, spell }, trace);
  } else if (consequence.event === 'temp') {
    if (!(conditionsOf(target) & DEAD)) grantTemporary(pools, part.name, amount, COMMON.temporary, trace);
  } else if (consequence.event === 'effect') {
    const { effect, rounds } = part.started(half);
    startEffect(pools, body, running(effect, rounds, context.user?.body.creature.name, context.moment), trace);
  } else if (consequence.event === 'deed') consequence.does(target, context);
  else afflict(pools, body, consequence.event, half ? amount >> 1 : amount, trace);
  if (before !== undefined) react(pools, body, before, trace);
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
  let saves: { roll: SaveRoll; saved: boolean }[] | undefined;
  for (const part of parts) {
    const { consequence, isBlow } = part;
    const { event, save } = consequence;
    if (parts.length > 1 && part.isEmpty) continue;
    if (!consequence.sameSave) saves = undefined;
    let rolled = false;
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at]!;
      const { pools, body } = target;
      if (shrugsOff(pools, consequence, observer?.trace)) continue;
      if (!rolled && (rolled = part.rollsFirst))
        land(part, target, isBlow ? outcome : HIT, isBlow ? damageBonus : 0, context);
      let made = saves?.[at];
      let share: Share = save?.result === 'leaves' ? 'none' : 'all';
      if (save && isSavedAgainst(pools, body, consequence)) {
        observer?.turnTo?.(target);
        if (!made) {
          const roll = chance.save?.() ?? chance.total(SAVE, D20);
          // Any other save is told of with its row.
          const trace = event === 'deed' || (event === 'damage' && !part.rollsFirst) ? observer?.trace : undefined;
          made = { roll, saved: judgeSave(asMet(target, context).pools, body, consequence, roll, false, trace) };
          (saves ??= [])[at] = made;
        }
        share = shareTaken(pools, body, save, event, made.saved);
      } else made = undefined;
      if (!rolled && (rolled = share !== 'none')) land(part, target, isBlow ? outcome : HIT, 0, context);
      if (observer) observer.reached(part, target, made && written(made, target, consequence), share, context);
      if (share !== 'none') apply(part, target, share === 'half', context);
    }
  }
}

/** The d20, unless the log would judge it otherwise: it knows neither who forced the save, nor what the part before did. */
function written(
  { roll, saved }: { roll: SaveRoll; saved: boolean },
  { pools, body }: Fighter,
  peril: Peril,
): SaveRoll {
  return judgeSave(pools, body, peril, roll) === saved ? roll : saved;
}

/** The d20 of a swing and its outcome. An automatic hit rolls nothing. */
export function rollToHit(swing: Swing, form: ReadyAction, target: Fighter, context: Context): Outcome {
  const { observer } = context;
  const rolls = form.weapon!.bonuses.length > 0;
  observer?.turnTo?.(target);
  if (swing.powered) observer?.trace?.cite(COMMON.powered);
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
  reveal(context);
  if (outcome >= HIT && form.weapon!.riders.length > 0) context.observer?.trace?.cite(COMMON.riders);
  if (outcome >= HIT) deliver(form, [target], context, outcome, swing.damageBonus);
  return outcome >= HIT;
}

/** Call it once the user has made an attack of any kind. */
export function reveal(context: Context): void {
  const { user } = context;
  if (user) for (const hooks of user.pools.modifiers.hooks) hooks.attacks?.(user, context);
}

import type { Chance } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Weapon } from '../../creature/creature.ts';
import type { Save } from '../../creature/save.ts';
import { D20 } from '../../dice/index.ts';
import { Strike } from '../attack/strike.ts';
import { armorClass, attackModifier, swing, type Fighter } from '../attack/swing.ts';
import { hits, MISS } from '../attack/to-hit.ts';
import { isSavedAgainst, judgeSave, shareTaken, type SaveRoll, type Share } from '../common/saves.ts';
import { COMMON } from '../common/wording.ts';
import { spendUse } from '../effects/uses.ts';
import type { CombatRules } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { ActionPart, asWeapon, type Delivery } from './part.ts';

/** Follows an action or a rider, to put it in words and log rows. A simulation has none. */
export interface ActionObserver {
  readonly trace?: Trace;
  /** Before any die is rolled for, or against, this creature. */
  turnTo?(target: Fighter): void;
  used(user: Fighter, action: CreatureAction, recharge: number | undefined): void;
  /** Before the part is delivered. `rolled` is false for one that a save negated before its dice were needed. */
  reached(part: ActionPart, target: Fighter, save: SaveRoll | undefined, rolled: boolean, how: Delivery): void;
}

/** One who may be caught flat-footed. */
export interface Target extends Fighter {
  readonly flatFooted?: boolean;
}

/** An action made ready to be used many times. */
export class ReadyAction {
  readonly action: CreatureAction;
  readonly parts: readonly ActionPart[];
  /** What makes its attack roll, if it has one: its first part if that is damage, which alone can be a critical. */
  readonly strike: Strike | undefined;

  constructor(action: CreatureAction) {
    const { name, roll, area, consequences } = action;
    this.action = action;
    this.parts = consequences.map((it, at) => new ActionPart(it, name, at === 0 ? roll : undefined, area && !roll));
    this.strike = roll && (this.parts[0]!.strike ?? new Strike(asWeapon(name, roll)));
  }
}

export function readyRiders({ name, riders = [] }: Weapon): ActionPart[] {
  return riders.map((rider) => new ActionPart(rider, name));
}

/**
 * Takes each part to each target in turn. Dice are rolled once for all of them, and each makes its own save.
 * `struck` is a part whose damage came with its attack roll.
 */
export function deliverParts(
  rules: CombatRules,
  parts: readonly ActionPart[],
  targets: readonly Fighter[],
  how: Delivery,
  chance: Chance,
  observer?: ActionObserver,
  struck?: Strike,
): void {
  const trace = observer?.trace;
  let shared: Save | undefined;
  let rolls: SaveRoll[] | undefined;
  for (const part of parts) {
    const { consequence } = part;
    const { event, save } = consequence;
    if (save !== shared) rolls = undefined;
    shared = save;
    let rolled = part.strike !== undefined && part.strike === struck;
    // At the table damage comes before the saves. Anything else waits until someone has failed.
    if (!rolled && (!save || event === 'damage' || event === 'negative' || event === 'heal')) {
      part.roll(rules, how, chance, trace);
      rolled = true;
    }
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at]!;
      const { pools, body } = target;
      let roll: SaveRoll | undefined;
      let share: Share = 'all';
      if (save && isSavedAgainst(rules, pools, body, event, event === 'effect' ? consequence.effect : undefined)) {
        observer?.turnTo?.(target);
        roll = (rolls ??= Array<SaveRoll>(targets.length))[at] ??= chance.save?.() ?? chance.total('save', D20);
        share = shareTaken(rules, pools, body, save, event, judgeSave(rules, pools, body, save, roll));
      }
      if (!rolled && share !== 'none') {
        part.roll(rules, how, chance, trace);
        rolled = true;
      }
      observer?.reached(part, target, roll, rolled, how);
      if (share !== 'none') part.deliver(rules, target, share, how);
    }
  }
}

function hitsWith(
  rules: CombatRules,
  ready: ReadyAction,
  user: Fighter,
  target: Target,
  chance: Chance,
  trace?: Trace,
) {
  const strike = ready.strike!;
  const { weapon } = strike;
  const flatFooted = target.flatFooted ?? false;
  const bonus = weapon.bonuses[0]! + attackModifier(rules, user, weapon.ranged);
  const natural = chance.total('attack', D20);
  if (ready.parts[0]!.strike)
    return swing(rules, target, strike, natural, bonus, 0, flatFooted, chance, trace) !== MISS;
  const ac = armorClass(rules, target, weapon, flatFooted);
  trace?.cite(COMMON.attackRoll, natural, natural + bonus, ac, hits(natural, bonus, ac));
  return hits(natural, bonus, ac);
}

function isWeakEnough({ body: { creature } }: Target, mostHitDice: number, trace?: Trace): boolean {
  if ((creature.level ?? 0) <= mostHitDice) return true;
  trace?.cite(COMMON.tooManyHitDice, creature.name, mostHitDice);
  return false;
}

/** One use of an action, from its first die to its last. It does not pay for the turn. */
export function useAction(
  rules: CombatRules,
  ready: ReadyAction,
  user: Fighter,
  chosen: readonly Target[],
  how: Delivery,
  chance: Chance,
  observer?: ActionObserver,
): void {
  const { action, parts, strike } = ready;
  const dice = action.recharge;
  const recharge = dice && dice.min < dice.max ? chance.total('recharge', dice) : undefined;
  observer?.used(user, action, recharge);
  spendUse(user.pools, action, recharge ?? dice?.min ?? 0);
  const { mostHitDice } = action;
  const targets = mostHitDice ? chosen.filter((target) => isWeakEnough(target, mostHitDice, observer?.trace)) : chosen;
  if (!strike) return deliverParts(rules, parts, targets, how, chance, observer);
  for (const target of targets) {
    observer?.turnTo?.(target);
    if (hitsWith(rules, ready, user, target, chance, observer?.trace))
      deliverParts(rules, parts, [target], how, chance, observer, strike);
  }
}

import type { CreatureAction } from '../creature/consequence.ts';
import { cached } from '../input/cached.ts';
import { powered } from '../mechanics/power-attack.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { canUse, mostUses, usesLeft } from '../rules/effects/uses.ts';
import type { Appraisal, Harm } from './appraisal.ts';
import { worthOfBoon, type Threat } from './boon-worth.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Field } from './field.ts';
import { bestTreatment, isBadlyHurt, isHurt } from './healing.ts';
import {
  appraiseFullAttack,
  FOES_IN_AN_AREA,
  optionsOf,
  type Assault,
  type Boon,
  type Option,
  type Options,
} from './options.ts';

/** An action, and those to use it on. */
export interface Choice {
  readonly option: Option;
  readonly targets: readonly Combatant[];
}

/** The best that can be done to one foe. No assault means the full attack. */
interface Plan {
  readonly foe: Combatant;
  readonly assault: Assault | undefined;
  readonly worth: number;
}

export const FULL_ATTACK = 'full attack';

/** A blow that would take this share of all the foes' points is too good to put off for a buff. */
const DECISIVE = 0.25;

/** A buff is weighed against no more kinds of foe than this. */
const KINDS_WEIGHED = 4;

/** What energy that is not aimed at wounds can take. */
function vigorLeft({ pools, body }: Combatant): number {
  return pools.temp + body.rules.values(pools, body)[body.rules.drained[0]!.key]!;
}

/** One who stands is worth a blow, even at 0 hit points or below. */
function leftOf({ points }: Combatant): number {
  return Math.max(1, points);
}

function lacks({ pools, out }: Combatant, { effect }: Boon): boolean {
  return !out && (effect ? !pools.effects.some((it) => it.effect.key === effect.key) : pools.temp === 0);
}

function canSpare({ pools }: Combatant, { action }: Assault, kept: number): boolean {
  const most = mostUses(action);
  return (
    canUse(pools, action) && (kept === 0 || most === Infinity || usesLeft(pools, action) > Math.floor(kept * most))
  );
}

/** What one creature does with its turns. docs/odds.md gives the same in words. */
export class Policy {
  readonly standard: Options;
  /** Its swift actions, of which it takes one, and then each free action. */
  readonly quick: readonly Options[];
  /** It has nothing to weigh against its weapons. */
  readonly weaponsOnly: boolean;
  /** Its every turn is a full attack with no rider and no choice. */
  readonly onlySwings: boolean;
  /** Foes whom no weapon on its side can hurt, and who are therefore left to those with actions. */
  quarry: readonly Combatant[] = [];
  readonly #self: Combatant;
  /** Everyone, in order of initiative. */
  readonly #order: readonly Combatant[];
  readonly #foes: readonly Side[];
  readonly #weapons: Appraisal;
  /** The same with Power Attack or Deadly Aim, if it has either. */
  readonly #powerful: Appraisal | undefined;
  readonly #power: (swings: readonly Swing[]) => readonly Swing[];
  /** The share of each attack's uses that it would keep for later fights. */
  readonly #kept: number;
  readonly #policyOf: (other: Combatant) => Policy;
  /** How many it could make with the action that it is choosing for. */
  #swingsLeft = 0;

  constructor(field: Field, self: Combatant, kept: number, policyOf: (other: Combatant) => Policy) {
    const { actions } = self.body.creature;
    const taking = (takes: CreatureAction['takes']) => actions.filter((it) => it.takes === takes && !it.trigger);
    this.#self = self;
    this.#kept = kept;
    this.#policyOf = policyOf;
    this.#order = field.order;
    this.#foes = field.sides.filter((side) => side !== self.side);
    this.#weapons = appraiseFullAttack(self, self.writtenSwings);
    this.#power = cached((swings: readonly Swing[]) => swings.map((it) => powered(it, self.body.creature)));
    const strong = this.#power(self.writtenSwings);
    this.#powerful = strong.some((it) => it.powered) ? appraiseFullAttack(self, strong) : undefined;
    this.standard = optionsOf(field, self, taking('standard'));
    this.weaponsOnly = taking('standard').length === 0;
    this.quick = [taking('swift'), ...taking('free').map((action) => [action])]
      .filter((some) => some.length > 0)
      .map((some) => optionsOf(field, self, some));
    this.onlySwings =
      this.weaponsOnly &&
      this.quick.length === 0 &&
      !this.#powerful &&
      self.writtenSwings.every((it) => it.action.plain);
  }

  /** The swings as they are, or with its Power Attack or Deadly Aim. */
  strongest(swings: readonly Swing[], foe: Combatant): readonly Swing[] {
    const dealsMore = this.#powerful && this.#powerful.harmTo(foe).points > this.#weapons.harmTo(foe).points;
    return dealsMore ? this.#power(swings) : swings;
  }

  /** Whether its weapons, at their best, could do anything to this foe. */
  canStrike(foe: Combatant): boolean {
    return this.#weapons.hurts(foe);
  }

  /** Whether anything that it has left could, now or once it has recharged. */
  canHarm(foe: Combatant): boolean {
    if (this.canStrike(foe)) return true;
    const assaults = [this.standard, ...this.quick].flatMap((options) => options.assaults);
    return assaults.some(
      ({ action, appraisal }) => usesLeft(this.#self.pools, action) > 0 && appraisal.harmTo(foe).any,
    );
  }

  /** `foe` is the one that its targeting gives it. A full attack may be meant for another, whom it is then set on. */
  choose(options: Options, foe: Combatant, oneAttack = false): Choice | typeof FULL_ATTACK | undefined {
    const self = this.#self;
    const isTurn = options === this.standard;
    this.#swingsLeft = isTurn ? Math.min(self.swings.length, oneAttack ? 1 : Infinity) : 0;
    const sparing = this.#kept > 0 && self.side.standing === self.side.members.length;
    let plan = this.#bestPlan(options, foe, sparing ? this.#kept : 0);
    if (sparing && isTurn && plan.worth === 0) plan = this.#bestPlan(options, foe, 0);
    const { worth, assault: option } = plan;

    const urgent = bestTreatment(self, options.cures, isBadlyHurt, worth);
    if (urgent && worth < this.#foesPoints()) return urgent;
    if (
      options.boons.length > 0 &&
      (!isTurn || worth === 0 || (!self.hasActed && worth < DECISIVE * this.#foesPoints()))
    ) {
      const boon = this.#bestBoon(options.boons, worth);
      if (boon) return boon;
    }
    if (worth === 0) return bestTreatment(self, options.cures, isHurt);
    if (isTurn) self.foe = plan.foe;
    if (!option) return FULL_ATTACK;
    if (option.reach === 1) return { option, targets: [plan.foe] };
    const targets: Combatant[] = [];
    this.#worthOf(option, plan.foe, targets);
    return { option, targets };
  }

  /** Its quarry comes first. Otherwise it looks past its foe only if it can do nothing to that one. */
  #bestPlan(options: Options, foe: Combatant, kept: number): Plan {
    for (const proof of this.quarry) {
      const plan = proof.out ? undefined : this.#planFor(options, proof, 0);
      if (plan && plan.worth > 0) return plan;
    }
    let plan = this.#planFor(options, foe, kept);
    for (const other of this.#order)
      if (plan.worth === 0 && other !== foe && this.#isFoe(other)) plan = this.#planFor(options, other, kept);
    return plan;
  }

  #planFor(options: Options, foe: Combatant, kept: number): Plan {
    const self = this.#self;
    const share = this.#swingsLeft / self.writtenSwings.length;
    let worth = share > 0 ? this.#worthTo(foe, this.#weapons.harmTo(foe), share, Infinity) : 0;
    let best: Assault | undefined;
    for (const assault of options.assaults) {
      const its = canSpare(self, assault, kept) ? this.#worthOf(assault, foe) : 0;
      if (its <= worth) continue;
      worth = its;
      best = assault;
    }
    return { foe, assault: best, worth };
  }

  #isFoe({ side, out }: Combatant): boolean {
    return side !== this.#self.side && !out;
  }

  /** In points, and never more than the foe has left. */
  #worthTo(foe: Combatant, { points, hindrance }: Harm, share: number, most: number): number {
    const left = leftOf(foe);
    return Math.min(left, share * (Math.min(most, points) + hindrance * left));
  }

  #worthOfAssault({ appraisal, vigorOnly }: Assault, foe: Combatant): number {
    return this.#worthTo(foe, appraisal.harmTo(foe), 1, vigorOnly ? vigorLeft(foe) : Infinity);
  }

  /** An area takes in the foe, and then those next in the ranks whom it can harm. They are put in `targets`. */
  #worthOf(assault: Assault, first: Combatant, targets?: Combatant[]): number {
    if (assault.reach === 1) return this.#worthOfAssault(assault, first);
    let total = 0;
    let room = assault.reach;
    const count = this.#foes.reduce((sum, { standing }) => sum + standing, 0);
    let { side, rank } = first;
    for (let step = 0; step < count && room > 0; step++, rank++) {
      for (; rank >= side.standing; rank = 0) side = this.#foes[(this.#foes.indexOf(side) + 1) % this.#foes.length]!;
      const foe = side.ranks[rank]!;
      const worth = this.#worthOfAssault(assault, foe);
      if (worth <= 0) continue;
      total += worth;
      room--;
      targets?.push(foe);
    }
    return total;
  }

  #foesPoints(): number {
    let points = 0;
    for (const { ranks, standing } of this.#foes) for (let at = 0; at < standing; at++) points += leftOf(ranks[at]!);
    return points;
  }

  /** The allies who would gain from it, the one who gains most first. */
  readonly #gainsFrom = cached((boon: Boon) =>
    boon.recipients
      .map((ally) => ({ ally, gain: worthOfBoon(boon, this.#self, ally, this.#threats()) }))
      .filter(({ gain }) => gain > 0)
      .sort((one, other) => other.gain - one.gain),
  );

  #threats(): Threat[] {
    const foes = this.#foes.flatMap(({ members }) => members);
    const kinds = foes.filter(({ member }, at) => member.row !== foes[at - 1]?.member.row).slice(0, KINDS_WEIGHED);
    return kinds.map((foe) => ({
      foe,
      count: foes.filter(({ member }) => member.row === foe.member.row).length,
      attacks: this.#policyOf(foe).#attacks(),
    }));
  }

  #attacks(): Appraisal[] {
    return [this.#weapons, ...this.standard.assaults.map(({ appraisal }) => appraisal)];
  }

  /** The one that is worth most to those who lack it, if that is more than `least`. */
  #bestBoon(boons: readonly Boon[], least: number): Choice | undefined {
    let best: Choice | undefined;
    for (const option of boons) {
      if (!canUse(this.#self.pools, option.action)) continue;
      const gains = this.#gainsFrom(option).filter(({ ally }) => lacks(ally, option));
      if (gains.length > option.reach) gains.length = option.reach;
      const worth = gains.reduce((sum, { gain }) => sum + gain, 0);
      if (worth > least) [least, best] = [worth, { option, targets: gains.map(({ ally }) => ally) }];
    }
    const foes = best?.option.action.foesToo
      ? this.#order.filter((it) => this.#isFoe(it)).slice(0, FOES_IN_AN_AREA)
      : [];
    return best && { ...best, targets: [...best.targets, ...foes] };
  }
}

/** `policies` are everyone's, by place. */
export function proofAgainstWeapons({ combatants }: Field, policies: readonly Policy[], side: Side): Combatant[] {
  return combatants.filter(
    (foe) => foe.side !== side && !side.members.some(({ place }) => policies[place]!.canStrike(foe)),
  );
}

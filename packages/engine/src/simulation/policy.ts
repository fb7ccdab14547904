import type { CreatureAction } from '../creature/consequence.ts';
import { vigorLeft } from '../fight/turn.ts';
import { fold } from '../input/words.ts';
import { canUse, usesLeft } from '../rules/effects/uses.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Appraisal, Harm } from './appraisal.ts';
import type { Combatant, Side } from './combatant.ts';
import type { Field } from './field.ts';
import { bestTreatment, isBadlyHurt, isHurt } from './healing.ts';
import { appraiseFullAttack, optionsOf, type Assault, type Boon, type Option, type Options } from './options.ts';

/** An action, and those to use it on. */
export interface Choice {
  readonly option: Option;
  readonly targets: readonly Combatant[];
}

/** An action that comes of some hits with one weapon, as a rend does. */
export interface FollowUp {
  readonly option: Option;
  readonly needs: number;
  /** For each weapon's name, whether it counts. */
  readonly counts: ReadonlySet<string>;
}

export const FULL_ATTACK = 'full attack';

/** A blow that would take this share of all the foes' points is too good to put off for a buff. */
const DECISIVE = 0.25;

const singular = (weapon: string) => fold(weapon).replace(/s$/, '');

function lacks({ pools, out }: Combatant, { effect }: Boon): boolean {
  return !out && (effect ? !pools.effects.some((it) => it.effect.key === effect.key) : pools.temp === 0);
}

function canSpare({ pools }: Combatant, { action }: Assault, kept: number): boolean {
  return canUse(pools, action) && (kept === 0 || usesLeft(pools, action) > Math.floor(kept * (action.uses ?? 0)));
}

/** What one creature does with its turns. docs/odds.md gives the same in words. */
export class Policy {
  readonly standard: Options;
  /** Its swift actions, of which it takes one, and then each free action. */
  readonly quick: readonly Options[];
  readonly followUps: readonly FollowUp[];
  /** It has nothing to weigh against its weapons. */
  readonly weaponsOnly: boolean;
  /** Foes whom no weapon on its side can hurt, and who are therefore left to those with actions. */
  quarry: readonly Combatant[] = [];
  readonly #rules: CombatRules;
  readonly #self: Combatant;
  /** Everyone, in order of initiative. */
  readonly #order: readonly Combatant[];
  readonly #foes: readonly Side[];
  readonly #weapons: Appraisal;
  /** The share of each attack's uses that it would keep for later fights. */
  readonly #kept: number;

  constructor(rules: CombatRules, field: Field, self: Combatant, kept: number) {
    const { actions, attacks } = self.body.creature;
    const taking = (takes: CreatureAction['takes']) => actions.filter((it) => it.takes === takes && !it.follows);
    this.#rules = rules;
    this.#self = self;
    this.#kept = kept;
    this.#order = field.order;
    this.#foes = field.sides.filter((side) => side !== self.side);
    this.#weapons = appraiseFullAttack(rules, field, self);
    this.standard = optionsOf(rules, field, self, taking('standard'));
    this.weaponsOnly = taking('standard').length === 0;
    this.quick = [taking('swift'), ...taking('free').map((action) => [action])]
      .filter((some) => some.length > 0)
      .map((some) => optionsOf(rules, field, self, some));
    this.followUps = actions.flatMap((action) => {
      const { follows } = action;
      const [option] = follows ? optionsOf(rules, field, self, [action]).assaults : [];
      if (!follows || !option) return [];
      const names = attacks.flat().map(({ name }) => name);
      const counts = new Set(names.filter((name) => singular(name).endsWith(singular(follows.weapon))));
      return [{ option, needs: follows.hits, counts }];
    });
  }

  /** Whether its weapons, at their best, could do anything to this foe. */
  canStrike(foe: Combatant): boolean {
    return this.#weapons.harmTo(foe).any;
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
  choose(options: Options, foe: Combatant): Choice | typeof FULL_ATTACK | undefined {
    const rules = this.#rules;
    const self = this.#self;
    const isTurn = options === this.standard;
    const sparing = this.#kept > 0 && self.side.standing === self.side.members.length;
    this.#weighAll(options, foe, sparing ? this.#kept : 0);
    if (sparing && isTurn && this.#worth === 0) this.#weighAll(options, foe, 0);
    const worth = this.#worth;

    const urgent = bestTreatment(rules, self, options.cures, isBadlyHurt, worth);
    if (urgent && worth < this.#foesPoints()) return urgent;
    if (
      options.boons.length > 0 &&
      (!isTurn || worth === 0 || (!self.hasActed && worth < DECISIVE * this.#foesPoints()))
    ) {
      const boon = this.#bestBoon(options.boons);
      if (boon) return boon;
    }
    if (worth === 0) return bestTreatment(rules, self, options.cures, isHurt);
    if (isTurn) self.foe = this.#foe;
    const option = this.#assault;
    if (!option) return FULL_ATTACK;
    if (option.reach === 1) return { option, targets: [this.#foe!] };
    const targets: Combatant[] = [];
    this.#worthOf(option, this.#foe!, targets);
    return { option, targets };
  }

  // What `#weigh` last found best. No assault means the full attack.
  #worth = 0;
  #assault: Assault | undefined;
  #foe: Combatant | undefined;

  /** Its quarry comes first. Otherwise it looks past its foe only if it can do nothing to that one. */
  #weighAll(options: Options, foe: Combatant, kept: number): void {
    for (const proof of this.quarry) {
      if (!proof.out) this.#weigh(options, proof, 0);
      if (!proof.out && this.#worth > 0) return;
    }
    this.#weigh(options, foe, kept);
    for (let at = 0; this.#worth === 0 && at < this.#order.length; at++) {
      const other = this.#order[at]!;
      if (other !== foe && this.#isFoe(other)) this.#weigh(options, other, kept);
    }
  }

  #weigh(options: Options, foe: Combatant, kept: number): void {
    const self = this.#self;
    const share = options === this.standard ? self.swings.length / self.entrant.swings.length : 0;
    this.#worth = share > 0 ? this.#worthTo(foe, this.#weapons.harmTo(foe), share, Infinity) : 0;
    this.#assault = undefined;
    this.#foe = foe;
    for (const assault of options.assaults) {
      const worth = canSpare(self, assault, kept) ? this.#worthOf(assault, foe) : 0;
      if (worth <= this.#worth) continue;
      this.#worth = worth;
      this.#assault = assault;
    }
  }

  #isFoe({ side, out }: Combatant): boolean {
    return side !== this.#self.side && !out;
  }

  /** In points, and never more than the foe has left. */
  #worthTo(foe: Combatant, { points, hindrance }: Harm, share: number, most: number): number {
    const left = foe.points;
    return Math.min(left, share * (Math.min(most, points) + hindrance * left));
  }

  #worthOfAssault({ appraisal, vigorOnly }: Assault, foe: Combatant): number {
    return this.#worthTo(foe, appraisal.harmTo(foe), 1, vigorOnly ? vigorLeft(this.#rules, foe) : Infinity);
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
    for (const { ranks, standing } of this.#foes) for (let at = 0; at < standing; at++) points += ranks[at]!.points;
    return points;
  }

  /** The one that reaches most who lack it. */
  #bestBoon(boons: readonly Boon[]): Choice | undefined {
    let best: Choice | undefined;
    for (const option of boons) {
      if (!canUse(this.#self.pools, option.action)) continue;
      const targets = option.recipients.filter((ally) => lacks(ally, option));
      if (targets.length > option.reach) targets.length = option.reach;
      if (targets.length > (best?.targets.length ?? 0)) best = { option, targets };
    }
    return best;
  }
}

/** `policies` are everyone's, by place. */
export function proofAgainstWeapons({ combatants }: Field, policies: readonly Policy[], side: Side): Combatant[] {
  return combatants.filter(
    (foe) => foe.side !== side && !side.members.some(({ place }) => policies[place]!.canStrike(foe)),
  );
}

import type { Member } from '../ledger/member.ts';
import { hasPrecision } from '../mechanics/precision.ts';
import { stanceOf, type Stance } from '../rules/attack/stance.ts';
import { writtenSwings, type Swing } from '../rules/attack/swing.ts';
import { Hit } from '../rules/common/hit.ts';
import { isUndeadToEnergy } from '../rules/common/life-energy.ts';
import { healsEachRound } from '../rules/common/natural-healing.ts';
import type { Pools } from '../rules/common/pools.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { DOWN, HELPLESS, type Conditions } from '../rules/conditions.ts';
import { modifiersOf, type Modifiers } from '../rules/effects/modifiers.ts';
import { isSettled } from '../rules/effects/time.ts';
import type { SolverHints } from '../rules/hints.ts';
import { conditionsOf, type Body, type Fighter } from '../rules/rule-set.ts';
import { FIGHT_LIMITS } from './limits.ts';

export interface Side {
  readonly name: string;
  readonly members: Combatant[];
  /** The first `standing` of these are those who stand, in no order. */
  readonly ranks: Combatant[];
  standing: number;
  /** How many are fit to cover a withdrawal. It is counted only if some of them would withdraw. */
  fit: number;
  anyWithdraws: boolean;
  /** One of them has been helpless in this fight. */
  anyHelpless: boolean;
  /** Whom one of its members last chose. */
  foe: Combatant | undefined;
}

const SURPRISE = Object.assign(new Hit(), { surprise: true });

/** Nothing comes between a weapon and its pools, and nothing follows from a hit. */
function isBare({ defenceless, hooks, conditions, creature }: Modifiers): boolean {
  return defenceless && hooks.length === 0 && conditions === 0 && !healsEachRound(creature);
}

/** A creature in a simulated fight. What follows from its pools is worked out by `review`, which the field calls. */
export class Combatant implements Fighter {
  /** As each fight finds it. */
  readonly member: Member;
  readonly body: Body;
  readonly side: Side;
  /** Among those who fight. */
  readonly place: number;
  /** Its usual attack, before its state counts. */
  readonly writtenSwings: readonly Swing[];
  /** It has precision dice on a melee weapon. */
  readonly seeksFlank: boolean;
  readonly isUndeadToEnergy: boolean;
  readonly turnOf: readonly string[];
  /** What it adds to initiative as each fight finds it. */
  quickness: number;
  /** Its points when it is whole. */
  readonly fullPoints: number;
  pools: Pools;
  stance: Stance;
  hasHooks: boolean;
  /** The ordinary damage that it can take before it needs another review. Below 0, every hit and every act does. */
  cushion = -1;
  /** As the last blow left them, if time has passed since for someone to bleed out. */
  lastConditions: Conditions | undefined;
  /** Unconscious, dead, yielded, withdrawn, or helpless for longer than any fight. */
  out = true;
  /** Its place in its side's ranks, while it stands. */
  rank = 0;
  yielded = false;
  /** Its morale is `withdraws when wounded`. */
  withdraws = false;
  /** It is hard pressed, and keeps out of reach while an ally is fit. */
  withdrawn = false;
  fit = false;
  /** A foe has reached it, or it a foe. */
  engaged = true;
  flatFooted = true;
  hasActed = false;
  initiative = 0;
  /** Settles a tie of initiative. */
  coin = 0;
  foe: Combatant | undefined;
  readonly #hints: SolverHints | undefined;
  readonly #heedsSurprise: boolean;
  #isBare: boolean;
  #isSettled = false;

  constructor(member: Member, side: Side, place: number) {
    const { body, name } = member;
    this.member = member;
    this.body = body;
    this.pools = member.pools;
    this.stance = stanceOf(member);
    this.hasHooks = member.pools.modifiers.hooks.length > 0;
    this.side = side;
    this.place = place;
    this.writtenSwings = writtenSwings(member);
    this.seeksFlank = (body.creature.attacks[0] ?? []).some((weapon) => hasPrecision(weapon) && !weapon.ranged);
    this.isUndeadToEnergy = isUndeadToEnergy(body.creature);
    this.turnOf = [name];
    this.quickness = initiativeOf(member);
    this.fullPoints = body.rules.points(body.rules.pools(body));
    this.#hints = body.rules.hints;
    this.#isBare = isBare(member.pools.modifiers);
    this.#heedsSurprise = body.rules.multiplies(body.rules.pools(body), body, SURPRISE);
  }

  get conditions(): Conditions {
    return this.stance.conditions;
  }

  /** All its pools together. */
  get points(): number {
    return this.body.rules.points(this.pools);
  }

  /** What its state allows it this turn. */
  get swings(): readonly Swing[] {
    return this.stance.swings(this);
  }

  /** A round would change nothing. */
  get isSettled(): boolean {
    return (this.#isSettled ||= isSettled(this.pools, this.body));
  }

  /** An ordinary hit would only take points off. */
  get wearsDown(): boolean {
    return this.cushion >= 0 && !(this.flatFooted && this.#heedsSurprise);
  }

  wear(damage: number): void {
    this.#hints!.wear!(this.pools, this.body, damage);
    this.cushion -= damage;
  }

  /** False if it is sure to be in the fight, or out of it, as it was. */
  review(): boolean {
    const { pools, body } = this;
    const conditions = conditionsOf(this);
    const changed = !this.stance.fits(pools, conditions);
    if (changed) this.#shift(stanceOf(this, conditions));
    this.#isSettled = false;
    this.cushion = conditions & DOWN || !this.#isBare ? -1 : (this.#hints?.cushion?.(pools, body) ?? -1);
    return changed || body.creature.yields;
  }

  #shift(stance: Stance): void {
    if (stance.modifiers !== this.stance.modifiers) {
      this.hasHooks = stance.modifiers.hooks.length > 0;
      this.#isBare = isBare(stance.modifiers);
    }
    this.stance = stance;
  }

  enter(flatFooted: boolean): void {
    this.pools = this.body.rules.pools(this.body, this.member.pools);
    if (this.pools.effects.length > 0 || this.quickness !== this.body.creature.init)
      this.quickness = initiativeOf(this);
    this.flatFooted = flatFooted;
    this.out = true;
    this.yielded = this.withdrawn = this.fit = this.hasActed = false;
    this.foe = this.lastConditions = undefined;
    this.review();
  }

  get hasFallen(): boolean {
    const { pools, body, conditions } = this;
    if (conditions & DOWN) return true;
    if (body.creature.yields) this.yielded ||= body.rules.isWounded(pools, body);
    return this.yielded || ((conditions & HELPLESS) !== 0 && this.#isHelplessForGood());
  }

  #isHelplessForGood(): boolean {
    const lasting = this.pools.effects
      .filter(({ rounds }) => rounds > FIGHT_LIMITS.rounds)
      .filter(({ effect }) => !effect.changes.ongoing)
      .map(({ effect }) => effect);
    return lasting.length > 0 && (modifiersOf(this.body.unaffected, lasting).conditions & HELPLESS) !== 0;
  }
}

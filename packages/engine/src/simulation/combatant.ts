import type { Member } from '../ledger/member.ts';
import { hasPrecision } from '../mechanics/precision.ts';
import { stanceOf } from '../rules/attack/stance.ts';
import { writtenSwings, type Swing } from '../rules/attack/swing.ts';
import { isUndeadToEnergy } from '../rules/common/life-energy.ts';
import type { Pools } from '../rules/common/pools.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { DOWN, HELPLESS, type Conditions } from '../rules/conditions.ts';
import { modifiersOf } from '../rules/effects/modifiers.ts';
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
  /** Whom one of its members last chose. */
  foe: Combatant | undefined;
}

/** A creature in a simulated fight. */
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

  constructor(member: Member, side: Side, place: number) {
    const { body, name } = member;
    this.member = member;
    this.body = body;
    this.pools = member.pools;
    this.side = side;
    this.place = place;
    this.writtenSwings = writtenSwings(member);
    this.seeksFlank = (body.creature.attacks[0] ?? []).some((weapon) => hasPrecision(weapon) && !weapon.ranged);
    this.isUndeadToEnergy = isUndeadToEnergy(body.creature);
    this.turnOf = [name];
    this.quickness = initiativeOf(member);
    this.fullPoints = body.rules.points(body.rules.pools(body));
  }

  get conditions(): Conditions {
    return conditionsOf(this);
  }

  /** All its pools together. */
  get points(): number {
    return this.body.rules.points(this.pools);
  }

  /** What its state allows it this turn. */
  get swings(): readonly Swing[] {
    return stanceOf(this).swings(this);
  }

  enter(flatFooted: boolean): void {
    this.pools = this.body.rules.pools(this.body, this.member.pools);
    if (this.pools.effects.length > 0 || this.quickness !== this.body.creature.init)
      this.quickness = initiativeOf(this);
    this.flatFooted = flatFooted;
    this.out = true;
    this.yielded = this.withdrawn = this.fit = this.hasActed = false;
    this.foe = this.lastConditions = undefined;
  }

  get isHardPressed(): boolean {
    return this.body.rules.isHardPressed?.(this.pools, this.body) ?? false;
  }

  hasFallen(conditions: Conditions): boolean {
    const { pools, body } = this;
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

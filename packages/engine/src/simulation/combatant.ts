import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { keepsStance, stanceOf, type Stance } from '../fight/stance.ts';
import { REACHES, swingsOfTurn, type ReadySwing } from '../fight/swings.ts';
import { defence, DOWN } from '../fight/turn.ts';
import type { Delivery } from '../rules/action/part.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import type { Pools } from '../rules/common/pools.ts';
import { DEAD, HELPLESS, type Conditions } from '../rules/conditions.ts';
import { modifiersOf, type Modifiers } from '../rules/effects/modifiers.ts';
import type { PlainHits } from '../rules/hints.ts';
import type { Body, CombatRules } from '../rules/rule-set.ts';
import type { Harm } from './appraisal.ts';

export interface Side {
  readonly name: string;
  readonly members: Combatant[];
  /** The first `standing` of these are those who stand, in no order. */
  readonly ranks: Combatant[];
  standing: number;
  /** Whom one of its members last chose. */
  foe: Combatant | undefined;
}

/** What has been worked out for one stance of one creature. It serves every fight of the encounter. */
interface StanceCache extends Stance {
  readonly paysToAct: boolean;
  readonly changesWithTime: boolean;
  swings: readonly ReadySwing[] | undefined;
  /** By reach. */
  readonly ac: (number | undefined)[];
  readonly flatFootedAc: (number | undefined)[];
}

/** Likewise for one set of effects, whatever its conditions. */
interface EffectsCache {
  readonly stances: StanceCache[];
  /** By the place of each appraisal. */
  readonly harms: (Harm | undefined)[];
}

function stanceCacheOf(rules: CombatRules, fighter: Fighter): StanceCache {
  const unknown = () => REACHES.map(() => undefined);
  const { conditions, armorLost, negativeLevels, modifiers } = stanceOf(rules, fighter);
  const { body } = fighter;
  const paysToAct = rules.hints?.paysToAct?.(body, conditions) ?? true;
  const restless = modifiers !== body.unaffected || (rules.hints?.changesWithTime?.(body, conditions) ?? true);
  const changesWithTime = restless && !(conditions & DEAD);
  return {
    conditions,
    armorLost,
    negativeLevels,
    modifiers,
    paysToAct,
    changesWithTime,
    swings: undefined,
    ac: unknown(),
    flatFootedAc: unknown(),
  };
}

/** A creature in a simulated fight. */
export class Combatant implements Fighter {
  readonly entrant: Entrant;
  readonly body: Body;
  readonly side: Side;
  /** Among the entrants. */
  readonly place: number;
  /** It has precision dice on a melee weapon. */
  readonly seeksFlank: boolean;
  /** How what it does arrives, unless it is aimed at wounds. */
  readonly delivery: Delivery;
  /** Its points when it is whole. */
  readonly fullPoints: number;
  pools: Pools;
  conditions: Conditions = 0;
  /** As the last blow left them, if time has passed since for someone to bleed out. */
  lastConditions: Conditions | undefined;
  /** Unconscious, dead, yielded, or helpless for longer than any fight. */
  out = true;
  /** Its place in its side's ranks, while it stands. */
  rank = 0;
  yielded = false;
  flatFooted = true;
  hasActed = false;
  initiative = 0;
  /** Its place among equal totals is in the fraction. */
  initiativeScore = 0.5;
  foe: Combatant | undefined;
  readonly #rules: CombatRules;
  readonly #recharges: boolean;
  readonly #yields: boolean;
  readonly #byEffects = new Map<Modifiers, EffectsCache>();
  readonly #plainHits: PlainHits | undefined;
  /** As it last entered. In a day of fights, it may enter each time with other pools. */
  #entered: { readonly pools: Pools; readonly underEffects: EffectsCache; readonly stance: StanceCache };
  #underEffects: EffectsCache;
  #stance: StanceCache;
  #points: number | undefined;
  #cushion: number | undefined;

  constructor(rules: CombatRules, entrant: Entrant, side: Side, place: number) {
    const { body, name } = entrant;
    this.#rules = rules;
    this.#recharges = body.creature.actions.some(({ recharge }) => recharge);
    this.#yields = body.creature.yields;
    this.entrant = entrant;
    this.body = body;
    this.pools = entrant.pools;
    this.side = side;
    this.place = place;
    this.seeksFlank = entrant.swings.some(({ strike, imprecise }) => strike !== imprecise && !strike.weapon.ranged);
    this.delivery = { atWounds: false, turnOf: [name], source: name };
    this.fullPoints = rules.points(rules.fresh(body));
    this.#plainHits = rules.hints?.plainHits;
    this.#stance = stanceCacheOf(rules, entrant);
    this.#underEffects = { stances: [this.#stance], harms: [] };
    this.conditions = this.#stance.conditions;
    this.#entered = { pools: entrant.pools, underEffects: this.#underEffects, stance: this.#stance };
    this.#byEffects.set(entrant.pools.modifiers, this.#underEffects);
  }

  get paysToAct(): boolean {
    return this.#stance.paysToAct;
  }

  get changesWithTime(): boolean {
    return this.#stance.changesWithTime || (this.#recharges && this.pools.spent.length > 0);
  }

  /** All its pools together. */
  get points(): number {
    return (this.#points ??= this.#rules.points(this.pools));
  }

  /** What its state allows it this turn, with its modifiers counted in. */
  get swings(): readonly ReadySwing[] {
    return (this.#stance.swings ??= swingsOfTurn(this.#rules, this, this.entrant.swings));
  }

  get harms(): (Harm | undefined)[] {
    return this.#underEffects.harms;
  }

  armorClass({ reach, strike }: ReadySwing): number {
    const known = this.flatFooted ? this.#stance.flatFootedAc : this.#stance.ac;
    return (known[reach] ??= defence(this.#rules, this, strike, this.flatFooted));
  }

  /** Whether a plain hit would only wear its points down. Most do, and need no more of the rules. */
  get wearsDown(): boolean {
    const plainHits = this.#plainHits;
    if (plainHits === undefined || (this.flatFooted && plainHits.heedSurprise)) return false;
    return (this.#cushion ??= plainHits.cushion(this.pools, this.body)) >= 0;
  }

  /** Takes a plain hit that wears it down. True if that calls for a review. */
  wear(damage: number): boolean {
    this.#plainHits!.wear(this.pools, this.body, damage);
    if (this.#points !== undefined) this.#points -= damage;
    return (this.#cushion! -= damage) < 0;
  }

  enter(flatFooted: boolean): void {
    const { pools } = this.entrant;
    this.pools = this.#rules.copy(pools);
    if (pools !== this.#entered.pools) {
      this.review();
      this.#entered = { pools, underEffects: this.#underEffects, stance: this.#stance };
    }
    this.#underEffects = this.#entered.underEffects;
    this.#stance = this.#entered.stance;
    this.conditions = this.#stance.conditions;
    this.flatFooted = flatFooted;
    this.out = true;
    this.yielded = this.hasActed = false;
    this.foe = this.lastConditions = this.#points = this.#cushion = undefined;
  }

  /** Call it whenever its pools may have changed. False if it is sure to be in or out of the fight as it was. */
  review(): boolean {
    const conditions = this.#rules.conditions(this.pools, this.body);
    this.#points = this.#cushion = undefined;
    if (keepsStance(this.#rules, this, conditions, this.#stance)) return this.#yields;
    this.conditions = conditions;
    this.#shift();
    return true;
  }

  isOut(): boolean {
    const { conditions } = this;
    if (conditions & DOWN) return true;
    if (this.#yields) this.yielded ||= this.#rules.isWounded(this.pools, this.body);
    return this.yielded || ((conditions & HELPLESS) !== 0 && this.#isHelplessForGood());
  }

  #shift(): void {
    const { modifiers } = this.pools;
    if (modifiers !== this.#stance.modifiers) {
      let underEffects = this.#byEffects.get(modifiers);
      if (!underEffects) this.#byEffects.set(modifiers, (underEffects = { stances: [], harms: [] }));
      this.#underEffects = underEffects;
    }
    const near = this.#underEffects.stances;
    let at = 0;
    while (at < near.length && !keepsStance(this.#rules, this, this.conditions, near[at]!)) at++;
    if (at === near.length) near.push(stanceCacheOf(this.#rules, this));
    this.#stance = near[at]!;
  }

  #isHelplessForGood(): boolean {
    const lasting = this.pools.effects.filter(({ rounds }) => rounds > FIGHT_LIMITS.rounds).map(({ effect }) => effect);
    return lasting.length > 0 && (modifiersOf(this.body.creature, lasting).conditions & HELPLESS) !== 0;
  }
}

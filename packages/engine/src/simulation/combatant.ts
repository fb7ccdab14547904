import type { Entrant } from '../fight/entrant.ts';
import { isSameStance, stanceOf, type Stance } from '../fight/stance.ts';
import { defence, DOWN, type Reach, type Swing } from '../fight/turn.ts';
import { attackModifier, damageModifier, type Fighter } from '../rules/attack/swing.ts';
import type { Pools } from '../rules/common/pools.ts';
import { DEAD } from '../rules/conditions.ts';
import type { Body, CombatRules } from '../rules/rule-set.ts';

export interface Side {
  readonly name: string;
  readonly members: Combatant[];
  standing: number;
  /** Whom one of its members last chose. */
  foe: Combatant | undefined;
}

/** A creature in a simulated fight. It remembers its modifiers and its AC for as long as it keeps its stance. */
export class Combatant implements Fighter {
  readonly entrant: Entrant;
  readonly body: Body;
  readonly side: Side;
  pools: Pools;
  stance: Stance;
  /** Unconscious, dead or yielded. */
  out = true;
  yielded = false;
  flatFooted = true;
  initiative = 0;
  /** Its place among equal totals is in the fraction. */
  initiativeScore = 0.5;
  foe: Combatant | undefined;
  /** For the swing that it last made ready. */
  attackModifier = 0;
  damageModifier = 0;
  readonly #rules: CombatRules;
  readonly #restless: boolean;
  #readyFor: Reach | undefined;
  #acAgainst: Reach | undefined;
  #ac = 0;

  constructor(rules: CombatRules, entrant: Entrant, side: Side) {
    this.#rules = rules;
    this.#restless = rules.hints?.restless?.(entrant.body) ?? true;
    this.entrant = entrant;
    this.body = entrant.body;
    this.pools = entrant.pools;
    this.stance = stanceOf(rules, entrant);
    this.side = side;
  }

  /** Neither its turns nor time can change its pools. */
  get isStill(): boolean {
    const { conditions } = this.stance;
    return conditions === 0 ? !this.#restless : (conditions & DEAD) !== 0;
  }

  get shouldBeOut(): boolean {
    return this.yielded || (this.stance.conditions & DOWN) !== 0;
  }

  enter(flatFooted: boolean): void {
    this.pools = this.#rules.copy(this.entrant.pools);
    this.flatFooted = flatFooted;
    this.yielded = false;
    this.foe = undefined;
    this.forgetModifiers();
  }

  beginTurn(): void {
    if (!this.flatFooted) return;
    this.flatFooted = false;
    this.#acAgainst = undefined;
  }

  forgetModifiers(): void {
    this.#readyFor = this.#acAgainst = undefined;
  }

  /** Call it whenever its pools may have changed. */
  review(): void {
    const rules = this.#rules;
    if (this.body.creature.yields && rules.isWounded(this.pools, this.body)) this.yielded = true;
    const stance = stanceOf(rules, this);
    if (isSameStance(stance, this.stance)) return;
    this.stance = stance;
    this.forgetModifiers();
  }

  makeReady({ reach }: Swing): void {
    if (this.#readyFor === reach) return;
    this.#readyFor = reach;
    this.attackModifier = attackModifier(this.#rules, this, reach.ranged);
    this.damageModifier = damageModifier(this.#rules, this, reach.ranged);
  }

  armorClass({ reach, strike }: Swing): number {
    if (this.#acAgainst !== reach) {
      this.#acAgainst = reach;
      this.#ac = defence(this.#rules, this, strike, this.flatFooted);
    }
    return this.#ac;
  }
}

import type { Chance } from '../../chance/chance.ts';
import type { Consequence, CreatureAction } from '../../creature/consequence.ts';
import type { Damage, Weapon } from '../../creature/creature.ts';
import { isPhysical } from '../../creature/damage-types.ts';
import { constant, type Dice } from '../../dice/index.ts';
import { Strike } from '../attack/strike.ts';
import type { Fighter } from '../attack/swing.ts';
import { afflict } from '../common/afflictions.ts';
import type { Share } from '../common/saves.ts';
import { grantTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import { halvedRounds, startEffect } from '../effects/effects.ts';
import { EFFECT } from '../effects/wording.ts';
import type { CombatRules } from '../rule-set.ts';
import type { Trace } from '../trace.ts';

const NO_DAMAGE: Damage = { base: { dice: constant(0), type: 'spell' }, extra: [] };

/** An action's damage, or its bare attack roll, as the weapon that the attack rules take. */
export function asWeapon(name: string, roll: CreatureAction['roll'], damage = NO_DAMAGE, nonlethal = false): Weapon {
  const { type } = damage.base;
  return {
    name,
    bonuses: roll ? [roll.bonus] : [],
    damage,
    threat: 20,
    multiplier: 2,
    ranged: roll?.ranged ?? false,
    touch: roll?.touch ?? false,
    nonlethal,
    qualities: isPhysical(type) ? [type] : [],
    leftOut: [],
  };
}

/** How a part comes to its target. */
export interface Delivery {
  /** Healing or negative energy is aimed at wounds, where the rule set and the dice allow it. */
  readonly atWounds: boolean;
  /** Those whose turn it is. */
  readonly turnOf: readonly string[];
  /** Who is behind it. */
  readonly source: string;
}

/** One consequence of an action, or one rider, made ready to happen many times. It holds what was last rolled for it. */
export class ActionPart {
  readonly consequence: Consequence;
  /** The action or weapon that it belongs to, which is the source of any temporary points. */
  readonly name: string;
  /** For damage. */
  readonly strike: Strike | undefined;
  /** For anything else. An effect until ended has none. */
  readonly dice: Dice | undefined;
  readonly area: boolean;
  /** What `dice` came to; for an effect, in rounds. */
  amount = 0;

  constructor(consequence: Consequence, name: string, roll?: CreatureAction['roll'], area = false) {
    this.consequence = consequence;
    this.name = name;
    this.area = consequence.save?.kind === 'ref' || area;
    if (consequence.event === 'damage') {
      this.strike = new Strike(asWeapon(name, roll, consequence.damage, consequence.nonlethal));
      this.strike.hit.area = this.area;
    } else this.dice = consequence.event === 'effect' ? consequence.time : consequence.dice;
  }

  /** Its dice are counted and not rolled, since it is aimed at wounds. */
  countsDice(rules: CombatRules, { atWounds }: Pick<Delivery, 'atWounds'>): boolean {
    const { event } = this.consequence;
    return atWounds && rules.choosesPool && (event === 'heal' || event === 'negative') && this.dice!.count > 0;
  }

  /** For damage that has an attack roll, `land` does this instead. */
  roll(rules: CombatRules, how: Delivery, chance: Chance, trace?: Trace): void {
    const { consequence, strike, dice } = this;
    if (strike) return strike.rollDamage(false, 0, chance, trace);
    if (!dice) this.amount = Infinity;
    else if (this.countsDice(rules, how)) this.amount = dice.count;
    else if (dice.min === dice.max) this.amount = dice.min;
    else {
      this.amount = chance.total(consequence.event === 'effect' ? 'duration' : consequence.event, dice);
      trace?.cite(COMMON.damageRoll, dice.text, this.amount);
    }
    if (consequence.event === 'effect') this.amount = Math.max(1, this.amount) * consequence.roundsEach;
    else this.amount = Math.max(0, this.amount);
  }

  /** Does to the target what was last rolled, as the part's log row would. */
  deliver(rules: CombatRules, { pools, body }: Fighter, share: Exclude<Share, 'none'>, how: Delivery): void {
    const { consequence, strike, amount } = this;
    const half = share === 'half';
    switch (consequence.event) {
      case 'damage':
        strike!.hit.half = half;
        return rules.hit(pools, body, strike!.hit);
      case 'heal':
      case 'negative': {
        const energy = consequence.event === 'heal' ? 'positive' : 'negative';
        return rules.channel(pools, body, {
          energy,
          points: amount,
          atWounds: this.countsDice(rules, how),
          half,
          area: this.area,
        });
      }
      case 'temp':
        if (!(rules.conditions(pools, body) & DEAD)) grantTemporary(pools, this.name, amount, EFFECT.temporary);
        return;
      case 'effect': {
        const rounds = half ? halvedRounds(amount) : amount;
        return startEffect(rules, pools, body, {
          effect: consequence.effect,
          rounds,
          turnOf: how.turnOf,
          source: how.source,
        });
      }
      default:
        return afflict(rules, pools, body, consequence.event, half ? amount >> 1 : amount);
    }
  }
}

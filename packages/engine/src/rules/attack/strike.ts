import type { Chance, Roll } from '../../chance/chance.ts';
import type { Consequence } from '../../creature/consequence.ts';
import type { Damage, Weapon } from '../../creature/creature.ts';
import { isWeaponType } from '../../creature/damage-types.ts';
import { addDice, repeatDice, type Dice } from '../../dice/index.ts';
import type { Context } from '../action/context.ts';
import { addPart, dicePartsOf, Hit, weaponTypeOf, type DamagePart } from '../common/hit.ts';
import { COMMON } from '../common/wording.ts';
import type { Fighter } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { CRITICAL, isFlatFooted, THREAT, type Outcome } from './to-hit.ts';

/** All the dice of one damage type, which are rolled as one total. */
interface DamageRoll extends Roll {
  readonly part: DamagePart;
  plain: Dice;
  multiplied: Dice;
}

/** Damage, made ready to be rolled many times. It keeps one {@link Hit}, and fills it in afresh for each swing. */
export class Strike {
  readonly weapon: Weapon;
  /** The weapon's, or a part of it. */
  readonly damage: Damage;
  readonly hit = new Hit();
  /** The weapon's own damage is first. */
  readonly rolls: readonly DamageRoll[];
  /** It is one of a creature's attacks, and no spell or rider. */
  wielded = false;

  /** Without `rollsExtra`, the dice after the weapon's own are only counted. */
  constructor(weapon: Weapon, damage = weapon.damage, rollsExtra = true) {
    const { hit } = this;
    const { base, extra } = damage;
    const baseType = isWeaponType(base.type) ? weaponTypeOf(weapon.qualities) : base.type;
    const typeOf = (type: DamagePart['type']) =>
      isWeaponType(type) && type !== 'precision' && isWeaponType(baseType) ? baseType : type;
    const parts: DamagePart[] = [];
    const rolls: DamageRoll[] = [];
    const add = (name: string, type: DamagePart['type'], plain: Dice, multiplied: Dice) => {
      const part = addPart(parts, type, 0);
      const roll = rolls.find((it) => it.part === part);
      if (roll) [roll.plain, roll.multiplied] = [addDice(roll.plain, plain), addDice(roll.multiplied, multiplied)];
      else rolls.push({ purpose: 'damage', name, part, plain, multiplied });
    };
    add('damage', baseType, base.dice, repeatDice(base.dice, weapon.multiplier));
    for (const { dice, type } of rollsExtra ? extra : []) add(`${type} damage`, typeOf(type), dice, dice);
    this.weapon = weapon;
    this.damage = damage;
    this.rolls = rolls;
    hit.parts = parts;
    hit.dice = dicePartsOf(damage).map((part) => ({ ...part, type: typeOf(part.type) }));
    hit.qualities = weapon.qualities;
    hit.multiplier = weapon.multiplier;
    hit.attackRoll = weapon.bonuses.length > 0;
    hit.nonlethal = weapon.nonlethal;
    hit.ranged = weapon.ranged;
  }

  /** Says in its hit how it finds the target. */
  arrive(outcome: Outcome, target: Fighter, { block }: Context): void {
    const { hit } = this;
    hit.threat = outcome >= THREAT;
    hit.critical = outcome === CRITICAL;
    hit.surprise = hit.attackRoll && isFlatFooted(target);
    hit.block = this.wielded && (block ?? target.body.creature.block !== undefined);
  }

  /** `bonus` is what the attacker's state adds to weapon damage, and is multiplied with it. */
  rollDamage(multiplied: boolean, bonus: number, chance: Chance, trace?: Trace, boost?: Consequence['boost']): void {
    for (let at = 0; at < this.rolls.length; at++) {
      const roll = this.rolls[at]!;
      const dice = multiplied ? roll.multiplied : roll.plain;
      const rolled = chance.total(roll, dice);
      trace?.cite(multiplied ? COMMON.multipliedRoll : COMMON.damageRoll, dice.text, rolled);
      const total = boost ? boost(rolled, dice) : rolled;
      if (total !== rolled) trace?.cite(COMMON.boosted, total);
      const added = bonus !== 0 && isWeaponType(roll.part.type) ? bonus * (multiplied ? this.hit.multiplier : 1) : 0;
      if (added !== 0) trace?.cite(COMMON.modifier, 'its damage', added);
      roll.part.amount = Math.max(0, total + added);
      bonus = 0;
    }
  }

  /** A copy that keeps the hit as it now is. */
  frozen(): Strike {
    const copy = new Strike(this.weapon, this.damage);
    Object.assign(copy.hit, this.hit, { parts: this.hit.parts.map(({ type, amount }) => ({ type, amount })) });
    return copy;
  }
}

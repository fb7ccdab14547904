import type { Chance } from '../../chance/chance.ts';
import type { Weapon } from '../../creature/creature.ts';
import { isWeaponType } from '../../creature/damage-types.ts';
import { addDice, repeatDice, type Dice } from '../../dice/index.ts';
import { addPart, dicePartsOf, Hit, weaponTypeOf, type DamagePart } from '../common/hit.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import { CRITICAL, THREAT, type Outcome } from './to-hit.ts';

/** All the dice of one damage type, which are rolled as one total. */
interface Roll {
  readonly name: string;
  readonly part: DamagePart;
  plain: Dice;
  multiplied: Dice;
}

/** A weapon's damage, made ready to be rolled many times. It keeps one {@link Hit}, and fills it in afresh for each swing. */
export class Strike {
  readonly weapon: Weapon;
  readonly hit = new Hit();
  /** The weapon's own damage is first. */
  readonly rolls: readonly Roll[];

  constructor(weapon: Weapon) {
    const { hit } = this;
    const { base, extra } = weapon.damage;
    const baseType = isWeaponType(base.type) ? weaponTypeOf(weapon.qualities) : base.type;
    const typeOf = (type: DamagePart['type']) =>
      isWeaponType(type) && type !== 'precision' && isWeaponType(baseType) ? baseType : type;
    const parts: DamagePart[] = [];
    const rolls: Roll[] = [
      {
        name: 'damage',
        part: addPart(parts, baseType, 0),
        plain: base.dice,
        multiplied: repeatDice(base.dice, weapon.multiplier),
      },
    ];
    for (const { dice, type } of extra) {
      const part = addPart(parts, typeOf(type), 0);
      const roll = rolls.find((it) => it.part === part);
      if (roll) [roll.plain, roll.multiplied] = [addDice(roll.plain, dice), addDice(roll.multiplied, dice)];
      else rolls.push({ name: `${type} damage`, part, plain: dice, multiplied: dice });
    }
    this.weapon = weapon;
    this.rolls = rolls;
    hit.parts = parts;
    hit.dice = dicePartsOf(weapon.damage).map((part) => ({ ...part, type: typeOf(part.type) }));
    hit.qualities = weapon.qualities;
    hit.multiplier = weapon.multiplier;
    hit.attackRoll = weapon.bonuses.length > 0;
    hit.nonlethal = weapon.nonlethal;
    hit.ranged = weapon.ranged;
  }

  land(outcome: Outcome): void {
    this.hit.threat = outcome >= THREAT;
    this.hit.critical = outcome === CRITICAL;
  }

  /** `bonus` is what the attacker's state adds to weapon damage, and is multiplied with it. */
  rollDamage(multiplied: boolean, bonus: number, chance: Chance, trace?: Trace): void {
    const { rolls } = this;
    this.#roll(rolls[0]!, multiplied, bonus, chance, trace);
    for (let at = 1; at < rolls.length; at++) this.#roll(rolls[at]!, multiplied, 0, chance, trace);
  }

  #roll(roll: Roll, multiplied: boolean, bonus: number, chance: Chance, trace?: Trace): void {
    const dice = multiplied ? roll.multiplied : roll.plain;
    const total = chance.total(roll.name, dice);
    trace?.cite(multiplied ? COMMON.multipliedRoll : COMMON.damageRoll, dice.text, total);
    const added = bonus !== 0 && isWeaponType(roll.part.type) ? bonus * (multiplied ? this.hit.multiplier : 1) : 0;
    if (added !== 0) trace?.cite(COMMON.modifier, 'its damage', added);
    roll.part.amount = Math.max(0, total + added);
  }
}

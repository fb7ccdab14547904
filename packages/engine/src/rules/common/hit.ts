import type { Damage } from '../../creature/creature.ts';
import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';

/** Damage of one type, as rolled. */
export interface DamagePart {
  readonly type: DamageType;
  amount: number;
}

/** The dice behind a part, for rules that count them. */
export interface DicePart {
  readonly type: DamageType;
  readonly count: number;
  /** Sneak attack, flaming and the like, which a critical does not multiply. */
  readonly extra: boolean;
}

const NONE: readonly never[] = [];

/** Damage as it arrives, from a weapon or anything else, before any defence. */
export class Hit {
  /** At most one part of each energy type, since resistance applies once. */
  parts: readonly DamagePart[] = NONE;
  dice: readonly DicePart[] = NONE;
  /** What it overcomes damage reduction with. */
  qualities: readonly string[] = NONE;
  /** The weapon's, whether or not this hit is a critical. */
  multiplier = 2;
  /** It came from an attack roll, not from an area spell or a fall. */
  attackRoll = true;
  threat = false;
  /** A confirmed threat. */
  critical = false;
  /** The target was flat-footed or helpless. */
  surprise = false;
  nonlethal = false;
  /** The target made its save. */
  half = false;
  ranged = false;
  block = false;
  environment = false;
  /** It fills an area, which swarms feel the more. */
  area = false;
  /** It is a `heal` or `negative` event, which reaches the incorporeal and passes hardness. */
  channelled = false;
  disintegrates = false;
  /** It leaves the last hit point, as harm does. */
  spares = false;
  coupDeGrace = false;
  /** Once it has met the defences: the energies of which a ward took all. */
  warded: readonly DamageType[] = NONE;
}

/** A weapon whose damage is a flat number counts as having one die. */
export function dicePartsOf({ base, extra }: Damage): DicePart[] {
  const parts = extra.map(({ dice, type }) => ({ type, count: dice.count, extra: true }));
  return [{ type: base.type, count: Math.max(1, base.dice.count), extra: false }, ...parts];
}

export function countDice(dice: readonly DicePart[]): number {
  return dice.reduce((sum, part) => sum + part.count, 0);
}

export function totalOf(hit: Hit): number {
  let total = 0;
  for (const part of hit.parts) total += part.amount;
  return total;
}

/** Its weapon damage came to less than 1. */
export function isFeeble(hit: Hit): boolean {
  let feeble = false;
  for (const { type, amount } of hit.parts) {
    if (!isWeaponType(type)) continue;
    if (amount > 0) return false;
    feeble = true;
  }
  return feeble;
}

/** Adds to the part of that type, or starts one. Returns the part. */
export function addPart(parts: DamagePart[], type: DamageType, amount: number): DamagePart {
  const part = parts.find((it) => it.type === type) ?? { type, amount: 0 };
  if (!parts.includes(part)) parts.push(part);
  part.amount += amount;
  return part;
}

export const PHYSICAL: readonly DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

export function physicalTypes(qualities: readonly string[]): DamageType[] {
  return PHYSICAL.filter((type) => qualities.includes(type));
}

/** A sword's damage is slashing. A bite's is three types at once, so it stays plain weapon damage. */
export function weaponTypeOf(qualities: readonly string[]): DamageType {
  const [only, other] = physicalTypes(qualities);
  return only && !other ? only : 'weapon';
}

import type { Weapon } from '../../creature/creature.ts';
import { isWeaponType } from '../../creature/damage-types.ts';
import { weaponTypeOf, type Hit } from '../common/hit.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import type { Row } from './event.ts';
import { checkSplit } from './split.ts';

export function isAllEnergy({ parts }: Hit): boolean {
  for (const { type } of parts) if (isWeaponType(type)) return false;
  return true;
}

/** The attack of `Source` whose own damage is this energy, such as a shocking touch. */
export function attackDealing(hit: Hit, row: Row): Weapon | undefined {
  return row
    .attacksOfSource()
    .find(({ bonuses, damage }) => bonuses.length > 0 && hit.parts.some(({ type }) => type === damage.base.type));
}

/** Gives an attack roll what the attack of `Source` is made of, as far as that matters to the creature. */
export function addSourceQualities(hit: Hit, row: Row, target: Modifiers): void {
  const { heeded } = target;
  if (row.dice && heeded.length === 0) return;
  const weapons = row.attacksOfSource();
  // Most hits come from one plain weapon, and say their own dice.
  if (row.dice && weapons.length === 1 && !heedsAny(heeded, weapons[0]!)) return;
  lendQualities(hit, row, target);
}

function heedsAny(heeded: readonly string[], { qualities }: Weapon): boolean {
  for (const quality of qualities) if (heeded.includes(quality)) return true;
  return false;
}

function lendQualities(hit: Hit, row: Row, target: Modifiers): void {
  const { creature, heeded } = target;
  const isNew = (quality: string) => heeded.includes(quality) && !hit.qualities.includes(quality);
  const exceeds = (one: Weapon, other: Weapon) =>
    one.qualities.some((it) => isNew(it) && !other.qualities.includes(it));
  const weapon = isAllEnergy(hit)
    ? attackDealing(hit, row)
    : row.weapon((usual, other) => exceeds(usual, other) || exceeds(other, usual));
  if (!weapon) return;
  if (weapon.qualities.some(isNew)) {
    hit.qualities = [...hit.qualities, ...weapon.qualities.filter(isNew)];
    const type = weaponTypeOf(hit.qualities);
    if (creature.defences.vulnerable.has(type))
      hit.parts = hit.parts.map((part) => (part.type === 'weapon' ? { ...part, type } : part));
  }
  if (row.dice || row.parts) return;
  checkSplit('Source', weapon.damage.base.type, hit, row, target);
  for (const { type } of weapon.damage.extra) checkSplit('Source', type, hit, row, target);
}

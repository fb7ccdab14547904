import type { Hit } from '../common/hit.ts';
import { damageSignature } from '../common/signature.ts';
import { ROUNDS_A_MINUTE } from '../conditions.ts';
import type { ArmorBody } from './body.ts';
import { multiplies, woundsAsCritical } from './damage.ts';
import type { ArmorPools } from './pools.ts';

/** Stands for any duration that outlasts the question. */
const LASTING = 10_000;

export function state(pools: ArmorPools): number[] {
  return [
    pools.hp,
    pools.wounds,
    pools.temp,
    pools.tempWounds,
    pools.bleed,
    pools.bleedClock,
    pools.dazed,
    pools.stunned,
    pools.knockout,
    pools.armorHp,
    pools.blockHp,
    +pools.seared,
  ];
}

export function forget(pools: ArmorPools, { creature }: ArmorBody, rounds: number, acts: boolean): void {
  // Daze only costs turns, and a stun costs the same ones.
  if (!acts || pools.dazed <= pools.stunned) pools.dazed = 0;
  if (pools.stunned > rounds) pools.stunned = LASTING;
  if (pools.knockout > rounds) pools.knockout = LASTING;
  if (pools.bleedClock + rounds < ROUNDS_A_MINUTE) pools.bleed = pools.bleedClock = 0;
  if (!creature.armorBonus) pools.armorHp = 0;
}

export function signature(pools: ArmorPools, body: ArmorBody, hit: Hit): string {
  const { creature } = body;
  const meetsGear = (creature.block ?? creature.armor) && !multiplies(pools, body, hit);
  return (
    damageSignature(hit, creature, body.raiseBelow) +
    (meetsGear ? JSON.stringify([hit.parts, hit.qualities, hit.ranged, hit.surprise]) : '') +
    (woundsAsCritical(pools, body, hit) ? JSON.stringify([hit.dice, hit.qualities, hit.multiplier]) : '')
  );
}

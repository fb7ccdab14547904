import { ROUNDS_A_MINUTE } from '../../creature/time.ts';
import type { Hit } from '../common/hit.ts';
import { healsEachRound } from '../common/natural-healing.ts';
import type { SolverHints } from '../hints.ts';
import type { ArmorBody } from './body.ts';
import { takeHit } from './damage.ts';
import { loseHitPoints } from './hit-points.ts';
import { ArmorPools, exhaustedAt, fatiguedAt } from './pools.ts';
import { roundsToBleedOut } from './turn.ts';

/** Stands for any duration that outlasts the question. */
const LASTING = 10_000;
const DEEP = 1_000_000_000;

function forget(pools: ArmorPools, { creature, holdsOffDeath }: ArmorBody, rounds: number, acts: boolean): void {
  if (pools.knockout > rounds) pools.knockout = LASTING;
  if (!creature.armorBonus) pools.armorHp = 0;
  if (pools.bleedClock + rounds < ROUNDS_A_MINUTE) pools.bleed = pools.bleedClock = 0;
  // Only regeneration stops bleeding, so a shock need only outlast the creature.
  const left = pools.bleed > 0 && !holdsOffDeath ? Math.min(rounds, roundsToBleedOut(pools) - 1) : rounds;
  if (pools.dazed > left) pools.dazed = LASTING;
  if (pools.stunned > left) pools.stunned = LASTING;
  // Daze only costs turns, and a stun costs the same ones.
  if (!acts || pools.dazed <= pools.stunned) pools.dazed = 0;
}

/** What the hit takes from pools too deep to run out, with an item to block it and without. */
function signature({ knockout, stunned, modifiers }: ArmorPools, body: ArmorBody, hit: Hit): string {
  const armorHp = body.creature.armorBonus ? DEEP : 0;
  return [0, DEEP]
    .map((blockHp) => {
      const pools = Object.assign(new ArmorPools(body), {
        hp: DEEP,
        wounds: DEEP,
        armorHp,
        blockHp,
        knockout,
        stunned,
        modifiers,
      });
      takeHit(pools, body, hit);
      return [
        DEEP - pools.hp,
        DEEP - pools.wounds,
        armorHp - pools.armorHp,
        blockHp - pools.blockHp,
        pools.regenerationStopped,
      ].join();
    })
    .join();
}

function cushion({ hp, maxHp, armorHp, blockHp }: ArmorPools, body: ArmorBody): number {
  if (!body.hasCon || body.paysCombatFee || armorHp + blockHp > 0) return -1;
  return hp - 1 - (hp > fatiguedAt(maxHp) ? fatiguedAt(maxHp) : hp > exhaustedAt(maxHp) ? exhaustedAt(maxHp) : 0);
}

export const ARMOR_HINTS: SolverHints<ArmorBody, ArmorPools> = {
  roundsLyingStill: (pools, { creature }) =>
    healsEachRound(creature) ? 0 : Math.min(pools.knockout, pools.bleed > 0 ? roundsToBleedOut(pools) : Infinity),
  cushion,
  wear: loseHitPoints,
  // Damage works on the first half, and wounds on the second.
  state: (pools) => [pools.hp, pools.temp, pools.knockout, pools.armorHp, pools.blockHp, +pools.regenerationStopped],
  separateState: (pools) => [pools.wounds, pools.tempWounds, pools.bleed, pools.bleedClock, pools.dazed, pools.stunned],
  inseparable: (body) => body.holdsOffDeath,
  forget,
  signature,
};

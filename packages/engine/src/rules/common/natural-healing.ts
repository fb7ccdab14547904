import type { Creature } from '../../creature/creature.ts';
import type { Trace } from '../trace.ts';
import { isImmune } from './defences.ts';
import type { Hit } from './hit.ts';
import type { Pools } from './pools.ts';
import { COMMON } from './wording.ts';

export type Rest = 'sleep' | 'bed' | 'interrupted';

export function gainsFromRest(creature: Creature): boolean {
  return creature.kind === 'living' || (creature.kind === 'undead' && creature.cells.int !== null);
}

export function healsEachRound(creature: Creature): boolean {
  return creature.fastHealing > 0 || creature.regeneration !== undefined;
}

export function stopsRegeneration(creature: Creature, hit: Hit): boolean {
  const stoppedBy = creature.regeneration?.stoppedBy;
  return (
    stoppedBy !== undefined &&
    (hit.qualities.some((quality) => stoppedBy.includes(quality)) ||
      hit.parts.some(
        ({ type, amount }) => amount > 0 && stoppedBy.includes(type) && !isImmune(creature, type, hit.qualities),
      ))
  );
}

/** Call it for a hit that dealt damage. */
export function stopRegeneration(pools: Pools, creature: Creature, hit: Hit, trace?: Trace): void {
  if (creature.regeneration === undefined || pools.regenerationStopped) return;
  pools.regenerationStopped = stopsRegeneration(creature, hit);
  if (pools.regenerationStopped) trace?.cite(COMMON.regenerationStopped);
}

/** What fast healing and regeneration give over some rounds, in the first of which regeneration may be stopped. */
export function healingOver(pools: Pools, creature: Creature, rounds: number, trace?: Trace): number {
  const regenerating = pools.regenerationStopped ? rounds - 1 : rounds;
  if (pools.regenerationStopped) {
    pools.regenerationStopped = false;
    trace?.cite(COMMON.missedRegeneration);
  }
  return creature.fastHealing * rounds + (creature.regeneration?.amount ?? 0) * regenerating;
}

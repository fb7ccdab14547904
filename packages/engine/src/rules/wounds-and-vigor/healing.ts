import { levelFor } from '../../creature/level.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { conHealedByRest } from '../common/constitution.ts';
import { afterSave, getThrough, isImmune } from '../common/defences.ts';
import { energyHit, type Channelled } from '../common/life-energy.ts';
import { gainsFromRest, type Rest } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { restoreCon, wake } from './constitution.ts';
import { drainWounds, loseVigorOnly } from './damage.ts';
import { hasFatalConLoss, isDead, maxVigor, maxWounds, threshold, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

export function regainVigor(pools: VigorPools, body: VigorBody, points: number): number {
  const gained = Math.min(points, maxVigor(pools, body) - pools.vigor);
  pools.vigor += gained;
  return gained;
}

function regainWounds(pools: VigorPools, body: VigorBody, points: number): number {
  const gained = Math.min(points, maxWounds(pools, body) - pools.wounds);
  pools.wounds += gained;
  return gained;
}

export function heal(
  pools: VigorPools,
  body: VigorBody,
  pool: 'vigor' | 'wounds',
  points: number,
  trace?: Trace,
): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  const gained = pool === 'vigor' ? regainVigor(pools, body, points) : regainWounds(pools, body, points);
  trace?.cite(WV.healed, pool, gained, points - gained);
  if (pool === 'wounds') wake(pools, gained, trace);
  if (points > 0) stanch(pools, trace);
}

export function stanch(pools: VigorPools, trace?: Trace): void {
  if (pools.bleed === 0) return;
  pools.bleed = 0;
  trace?.cite(WV.stanched);
}

/** Regeneration closes a wound each round, until the creature is no longer wounded. */
export function knit(pools: VigorPools, body: VigorBody, rounds: number, trace?: Trace): void {
  const gained = regainWounds(pools, body, Math.min(rounds, woundsToKnit(pools, body)));
  if (gained > 0) trace?.cite(COMMON.knitted, gained);
  wake(pools, gained, trace);
}

export function woundsToKnit(pools: VigorPools, body: VigorBody): number {
  if (!body.holdsOffDeath) return 0;
  return Math.max(0, Math.min(threshold(pools, body) + 1, maxWounds(pools, body)) - pools.wounds);
}

export function drain(pools: VigorPools, body: VigorBody, channelled: Channelled, trace?: Trace): void {
  const { points, atWounds, spell } = channelled;
  const hit = energyHit(channelled);
  const { type } = hit.parts[0]!;
  if (!atWounds) return loseVigorOnly(pools, getThrough(hit, pools, 0, 0, trace).total, WV.negativeVigor, trace);
  if (isImmune(pools.modifiers.creature, type, hit.qualities)) return trace?.cite(COMMON.immune, type, points);
  if (hit.half) trace?.cite(COMMON.save, points, afterSave(points, hit));
  drainWounds(pools, body, afterSave(points, hit), spell !== undefined, trace);
}

export function rest(pools: VigorPools, body: VigorBody, days: number, kind: Rest, trace?: Trace): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  if (!gainsFromRest(body.creature)) return trace?.cite(COMMON.noRest);
  if (kind === 'interrupted') return trace?.cite(WV.interrupted);
  if (days === 0) return;
  const bed = kind === 'bed';
  const woundsADay = bed ? Math.max(1, Math.floor(levelFor(body.creature, 'bed rest') / 2)) : 1;
  const vigor = regainVigor(pools, body, Infinity);
  knit(pools, body, Infinity, trace);
  const wounds = regainWounds(pools, body, woundsADay * days);
  trace?.cite(WV.rested, vigor, wounds);
  wake(pools, wounds, trace);
  if (pools.conDamage > 0) restoreCon(pools, body, 'damage', conHealedByRest(bed) * days, trace);
}

/** The one way back from death: whatever else killed the creature is lifted, and `set` then gives its wounds. */
export function clearFatalLoss(pools: VigorPools, body: VigorBody): void {
  if (hasFatalConLoss(pools, body) || maxWounds(pools, body) <= 0) {
    pools.conDamage = 0;
    pools.conDrain = 0;
  }
  if (isDrainedOfLife(pools, body)) pools.negativeLevels = 0;
}

import { levelFor } from '../../creature/level.ts';
import { CON_LOSSES, type ConLoss } from '../common/constitution.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { isDead, maxVigor, maxWounds, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

/** Regaining any wound point wakes the unconscious. */
export function wake(pools: VigorPools, woundsRegained: number, trace?: Trace): void {
  if (!pools.unconscious || woundsRegained <= 0) return;
  pools.unconscious = false;
  trace?.cite(WV.wakes);
}

/** Current wounds move with the maximum. Returns by how much. */
function shiftCon(
  pools: VigorPools,
  body: VigorBody,
  key: (typeof CON_LOSSES)[ConLoss] | 'conBonus',
  points: number,
): number {
  const before = maxWounds(pools, body);
  pools[key] = Math.max(0, pools[key] + points);
  const wounds = maxWounds(pools, body) - before;
  pools.wounds += wounds;
  return wounds;
}

function hasConToChange(pools: VigorPools, body: VigorBody, trace?: Trace): boolean {
  if (isDead(pools, body)) trace?.cite(COMMON.dead);
  else if (!body.hasCon) trace?.cite(WV.noCon);
  else return true;
  return false;
}

export function loseCon(pools: VigorPools, body: VigorBody, loss: ConLoss, points: number, trace?: Trace): void {
  if (!hasConToChange(pools, body, trace)) return;
  const wounds = shiftCon(pools, body, CON_LOSSES[loss], points);
  trace?.cite(loss === 'damage' ? WV.conDamage : WV.conDrain, -wounds);
}

export function restoreCon(pools: VigorPools, body: VigorBody, loss: ConLoss, points: number, trace?: Trace): void {
  if (!hasConToChange(pools, body, trace)) return;
  const restored = Math.min(points, pools[CON_LOSSES[loss]]);
  const wounds = shiftCon(pools, body, CON_LOSSES[loss], -restored);
  trace?.cite(WV.restored, loss, restored, wounds);
  wake(pools, wounds, trace);
}

/** Negative `points` take a bonus back. */
export function boostCon(pools: VigorPools, body: VigorBody, points: number, trace?: Trace): void {
  if (!hasConToChange(pools, body, trace)) return;
  const wounds = shiftCon(pools, body, 'conBonus', points);
  trace?.cite(WV.conBonus, wounds, wounds / 2);
}

/** Negative `levels` lift them. */
export function drainLevels(pools: VigorPools, body: VigorBody, levels: number, trace?: Trace): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  if (body.creature.kind !== 'living') return trace?.cite(WV.noLevelsToDrain);
  if (levels > 0) levelFor(body.creature, 'a negative level');
  const before = maxVigor(pools, body);
  pools.negativeLevels = Math.max(0, pools.negativeLevels + levels);
  const vigor = maxVigor(pools, body) - before;
  pools.vigor = Math.max(0, pools.vigor + vigor);
  trace?.cite(WV.negativeLevels, pools.negativeLevels, vigor);
}

import { CON_LOSSES, type ConLoss } from '../common/constitution.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { maxVigor, maxWounds, type VigorPools } from './pools.ts';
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

export function loseCon(pools: VigorPools, body: VigorBody, loss: ConLoss, points: number, trace?: Trace): void {
  const wounds = shiftCon(pools, body, CON_LOSSES[loss], points);
  trace?.cite(loss === 'damage' ? WV.conDamage : WV.conDrain, -wounds);
}

export function restoreCon(pools: VigorPools, body: VigorBody, loss: ConLoss, points: number, trace?: Trace): void {
  if (!body.hasCon) return trace?.cite(COMMON.noCon);
  if (pools[CON_LOSSES[loss]] === 0) return trace?.cite(WV.nothingToLift, loss);
  const restored = Math.min(points, pools[CON_LOSSES[loss]]);
  const wounds = shiftCon(pools, body, CON_LOSSES[loss], -restored);
  trace?.cite(WV.restored, loss, restored, wounds);
  wake(pools, wounds, trace);
}

export function shiftConBonus(pools: VigorPools, body: VigorBody, points: number, trace?: Trace): void {
  if (!body.hasCon) return trace?.cite(COMMON.noCon);
  const wounds = shiftCon(pools, body, 'conBonus', points);
  trace?.cite(WV.conBonus, wounds, wounds / 2);
}

export function shiftLevels(pools: VigorPools, body: VigorBody, levels: number, trace?: Trace): void {
  const before = maxVigor(pools, body);
  pools.negativeLevels = Math.max(0, pools.negativeLevels + levels);
  const vigor = maxVigor(pools, body) - before;
  pools.vigor = Math.max(0, pools.vigor + vigor);
  trace?.cite(WV.negativeLevels, pools.negativeLevels, vigor);
}

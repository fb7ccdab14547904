import { SIZES, type Size } from '../../creature/creature.ts';
import { levelFor } from '../../creature/level.ts';
import { CON_LOSSES, type ConLoss } from '../common/constitution.ts';
import { changedHitPoints } from '../common/hit-points.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import { woundPoints, woundSize, type ArmorBody } from './body.ts';
import { canTire, knockOut, wake } from './hit-points.ts';
import { conModifierChange, isDead, type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';

export function maxHpFor(pools: ArmorPools, body: ArmorBody): number {
  const steps = conModifierChange(pools, body);
  const level = steps === 0 ? 1 : levelFor(body.creature, 'a change of Con');
  return changedHitPoints(body.maxHp, level, steps, pools.negativeLevels);
}

/** What its wound points would gain or lose at another size, Con from levelling included. */
function woundsAt(pools: ArmorPools, body: ArmorBody, growth: number): number {
  const size = woundSize(body.creature);
  return (
    woundPoints(body.con + pools.conIncrease, SIZES[SIZES.indexOf(size) + growth] ?? size) - woundPoints(body.con, size)
  );
}

/** Growing adds only temporary wounds; shrinking lowers the maximum. */
export function maxWoundsFor(pools: ArmorPools, body: ArmorBody): number {
  return body.hasCon ? Math.max(1, body.maxWounds + woundsAt(pools, body, Math.min(0, pools.growth))) : body.maxWounds;
}

/** Changes something that a maximum follows. What is left of the pool moves with it. */
export function shift(
  pools: ArmorPools,
  body: ArmorBody,
  key: (typeof CON_LOSSES)[ConLoss] | 'conBonus' | 'conIncrease' | 'negativeLevels',
  points: number,
  trace?: Trace,
): void {
  const alive = !isDead(pools, body);
  const shrunkBy = () => woundsAt(pools, body, 0) - woundsAt(pools, body, Math.min(0, pools.growth));
  const shrunkBefore = shrunkBy();
  pools[key] = Math.max(0, pools[key] + points);
  // What a Con increase would have added at its own size is waiting for it there.
  pools.shrunkWounds += shrunkBy() - shrunkBefore;
  const change = maxHpFor(pools, body) - pools.maxHp;
  const excess = -(pools.hp + change);
  pools.maxHp += change;
  pools.hp = Math.max(0, pools.hp + change);
  const wounds = maxWoundsFor(pools, body) - pools.maxWounds;
  pools.maxWounds += wounds;
  pools.wounds += wounds;
  if (key === 'negativeLevels') trace?.cite(WAR.negativeLevels, pools.negativeLevels, change);
  else trace?.cite(WAR.conChanged, change, wounds);
  if (!alive) return;
  if (key === 'conBonus' && change > 0) pools.knockoutOwed = Math.max(pools.knockoutOwed, pools.knockout);
  if (key === 'conBonus' && change < 0) {
    if (pools.hp === 0) pools.knockout = Math.max(pools.knockout, pools.knockoutOwed);
    if (pools.hp === 0 || pools.conBonus === 0) pools.knockoutOwed = 0;
  }
  if (change < 0 && pools.hp === 0) knockOut(pools, body, excess, trace);
  wake(pools, trace);
}

export function loseCon(pools: ArmorPools, body: ArmorBody, loss: ConLoss, points: number, trace?: Trace): void {
  shift(pools, body, CON_LOSSES[loss], points, trace);
}

export function shiftConBonus(pools: ArmorPools, body: ArmorBody, points: number, trace?: Trace): void {
  if (body.hasCon) shift(pools, body, 'conBonus', points, trace);
  else trace?.cite(COMMON.noCon);
}

export function shiftLevels(pools: ArmorPools, body: ArmorBody, levels: number, trace?: Trace): void {
  shift(pools, body, 'negativeLevels', levels, trace);
}

export function resize(pools: ArmorPools, body: ArmorBody, size: Size, trace?: Trace): void {
  if (!canTire(pools, body, trace)) return;
  const growth = SIZES.indexOf(size) - SIZES.indexOf(body.creature.size);
  if (growth === pools.growth) return trace?.cite(WAR.resized, 0, 0, pools.maxWounds);
  const granted = (steps: number) => woundsAt(pools, body, Math.max(0, steps)) - woundsAt(pools, body, 0);
  const { wounds, tempWounds } = pools;
  // Growing further does not give back the temporary wounds already spent.
  pools.tempWounds = growth > 0 ? Math.max(0, tempWounds + granted(growth) - granted(pools.growth)) : 0;

  pools.growth = 0;
  const ownMax = maxWoundsFor(pools, body);
  const ownWounds = Math.min(ownMax, wounds + pools.shrunkWounds);
  pools.growth = growth;
  pools.maxWounds = maxWoundsFor(pools, body);
  pools.wounds = Math.max(1, ownWounds - (ownMax - pools.maxWounds));
  pools.shrunkWounds = ownWounds - pools.wounds;
  trace?.cite(WAR.resized, pools.tempWounds - tempWounds, pools.wounds - wounds, pools.maxWounds);
}

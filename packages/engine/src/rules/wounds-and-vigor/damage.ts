import { getThrough, ignoresNonlethal, isImmuneToCriticals } from '../common/defences.ts';
import { isFeeble, type Hit } from '../common/hit.ts';
import { stopRegeneration } from '../common/natural-healing.ts';
import { spendTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { atThreshold, isDead, threshold, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

export function isCritical(pools: VigorPools, hit: Hit): boolean {
  return hit.critical && !isImmuneToCriticals(pools, hit);
}

/** Call it after any loss of wounds but one that comes of losing Con. */
export function holdOffDeath(pools: VigorPools, body: VigorBody, trace?: Trace): void {
  if (body.maxWounds === 0 && pools.wounds !== 0) {
    pools.wounds = 0;
    trace?.cite(WV.noWounds);
  }
  if (!body.holdsOffDeath || pools.wounds > 0 || pools.regenerationStopped) return;
  pools.wounds = 1;
  pools.unconscious = true;
  trace?.cite(COMMON.heldOffDeath);
}

/** Temporary vigor goes first, then vigor, then wounds. */
export function loseInOrder(pools: VigorPools, damage: number, trace?: Trace): void {
  const temp = spendTemporary(pools, damage);
  const vigor = Math.min(pools.vigor, damage - temp);
  pools.vigor -= vigor;
  pools.wounds -= damage - temp - vigor;
  trace?.cite(WV.damage, temp, vigor, damage - temp - vigor);
}

/** Damage that stops when vigor runs out. */
export function loseVigorOnly(pools: VigorPools, damage: number, why: typeof WV.nonlethal, trace?: Trace): void {
  const temp = spendTemporary(pools, damage);
  const vigor = Math.min(pools.vigor, damage - temp);
  pools.vigor -= vigor;
  trace?.cite(why, temp, vigor, damage - temp - vigor);
}

export function loseWounds(pools: VigorPools, body: VigorBody, wounds: number, trace?: Trace): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  pools.wounds -= wounds;
  trace?.cite(WV.direct, wounds);
  holdOffDeath(pools, body, trace);
}

function takeNonlethal(pools: VigorPools, damage: number, woundsIfSpent: number, trace?: Trace): void {
  if (pools.vigor + pools.temp > 0) return loseVigorOnly(pools, damage, WV.nonlethal, trace);
  pools.wounds -= woundsIfSpent;
  trace?.cite(WV.nonlethalWounds, woundsIfSpent);
}

/** Returns the damage that got through. */
export function takeHit(pools: VigorPools, body: VigorBody, hit: Hit, trace?: Trace): number {
  const { creature } = pools.modifiers;
  if (isDead(pools, body)) {
    trace?.cite(COMMON.dead);
    return 0;
  }
  const critical = isCritical(pools, hit);
  if (hit.critical && !critical) trace?.cite(COMMON.noCritical);
  const { total, weapon, lifeEnergy } = getThrough(hit, pools, 0, 0, trace);
  if (total === 0) {
    trace?.cite(critical ? WV.criticalStopped : WV.nothingThrough);
    return 0;
  }
  const woundsBefore = pools.wounds;
  const nonlethal = hit.nonlethal ? total : weapon === 1 && isFeeble(hit) ? 1 : 0;
  const lethal = total - nonlethal;
  if (nonlethal > 0) {
    if (ignoresNonlethal(creature)) trace?.cite(WV.ignoresNonlethal);
    else takeNonlethal(pools, nonlethal, critical && lethal === 0 ? hit.multiplier : 1, trace);
  }
  if (lethal > 0) {
    if (lethal > lifeEnergy) loseInOrder(pools, lethal - lifeEnergy, trace);
    if (lifeEnergy > 0) loseVigorOnly(pools, lifeEnergy, WV.negativeVigor, trace);
    if (critical) {
      pools.wounds -= hit.multiplier;
      trace?.cite(WV.critical, hit.multiplier, pools.wounds + hit.multiplier < woundsBefore);
    }
  }
  stopRegeneration(pools, creature, hit, trace);
  if (hit.disintegrates) disintegrate(pools, body, trace);
  else holdOffDeath(pools, body, trace);
  return total;
}

/** For a hit that kills at 0 hit points, once it has got through. */
function disintegrate(pools: VigorPools, body: VigorBody, trace?: Trace): void {
  const triggered = atThreshold(pools, body);
  if (triggered) pools.wounds = Math.min(pools.wounds, 0);
  trace?.cite(WV.disintegrate, triggered);
}

export function slay(pools: VigorPools, body: VigorBody, trace?: Trace): void {
  pools.wounds = 0;
  trace?.cite(COMMON.fatal);
  holdOffDeath(pools, body, trace);
}

/** `harm` is for effects that cannot kill. */
export function drainWounds(pools: VigorPools, body: VigorBody, wounds: number, harm: boolean, trace?: Trace): void {
  const lost = harm ? Math.max(0, Math.min(wounds, pools.wounds - threshold(pools, body) - 1)) : wounds;
  pools.wounds -= lost;
  trace?.cite(WV.negativeWounds, lost);
  if (lost < wounds) trace?.cite(WV.harm, wounds - lost);
  holdOffDeath(pools, body, trace);
}

import type { PendingChance, Roll } from '../../chance/chance.ts';
import { conModifier } from '../common/constitution.ts';
import { getThrough, ignoresNonlethal, isImmuneToCriticals } from '../common/defences.ts';
import { mostTaken } from '../common/hit-points.ts';
import type { Hit } from '../common/hit.ts';
import { stopRegeneration } from '../common/natural-healing.ts';
import { spendTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import type { ActionType } from '../conditions.ts';
import type { Trace } from '../trace.ts';
import { deadAt, isDying, type PlainBody, type PlainPools } from './pools.ts';
import { HP } from './wording.ts';

const STABILISE: Roll = { purpose: 'check', name: 'become stable' };
const STABLE_DC = 10;

/** Call it after any loss of hit points but one that comes of losing Con. */
function fall(pools: PlainPools, body: PlainBody, trace?: Trace): void {
  pools.stable = pools.awake = false;
  if (pools.hp > deadAt(pools, body)) return;
  pools.dead = !body.holdsOffDeath || pools.regenerationStopped;
  if (pools.dead) return;
  pools.hp = deadAt(pools, body) + 1;
  trace?.cite(HP.heldOffDeath);
}

export function loseHitPoints(pools: PlainPools, body: PlainBody, damage: number, trace?: Trace): void {
  const temp = spendTemporary(pools, damage);
  pools.hp -= damage - temp;
  trace?.cite(HP.lost, temp, damage - temp);
  if (damage > temp && pools.hp <= 0) fall(pools, body, trace);
}

export function slay(pools: PlainPools, body: PlainBody, trace?: Trace): void {
  pools.hp = deadAt(pools, body);
  trace?.cite(COMMON.fatal);
  fall(pools, body, trace);
}

function takeNonlethal(pools: PlainPools, body: PlainBody, damage: number, trace?: Trace): void {
  if (ignoresNonlethal(pools.modifiers.creature)) return trace?.cite(HP.ignoresNonlethal);
  const taken = body.creature.regeneration ? damage : Math.min(damage, Math.max(0, pools.maxHp - pools.nonlethal));
  pools.nonlethal += taken;
  trace?.cite(HP.nonlethal, taken, pools.nonlethal);
  if (taken < damage) loseHitPoints(pools, body, damage - taken, trace);
}

export function takeHit(pools: PlainPools, body: PlainBody, hit: Hit, trace?: Trace): number {
  if (pools.dead) {
    trace?.cite(COMMON.dead);
    return 0;
  }
  if (hit.critical && isImmuneToCriticals(pools, hit)) trace?.cite(COMMON.noCritical);
  const { total } = getThrough(hit, pools, 0, 0, trace);
  if (total > 0) stopRegeneration(pools, pools.modifiers.creature, hit, trace);
  if (hit.nonlethal) takeNonlethal(pools, body, total, trace);
  else loseHitPoints(pools, body, mostTaken(hit, total, pools.hp + pools.temp, COMMON.harm, trace), trace);
  if (hit.disintegrates && total > 0 && pools.hp <= 0) pools.dead = true;
  return total;
}

export function act(pools: PlainPools, body: PlainBody, action: ActionType, _: PendingChance, trace?: Trace): void {
  const costs = pools.hp <= 0 && action === 'standard';
  trace?.cite(HP.strain, costs);
  if (costs) loseHitPoints(pools, body, 1, trace);
}

/** The natural roll that makes a dying creature stable. One that bleeds has none. */
export function stableNeed(pools: PlainPools, { creature }: PlainBody): number {
  if (pools.bleed > 0) return Infinity;
  return Math.min(20, STABLE_DC - conModifier(creature.con!, pools) - pools.hp + pools.negativeLevels);
}

export function checkDying(pools: PlainPools, body: PlainBody, chance: PendingChance, trace?: Trace): void {
  if (!isDying(pools, body)) return trace?.cite(HP.notDying);
  const need = stableNeed(pools, body);
  const stable = need < Infinity && chance.check(STABILISE, need);
  pools.stable = stable === true;
  trace?.cite(HP.dyingCheck, need, stable);
  if (stable === false) loseHitPoints(pools, body, 1, trace);
}

import { getThrough, ignoresNonlethal, isImmuneToCriticals } from '../common/defences.ts';
import { mostTaken } from '../common/hit-points.ts';
import type { Hit } from '../common/hit.ts';
import { stopRegeneration } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import { FLAT_FOOTED, HELPLESS, STUNNED, UNCONSCIOUS } from '../conditions.ts';
import type { Trace } from '../trace.ts';
import type { ArmorBody } from './body.ts';
import { block, damageArmor } from './gear.ts';
import { loseHitPoints } from './hit-points.ts';
import { isDead, type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';
import { coupDeGrace, woundByDice } from './wounds.ts';

/** The unconscious are helpless, and an effect may leave a creature so or flat-footed. */
function isUnaware(pools: ArmorPools, hit: Hit): boolean {
  return (
    hit.surprise || pools.knockout > 0 || (pools.modifiers.conditions & (UNCONSCIOUS | HELPLESS | FLAT_FOOTED)) !== 0
  );
}

function isSurprise(pools: ArmorPools, hit: Hit): boolean {
  return hit.attackRoll && isUnaware(pools, hit);
}

/** A threat, confirmed or not, or surprise. Such a hit also goes round armor and blocks. */
export function multiplies(pools: ArmorPools, _: ArmorBody, hit: Hit): boolean {
  return (hit.threat || isSurprise(pools, hit)) && !hit.coupDeGrace && !isImmuneToCriticals(pools, hit);
}

function woundsAsCritical(pools: ArmorPools, body: ArmorBody, hit: Hit): boolean {
  if (hit.nonlethal) return false;
  if (!body.hasCon) return hit.attackRoll;
  return (hit.critical || isSurprise(pools, hit)) && !isImmuneToCriticals(pools, hit);
}

export function countsDice(pools: ArmorPools, body: ArmorBody, hit: Hit): boolean {
  return woundsAsCritical(pools, body, hit) || (hit.environment && !hit.nonlethal);
}

export function confirms(pools: ArmorPools, body: ArmorBody, hit: Hit): boolean {
  return body.hasCon && !hit.nonlethal && !isSurprise(pools, hit) && !isImmuneToCriticals(pools, hit);
}

/** Puts an item or the armor in the way of an ordinary hit. Returns the damage that a block stops. */
function meetGear(pools: ArmorPools, body: ArmorBody, hit: Hit, trace?: Trace): number {
  const { armor, block: item } = body.creature;
  if (hit.block && item) {
    if (pools.blockHp === 0) trace?.cite(WAR.noBlock, 'the item is destroyed');
    else if (isUnaware(pools, hit) || pools.stunned > 0 || pools.modifiers.conditions & STUNNED)
      trace?.cite(WAR.noBlock, 'it is in no state to');
    else return block(pools, item, hit, trace);
  }
  if (armor && pools.armorHp > 0 && !hit.nonlethal) damageArmor(pools, armor, hit, trace);
  return 0;
}

export function takeHit(pools: ArmorPools, body: ArmorBody, hit: Hit, trace?: Trace): number {
  if (isDead(pools, body)) trace?.cite(COMMON.dead);
  else if (hit.nonlethal && ignoresNonlethal(pools.modifiers.creature)) trace?.cite(WAR.noSubdual);
  else if (hit.coupDeGrace) coupDeGrace(pools, body, hit, trace);
  else return takeBlow(pools, body, hit, trace);
  return 0;
}

function takeBlow(pools: ArmorPools, body: ArmorBody, hit: Hit, trace?: Trace): number {
  const { creature } = pools.modifiers;
  // Both are judged before the hit knocks anyone out.
  const multiplied = multiplies(pools, body, hit);
  const critical = woundsAsCritical(pools, body, hit);
  let blocked = 0;
  if (multiplied) {
    if (isSurprise(pools, hit)) trace?.cite(WAR.surprise);
    else if (!critical || creature.armor || hit.block) trace?.cite(WAR.threat, hit.block, critical);
  } else {
    if (hit.threat || isSurprise(pools, hit)) trace?.cite(COMMON.noCritical);
    else if (hit.surprise) trace?.cite(WAR.noSurprise);
    blocked = meetGear(pools, body, hit, trace);
  }

  const { total } = getThrough(hit, pools, blocked, body.raiseBelow, trace);
  loseHitPoints(pools, body, mostTaken(hit, total, pools.hp + pools.temp, WAR.harm, trace), trace);
  if (total > 0) stopRegeneration(pools, creature, hit, trace);

  if (critical && !body.hasCon) trace?.cite(WAR.noConWounds);
  if (hit.nonlethal) trace?.cite(WAR.subdual);
  else if (critical || hit.environment) woundByDice(pools, body, hit, critical, trace);
  return total;
}

import type { PendingChance } from '../../chance/chance.ts';
import { ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { healingOver, healsEachRound } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import type { ActionType } from '../conditions.ts';
import type { Trace } from '../trace.ts';
import type { ArmorBody } from './body.ts';
import { loseHitPoints, regainHitPoints, wake } from './hit-points.ts';
import { isDead, type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';
import { spendWounds } from './wounds.ts';

const COMBAT_FEE = 1;

export function act(pools: ArmorPools, body: ArmorBody, action: ActionType, _: PendingChance, trace?: Trace): void {
  const due = body.paysCombatFee && action !== 'move' && action !== 'swift';
  trace?.cite(WAR.combatFee, body.paysCombatFee, due);
  if (due) loseHitPoints(pools, body, COMBAT_FEE, trace);
}

/** Whole minutes of blood loss that would take every wound. */
export function minutesToBleedOut(wounds: number, bleed: number): number {
  return Math.ceil(wounds / bleed);
}

export function roundsToBleedOut(pools: ArmorPools): number {
  return minutesToBleedOut(pools.wounds + pools.tempWounds, pools.bleed) * ROUNDS_A_MINUTE - pools.bleedClock;
}

export function countDown(pools: ArmorPools, rounds: number, trace?: Trace): void {
  if (pools.dazed + pools.stunned > 0) {
    pools.dazed = Math.max(0, pools.dazed - rounds);
    pools.stunned = Math.max(0, pools.stunned - rounds);
    trace?.cite(WAR.shockFades, Math.max(pools.dazed, pools.stunned));
  }
  pools.knockoutOwed = Math.max(0, pools.knockoutOwed - rounds);
  if (pools.knockout > 0) {
    pools.knockout = Math.max(0, pools.knockout - rounds);
    trace?.cite(WAR.knockoutFades, pools.knockout);
  }
}

/** Any stretch of time takes one step: only the last minute's daze can still be running at the end of it. */
function loseBlood(pools: ArmorPools, body: ArmorBody, rounds: number, trace?: Trace): void {
  const clock = pools.bleedClock + rounds;
  const minutes = Math.floor(clock / ROUNDS_A_MINUTE);
  pools.bleedClock = clock % ROUNDS_A_MINUTE;
  if (minutes === 0) return trace?.cite(WAR.bleedClock, ROUNDS_A_MINUTE - pools.bleedClock);
  const lost = spendWounds(pools, pools.bleed * minutes);
  trace?.cite(WAR.bled, pools.bleed * minutes, lost);
  const dazed = Math.min(lost, pools.bleed) - pools.bleedClock;
  if (body.rulings['bleed-dazes'] === 'off' || dazed <= pools.dazed || pools.wounds <= 0) return;
  pools.dazed = dazed;
  trace?.cite(WAR.shock, false, dazed);
}

/** Regeneration closes a wound each round, until more than half are whole. */
function woundsToKnit(pools: ArmorPools, body: ArmorBody): number {
  return body.holdsOffDeath ? Math.max(0, (pools.maxWounds >> 1) + 1 - pools.wounds) : 0;
}

function knit(pools: ArmorPools, body: ArmorBody, rounds: number, trace?: Trace): void {
  const gained = Math.min(rounds, woundsToKnit(pools, body));
  pools.wounds += gained;
  if (gained > 0) trace?.cite(COMMON.knitted, gained);
  if (pools.bleed > 0) stopBleeding(pools, trace);
}

export function stopBleeding(pools: ArmorPools, trace?: Trace): void {
  const bled = pools.bleed > 0;
  pools.bleed = 0;
  pools.bleedClock = 0;
  trace?.cite(WAR.stanched, bled);
}

export function isSettled(pools: ArmorPools, body: ArmorBody): boolean {
  const changes =
    pools.dazed + pools.stunned + pools.knockout + pools.knockoutOwed + pools.bleed + woundsToKnit(pools, body) > 0 ||
    ((pools.regenerationStopped || pools.hp < pools.maxHp) && healsEachRound(pools.modifiers.creature));
  return !changes || isDead(pools, body);
}

export function pass(pools: ArmorPools, body: ArmorBody, rounds: number, trace?: Trace): void {
  if (isSettled(pools, body)) return;
  if (body.holdsOffDeath && pools.regenerationStopped && rounds > 1) {
    // It may yet bleed to death in the round that regeneration misses.
    pass(pools, body, 1, trace);
    return pass(pools, body, rounds - 1, trace);
  }
  if (body.holdsOffDeath && !pools.regenerationStopped) knit(pools, body, rounds, trace);
  const { creature } = pools.modifiers;
  const lived = pools.bleed > 0 ? Math.min(rounds, roundsToBleedOut(pools)) : rounds;
  countDown(pools, lived, trace);
  if (healsEachRound(creature)) {
    const gained = regainHitPoints(pools, healingOver(pools, creature, lived, trace));
    if (gained > 0) trace?.cite(WAR.fastHealing, gained);
    wake(pools, trace);
  }
  if (pools.bleed > 0) loseBlood(pools, body, lived, trace);
}

import { ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { spendTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import type { ArmorBody } from './body.ts';
import { exhaustedAt, fatiguedAt, isDead, type ArmorPools } from './pools.ts';
import { WAR } from './wording.ts';

const ROUNDS_OUT_AT_EXACTLY_ZERO = 5;

/** Call it when hit points have fallen to 0, or were there already. */
export function knockOut(pools: ArmorPools, body: ArmorBody, excess: number, trace?: Trace): void {
  if (!body.hasCon) return trace?.cite(WAR.noConAtZero, body.destroyedAtZero);
  const wasOut = pools.knockout > 0;
  const rounds = excess > 0 || wasOut ? excess * ROUNDS_A_MINUTE : ROUNDS_OUT_AT_EXACTLY_ZERO;
  pools.knockout += rounds;
  trace?.cite(WAR.knockout, rounds, wasOut);
}

export function loseHitPoints(pools: ArmorPools, body: ArmorBody, damage: number, trace?: Trace): void {
  const temp = spendTemporary(pools, damage);
  const lost = Math.min(pools.hp, damage - temp);
  pools.hp -= lost;
  trace?.cite(WAR.hitPoints, temp, lost);
  if (pools.hp === 0 && damage > temp) knockOut(pools, body, damage - temp - lost, trace);
}

/** Call it after hit points may have risen. */
export function wake(pools: ArmorPools, trace?: Trace): void {
  if (pools.knockout === 0 || pools.hp === 0) return;
  pools.knockout = 0;
  trace?.cite(WAR.wakes);
}

export function regainHitPoints(pools: ArmorPools, points: number): number {
  const gained = Math.min(points, pools.maxHp - pools.hp);
  pools.hp += gained;
  return gained;
}

/** False, with the reason cited, for the dead and for creatures without Con. */
export function canTire(pools: ArmorPools, body: ArmorBody, trace?: Trace): boolean {
  if (isDead(pools, body)) trace?.cite(COMMON.dead);
  else if (!body.hasCon) trace?.cite(WAR.noCon);
  else return true;
  return false;
}

export function exert(pools: ArmorPools, body: ArmorBody, to: 'fatigued' | 'exhausted', trace?: Trace): void {
  if (!canTire(pools, body, trace)) return;
  const lost = Math.max(0, pools.hp - (to === 'fatigued' ? fatiguedAt(pools.maxHp) : exhaustedAt(pools.maxHp)));
  pools.hp -= lost;
  trace?.cite(WAR.exertion, lost);
  if (lost > 0 && pools.hp === 0) knockOut(pools, body, 0, trace);
}

export function giveCondition(
  pools: ArmorPools,
  body: ArmorBody,
  condition: 'fatigued' | 'exhausted' | 'diseased',
  trace?: Trace,
): void {
  if (!canTire(pools, body, trace)) return;
  if (pools.modifiers.creature.defences.immune.has(condition)) return trace?.cite(COMMON.immuneTo, condition);
  pools[condition] = true;
  trace?.cite(condition === 'diseased' ? WAR.disease : WAR.magicalFatigue);
}

export function cast(pools: ArmorPools, body: ArmorBody, cost: number, trace?: Trace): void {
  if (!canTire(pools, body, trace)) return;
  const tiring = body.rulings['spell-fatigue'] !== 'off';
  trace?.cite(WAR.spellFatigue, tiring, cost);
  if (tiring && cost > 0) loseHitPoints(pools, body, cost, trace);
}

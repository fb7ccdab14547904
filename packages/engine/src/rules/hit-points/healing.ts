import { levelFor } from '../../creature/level.ts';
import { ROUNDS_AN_HOUR } from '../../creature/time.ts';
import { CON_LOSSES, conHealedByRest, type ConLoss } from '../common/constitution.ts';
import { gainsFromRest, healingOver, healsEachRound, type Rest } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import { loseHitPoints } from './damage.ts';
import { deadAt, hasFatalLoss, maxHpFor, type PlainBody, type PlainPools } from './pools.ts';
import { HP } from './wording.ts';

const HOURS_OF_REST = { sleep: 8, interrupted: 8, bed: 24 };

export function firstAid(pools: PlainPools, trace?: Trace): void {
  if (pools.bleed > 0) {
    pools.bleed = 0;
    trace?.cite(HP.stanched);
  }
  if (pools.hp >= 0 || pools.stable) return;
  pools.stable = true;
  trace?.cite(HP.stable);
}

function healNonlethal(pools: PlainPools, points: number, trace?: Trace): void {
  const healed = Math.min(points, pools.nonlethal);
  pools.nonlethal -= healed;
  if (pools.nonlethal === 0) pools.nonlethalClock = 0;
  if (healed > 0) trace?.cite(HP.nonlethalHealed, healed);
}

function regain(pools: PlainPools, points: number): number {
  const gained = Math.min(points, pools.maxHp - pools.hp);
  pools.hp += gained;
  if (pools.hp >= 0) pools.stable = pools.awake = false;
  return gained;
}

export function cure(pools: PlainPools, points: number, trace?: Trace): void {
  const gained = regain(pools, points);
  trace?.cite(HP.healed, gained, points - gained);
  healNonlethal(pools, points, trace);
  if (points > 0) firstAid(pools, trace);
}

/** Changes something that the maximum follows. What is left moves with it. */
export function shift(
  pools: PlainPools,
  body: PlainBody,
  key: (typeof CON_LOSSES)[ConLoss] | 'conBonus' | 'negativeLevels',
  points: number,
  trace?: Trace,
): void {
  if (key !== 'negativeLevels' && body.creature.con === null) return trace?.cite(COMMON.noCon);
  pools[key] = Math.max(0, pools[key] + points);
  const change = maxHpFor(pools, body) - pools.maxHp;
  pools.maxHp += change;
  pools.hp += change;
  if (change < 0 || pools.hp >= 0) pools.stable = pools.awake = false;
  pools.dead ||= pools.hp <= deadAt(pools, body) || hasFatalLoss(pools, body);
  trace?.cite(HP.shifted, change);
}

export function restore(pools: PlainPools, body: PlainBody, loss: ConLoss, points: number, trace?: Trace): void {
  if (pools[CON_LOSSES[loss]] === 0) trace?.cite(HP.nothingToLift, loss);
  else shift(pools, body, CON_LOSSES[loss], -points, trace);
}

export function isSettled(pools: PlainPools): boolean {
  const heals = healsEachRound(pools.modifiers.creature) && (pools.regenerationStopped || pools.hp < pools.maxHp);
  return pools.dead || !(heals || pools.bleed + pools.nonlethal > 0);
}

function healByTheHour(pools: PlainPools, { creature }: PlainBody, rounds: number, trace?: Trace): void {
  if (pools.nonlethal === 0) return;
  const clock = pools.nonlethalClock + rounds;
  pools.nonlethalClock = clock % ROUNDS_AN_HOUR;
  healNonlethal(pools, Math.floor(clock / ROUNDS_AN_HOUR) * Math.max(1, Math.floor(creature.level ?? 1)), trace);
}

export function pass(pools: PlainPools, body: PlainBody, rounds: number, trace?: Trace): void {
  if (isSettled(pools)) return;
  const { creature } = pools.modifiers;
  if (healsEachRound(creature)) {
    const points = healingOver(pools, creature, rounds, trace);
    const gained = regain(pools, points);
    if (gained > 0) trace?.cite(HP.fastHealing, gained);
    healNonlethal(pools, points, trace);
    if (points > 0) firstAid(pools, trace);
  } else if (pools.bleed > 0) {
    rounds = Math.min(rounds, Math.ceil((pools.temp + pools.hp - deadAt(pools, body)) / pools.bleed));
    trace?.cite(HP.bled, pools.bleed * rounds);
    loseHitPoints(pools, body, pools.bleed * rounds, trace);
  }
  healByTheHour(pools, body, rounds, trace);
}

export function rest(pools: PlainPools, body: PlainBody, nights: number, kind: Rest, trace?: Trace): void {
  if (pools.dead) return trace?.cite(COMMON.dead);
  if (nights === 0) return;
  pass(pools, body, nights * HOURS_OF_REST[kind] * ROUNDS_AN_HOUR, trace);
  if (!gainsFromRest(body.creature)) return trace?.cite(COMMON.noRest);
  if (kind === 'interrupted') return trace?.cite(HP.interrupted);
  const level = pools.hp < pools.maxHp ? Math.max(1, Math.floor(levelFor(body.creature, 'rest'))) : 0;
  const gained = regain(pools, level * nights * (kind === 'bed' ? 2 : 1));
  trace?.cite(HP.rested, gained);
  if (pools.conDamage > 0) shift(pools, body, 'conDamage', -conHealedByRest(kind === 'bed') * nights, trace);
}

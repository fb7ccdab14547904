import type { Effect } from '../../creature/effect.ts';
import { refuse } from '../../input/refusal.ts';
import type { Pools } from '../common/pools.ts';
import { endTemporary, grantsLeft, grantTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { appended } from './appended.ts';
import { sharedModifiers } from './modifiers.ts';
import type { RunningEffect } from './running.ts';
import { recharge } from './uses.ts';
import { EFFECT } from './wording.ts';

/** More at once is a mistake in the log, and would make every round slow. */
const MOST_EFFECTS = 50;

/** Replaces the list and changes no pool, as when it is carried forward. */
export function holdEffects(pools: Pools, body: Body, effects: readonly RunningEffect[]): void {
  if (effects.length > MOST_EFFECTS)
    refuse('The number of effects', effects.length, `at most ${MOST_EFFECTS} on one creature`, { code: 'too-large' });
  pools.effects = effects;
  pools.modifiers = sharedModifiers(body.unaffected, effects);
}

function changeEffects(pools: Pools, body: Body, effects: readonly RunningEffect[], trace?: Trace): void {
  const before = pools.modifiers.conBonus;
  holdEffects(pools, body, effects);
  const gained = pools.modifiers.conBonus - before;
  if (gained !== 0) body.rules.shiftConBonus(pools, body, gained, trace);
}

/** An immunity stops an effect that is nothing but conditions which it lists. */
export function isImmuneToEffect({ modifiers }: Pools, { changes }: Effect): boolean {
  const { conditions, bonuses, defences, temp, fastHealing, extraAttack } = changes;
  return (
    conditions.length > 0 &&
    conditions.every((it) => modifiers.creature.defences.immune.has(it)) &&
    bonuses.length + defences.length + temp + fastHealing === 0 &&
    !extraAttack
  );
}

/** It keeps its first spelling, and its identity where it can, since modifiers are remembered by that. */
function renewed(old: Effect, again: Effect): Effect {
  if (!again.written) return old;
  return again.name === old.name ? again : { ...again, name: old.name };
}

function citeImmunities({ modifiers }: Pools, { changes }: Effect, trace?: Trace): void {
  for (const it of changes.conditions) if (modifiers.creature.defences.immune.has(it)) trace?.cite(COMMON.immuneTo, it);
}

/** How long an effect lasts after a save for half. */
export function halvedRounds(rounds: number): number {
  return Math.max(1, Math.floor(rounds / 2));
}

export function startEffect(pools: Pools, body: Body, started: RunningEffect, trace?: Trace): void {
  if (body.rules.conditions(pools, body) & DEAD) return trace?.cite(EFFECT.dead);
  if (isImmuneToEffect(pools, started.effect)) return citeImmunities(pools, started.effect, trace);

  const same = pools.effects.find(({ effect }) => effect.key === started.effect.key);
  const effect = same ? renewed(same.effect, started.effect) : started.effect;
  const running = same ? { ...(roundsToEnd(same) > roundsToEnd(started) ? same : started), effect } : started;
  trace?.cite(same ? EFFECT.renewed : EFFECT.started, running);
  citeImmunities(pools, effect, trace);
  const effects = same ? pools.effects.map((it) => (it === same ? running : it)) : appended(pools.effects, running);
  changeEffects(pools, body, effects, trace);
  const { temp } = started.effect.changes;
  if (temp > 0) grantTemporary(pools, effect.name, temp, COMMON.temporary, trace);
}

/** Ends those that `ends` picks, and says whether there were any. They end on the dead too, who may yet be raised. */
export function endEffects(
  pools: Pools,
  body: Body,
  ends: (running: RunningEffect) => boolean,
  trace?: Trace,
): boolean {
  if (!pools.effects.some(ends)) return false;
  for (const { effect } of pools.effects.filter(ends)) {
    trace?.cite(EFFECT.ended, effect.name);
    if (grantsLeft(pools).some(({ source }) => source === effect.name)) endTemporary(pools, effect.name, trace);
  }
  const left = pools.effects.filter((it) => !ends(it));
  changeEffects(pools, body, left, trace);
  return true;
}

/** One that began in a turn has the round after its last as well, unless that turn comes first. */
function roundsToEnd({ rounds, turnOf }: RunningEffect): number {
  return turnOf.length > 0 ? rounds + 1 : rounds;
}

function soonestEnd({ effects }: Pools): number {
  let soonest = Infinity;
  for (const running of effects) soonest = Math.min(soonest, roundsToEnd(running));
  return soonest;
}

export function ageEffects(pools: Pools, body: Body, rounds: number, trace?: Trace): void {
  if (pools.effects.length === 0) return;
  if (soonestEnd(pools) <= rounds) endEffects(pools, body, (it) => roundsToEnd(it) <= rounds, trace);
  pools.effects = pools.effects.map((it) => ({
    effect: it.effect,
    rounds: it.rounds - rounds,
    turnOf: it.turnOf,
    source: it.source,
  }));
}

/** Call it for every creature when the turn of `names` begins. */
export function beginTurn(pools: Pools, body: Body, names: readonly string[], trace?: Trace): void {
  if (pools.effects.length === 0) return;
  endEffects(pools, body, (it) => it.rounds === 0 && it.turnOf.some((name) => names.includes(name)), trace);
}

/** Time passing would change nothing. */
export function isSettled(pools: Pools, body: Body): boolean {
  const { effects, spent } = pools;
  const countsDown = effects.some(({ rounds }) => rounds < Infinity) || spent.some((it) => it.recharge > 0);
  return !countsDown && body.rules.isSettled(pools, body);
}

/** Ends some rounds. The rule set's own passing of time is run afresh from each moment that an effect ends. */
export function passTime(pools: Pools, body: Body, rounds: number, trace?: Trace): void {
  const { rules } = body;
  if (pools.spent.length > 0) recharge(pools, rounds, trace);
  while (rounds > 0 && pools.effects.length > 0) {
    const step = Math.min(rounds, soonestEnd(pools));
    rules.pass(pools, body, step, trace);
    ageEffects(pools, body, step, trace);
    rounds -= step;
  }
  if (rounds > 0) rules.pass(pools, body, rounds, trace);
  else if (trace && pools.effects.some((it) => it.rounds < Infinity) && !(rules.conditions(pools, body) & DEAD))
    trace.cite(EFFECT.left, pools.effects);
}

import { isListed } from '../../creature/effect.ts';
import type { Pools } from '../common/pools.ts';
import { DEAD } from '../conditions.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { endEffects, react, roundsToEnd } from './effects.ts';
import { running, type Moment, type RunningEffect } from './running.ts';
import { recharge } from './uses.ts';
import { EFFECT } from './wording.ts';

function soonestEnd({ effects }: Pools): number {
  let soonest = Infinity;
  for (const it of effects) soonest = Math.min(soonest, roundsToEnd(it));
  return soonest;
}

function age(pools: Pools, body: Body, rounds: number, trace?: Trace): void {
  for (const hooks of pools.modifiers.hooks) hooks.ages?.({ pools, body }, rounds, trace);
  pools.effects = pools.effects.map((it) => running(it.effect, it.rounds - rounds, it.source, it, it.tally));
  endEffects(pools, body, (it) => roundsToEnd(it) <= 0, trace);
}

/** For time that the rule set sees to by itself, as it does a night's rest. */
export function ageEffects(pools: Pools, body: Body, rounds: number, trace?: Trace): void {
  for (let step; rounds > 0 && pools.effects.length > 0; rounds -= step)
    age(pools, body, (step = Math.min(rounds, soonestEnd(pools))), trace);
}

/**
 * Call it for every creature when a turn begins. An effect ends at the count where it began, though its maker has died
 * or moved. `isToCome` says who has yet to act at this turn's own count.
 */
export function beginTurn(
  pools: Pools,
  body: Body,
  now: Moment,
  isToCome: (name: string) => boolean,
  trace?: Trace,
): void {
  const isReached = ({ count, turnOf }: RunningEffect) => {
    if (count === undefined) return turnOf.some((name) => now.turnOf.includes(name));
    return now.count === count ? !turnOf.some(isToCome) : (now.count ?? -Infinity) < count;
  };
  if (pools.effects.length > 0) endEffects(pools, body, (it) => it.rounds === 0 && isReached(it), trace);
}

/** Time passing would change nothing. */
export function isSettled(pools: Pools, body: Body): boolean {
  const { effects, spent, modifiers } = pools;
  const timed =
    effects.length > 0 &&
    (effects.some(({ rounds }) => rounds < Infinity) || modifiers.hooks.some((it) => 'ages' in it));
  return !timed && !spent.some((it) => it.recharge > 0) && body.rules.isSettled(pools, body);
}

/** Ends some rounds. The rule set's own passing of time is run afresh from each moment that an effect ends. */
export function passTime(pools: Pools, body: Body, rounds: number, trace?: Trace): void {
  const { rules } = body;
  if (pools.spent.length > 0) recharge(pools, rounds, trace);
  while (rounds > 0 && pools.effects.length > 0) {
    const reacts = pools.modifiers.hooks.some((it) => 'reacts' in it);
    // Any round of bleeding may be the one that wakes it, or that ends its rage.
    const bleeds = reacts && pools.bleed > 0 && !rules.isSettled(pools, body);
    const step = bleeds ? 1 : Math.min(rounds, soonestEnd(pools));
    const before = rules.points(pools);
    rules.pass(pools, body, step, trace);
    age(pools, body, step, trace);
    if (reacts) react(pools, body, before, trace);
    rounds -= step;
  }
  if (rounds > 0) rules.pass(pools, body, rounds, trace);
  else if (trace && !(rules.conditions(pools, body) & DEAD)) {
    const timed = pools.effects.filter((it) => it.rounds < Infinity && isListed(it.effect));
    if (timed.length > 0) trace.cite(EFFECT.left, timed);
  }
}

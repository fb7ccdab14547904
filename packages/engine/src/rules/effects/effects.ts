import { changesAnything } from '../../creature/changes.ts';
import { isMark, type Effect } from '../../creature/effect.ts';
import { KNOWN_CONDITIONS } from '../../creature/known-effects.ts';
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
import { EFFECT } from './wording.ts';

/** More at once is a mistake in the log, and would make every round slow. */
const MOST_EFFECTS = 50;
/** Fear from yet another source could make it no worse. */
const MOST_SOURCES = 4;

/** Replaces the list and changes no pool, as when it is carried forward. */
export function holdEffects(pools: Pools, body: Body, effects: readonly RunningEffect[]): void {
  if (effects.length > MOST_EFFECTS)
    refuse('The number of effects', effects.length, `at most ${MOST_EFFECTS} on one creature`, { code: 'too-large' });
  pools.effects = effects;
  pools.modifiers = sharedModifiers(body.unaffected, effects);
}

/** Changes what a running effect counts, or its time. */
export function amend(
  pools: Pools,
  one: RunningEffect,
  tally: RunningEffect['tally'],
  rounds = one.rounds,
): RunningEffect {
  const amended = { ...one, rounds, tally: tally ? { ...one.tally, ...tally } : one.tally };
  pools.effects = pools.effects.map((it) => (it === one ? amended : it));
  return amended;
}

/** Call it after anything may have changed a creature that has hooks. `before` is the points that it had. */
export function react(pools: Pools, body: Body, before = -Infinity, trace?: Trace): void {
  const hurt = body.rules.points(pools) < before;
  for (const hooks of pools.modifiers.hooks) hooks.reacts?.({ pools, body }, hurt, trace);
}

function changeEffects(pools: Pools, body: Body, effects: readonly RunningEffect[], trace?: Trace): void {
  const { rules, creature } = body;
  const { conBonus, conPenalty } = pools.modifiers;
  holdEffects(pools, body, effects);
  const [gained, lost] = [pools.modifiers.conBonus - conBonus, pools.modifiers.conPenalty - conPenalty];
  if (gained !== 0) rules.shiftConBonus(pools, body, gained, trace);
  if (lost === 0 || creature.con === null) return;
  if (lost > 0) rules.loseCon(pools, body, 'penalty', lost, trace);
  else rules.restore(pools, body, 'penalty', -lost, trace);
}

/** An immunity stops an effect that is nothing but conditions which it lists. */
export function isImmuneToEffect({ modifiers }: Pools, { changes }: Effect): boolean {
  const { conditions, ongoing } = changes;
  return (
    conditions.length > 0 &&
    conditions.every((it) => modifiers.creature.defences.immune.has(it)) &&
    !changesAnything({ ...changes, conditions: [], ongoing: ongoing?.harms[0] && ongoing })
  );
}

function citeImmunities({ modifiers }: Pools, { changes }: Effect, trace?: Trace): void {
  for (const it of changes.conditions) if (modifiers.creature.defences.immune.has(it)) trace?.cite(COMMON.immuneTo, it);
}

/** One that began in a turn has the round after its last as well, unless its place in the order comes first. */
export function roundsToEnd({ rounds, turnOf }: RunningEffect): number {
  return turnOf.length > 0 ? rounds + 1 : rounds;
}

/** Of two that differ in nothing but their time, the shorter would never show, so only one is kept. */
function twinOf(
  namesakes: readonly RunningEffect[],
  { effect, source, tally }: RunningEffect,
): RunningEffect | undefined {
  const worsens =
    namesakes.length < MOST_SOURCES && effect.changes.conditions.some((it) => KNOWN_CONDITIONS[it].bySource);
  const bySource = worsens || (isMark(effect.name) && namesakes.length < MOST_EFFECTS / 2);
  return namesakes.find(
    (it) => it.effect.summary === effect.summary && !it.tally && !tally && (!bySource || it.source === source),
  );
}

export function startEffect(pools: Pools, body: Body, given: RunningEffect, trace?: Trace): void {
  if (body.rules.conditions(pools, body) & DEAD) return trace?.cite(EFFECT.dead);
  if (isImmuneToEffect(pools, given.effect)) return citeImmunities(pools, given.effect, trace);

  const namesakes = pools.effects.filter(({ effect }) => effect.key === given.effect.key);
  // A bare name means the effect that it already has by that name.
  const started = namesakes[0] && given.effect.summary === '' ? { ...given, effect: namesakes[0].effect } : given;
  const { effect } = started;
  const twin = twinOf(namesakes, started);
  const kept = twin ? { ...(roundsToEnd(twin) > roundsToEnd(started) ? twin : started), effect: twin.effect } : started;
  trace?.cite(twin ? EFFECT.renewed : namesakes[0] && !started.tally ? EFFECT.beside : EFFECT.started, kept);
  citeImmunities(pools, effect, trace);
  changeEffects(
    pools,
    body,
    twin ? pools.effects.map((it) => (it === twin ? kept : it)) : appended(pools.effects, kept),
    trace,
  );
  const { temp } = given.effect.changes;
  if (temp > 0) grantTemporary(pools, kept.effect.name, temp, COMMON.temporary, trace);
  if (!twin) for (const hooks of pools.modifiers.hooks) hooks.follows?.('began', kept, { pools, body }, trace);
  react(pools, body, undefined, trace);
}

/** Ends those that `ends` picks, and says whether there were any. They end on the dead too, who may yet be raised. */
export function endEffects(
  pools: Pools,
  body: Body,
  ends: (running: RunningEffect) => boolean,
  trace?: Trace,
): boolean {
  if (!pools.effects.some(ends)) return false;
  const { hooks } = pools.modifiers;
  const [ended, left] = [pools.effects.filter(ends), pools.effects.filter((it) => !ends(it))];
  for (const name of new Set(ended.map(({ effect }) => effect.name))) {
    const goesOn = left.some(({ effect }) => effect.name === name);
    trace?.cite(EFFECT.ended, name, goesOn);
    if (!goesOn && grantsLeft(pools).some(({ source }) => source === name)) endTemporary(pools, name, trace);
  }
  changeEffects(pools, body, left, trace);
  for (const running of ended) for (const it of hooks) it.follows?.('ended', running, { pools, body }, trace);
  react(pools, body, undefined, trace);
  return true;
}

/** Whether an effect gives any of these conditions. */
export function gives({ effect }: RunningEffect, ...conditions: readonly string[]): boolean {
  return effect.changes.conditions.some((it) => conditions.includes(it));
}

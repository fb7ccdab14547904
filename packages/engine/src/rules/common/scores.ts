import { abilityModifier, type Creature } from '../../creature/creature.ts';
import { plainEffect } from '../../creature/effect.ts';
import type { Loss, Score } from '../../creature/scores.ts';
import { fatiguePenalty } from '../conditions.ts';
import { holdEffects, react } from '../effects/effects.ts';
import { running } from '../effects/running.ts';
import { bonusTo } from '../effects/stacking.ts';
import { lostFrom, scoreUnder } from '../effects/steps.ts';
import { conditionsOf, type Body, type Fighter } from '../rule-set.ts';
import { reason, type Trace } from '../trace.ts';
import { CON_LOSSES, conLeft } from './constitution.ts';
import type { Pools } from './pools.ts';

/** No score is as high, so more could change nothing. */
const MOST_LOST = 200;

const LOST = reason('common.scores', ({ score, kind }: Loss, points: number) =>
  points > 0 ? `its ${score} ${kind} is now ${points}` : `it has no ${score} ${kind} left`,
);

export function pointsLost(pools: Pools, { score, kind }: Loss): number {
  return score === 'Con' ? pools[CON_LOSSES[kind]] : lostFrom(pools.modifiers, score, kind);
}

/** For a score other than Con. Such a loss is kept as an effect, so that whatever follows from effects follows from it. */
export function shiftLoss(pools: Pools, body: Body, { score, kind }: Loss, points: number, trace?: Trace): void {
  const lost = Math.min(MOST_LOST, Math.max(0, lostFrom(pools.modifiers, score, kind) + points));
  const others = pools.effects.filter(({ effect: { loss } }) => loss?.score !== score || loss.kind !== kind);
  holdEffects(
    pools,
    body,
    lost > 0 ? [...others, running(plainEffect(`${score} ${kind}: ${score} -${lost}`))] : others,
  );
  trace?.cite(LOST, { score, kind }, lost);
  react(pools, body, undefined, trace);
}

export function restoreScore(pools: Pools, body: Body, loss: Loss, points: number, trace?: Trace): void {
  if (loss.score === 'Con') return body.rules.restore(pools, body, loss.kind, points, trace);
  body.rules.restored?.(pools, loss.kind, points, trace);
  shiftLoss(pools, body, loss, -points, trace);
}

/** How far its Str or Dex modifier stands from the roster's, with any fatigue. */
export function stepOf(fighter: Fighter, score: 'Str' | 'Dex'): number {
  return fighter.pools.modifiers.steps[score] - fatiguePenalty(conditionsOf(fighter));
}

/** What it loses from its AC when it is off its guard. */
export function dexBonusToAc({ ac, flatFooted }: Creature): number {
  return ac === undefined || flatFooted === undefined ? 0 : Math.max(0, ac - flatFooted);
}

/** Where its Dex is blank, its AC shows the modifier as well as anything does. */
export function dexModifier(creature: Creature): number {
  const { dex } = creature.cells;
  return typeof dex === 'number' ? abilityModifier(dex) : dexBonusToAc(creature);
}

/** That of Dex 0. */
export const HELPLESS_DEX = -5;

export function initiativeOf(fighter: Fighter): number {
  return fighter.body.creature.init + stepOf(fighter, 'Dex') + bonusTo(fighter.pools.modifiers.bonuses, ['Init']);
}

/** As it now stands. It is `undefined` where the roster is blank, and `null` where it has a dash. */
export function scoreOf(fighter: Fighter, score: Score): number | null | undefined {
  const { pools, body } = fighter;
  const { con } = body.creature.cells;
  const ofCon =
    typeof con === 'number' ? conLeft(con + (body.rules.conGained?.(pools) ?? 0), pools) - pools.conPenalty : con;
  const now = score === 'Con' ? ofCon : scoreUnder(pools.modifiers, score);
  const tired = score === 'Str' || score === 'Dex' ? 2 * fatiguePenalty(conditionsOf(fighter)) : 0;
  return typeof now === 'number' ? Math.max(0, now - tired) : now;
}

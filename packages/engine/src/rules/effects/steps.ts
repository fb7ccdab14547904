import { abilityModifier } from '../../creature/creature.ts';
import { keyOf, type LossKind, type Score } from '../../creature/scores.ts';
import type { Sum } from './modifiers.ts';
import { bothWays } from './stacking.ts';

// What effects and losses do to the scores other than Con, which each rule set sees to itself.

/** How far the modifiers that rolls depend on stand from the roster's. */
export type Steps = Readonly<Record<'Str' | 'Dex' | 'Wis', number>>;

const UNMOVED: Steps = { Str: 0, Dex: 0, Wis: 0 };

export function lostFrom({ effects }: Sum, score: Score, kind: LossKind): number {
  return effects.find(({ loss }) => loss?.score === score && loss.kind === kind)?.loss?.points ?? 0;
}

function changesTo(sum: Sum, score: Score) {
  const { bonus, penalty } = bothWays(sum.bonuses, score);
  return {
    own: sum.own.cells[keyOf(score)],
    bonus,
    penalty: lostFrom(sum, score, 'penalty') + penalty,
    damage: lostFrom(sum, score, 'damage'),
    drain: lostFrom(sum, score, 'drain'),
  };
}

function stepOf(sum: Sum, score: Score): number {
  const { own, bonus, penalty, damage, drain } = changesTo(sum, score);
  if (own === null) return 0;
  if (own === undefined) return (bonus >> 1) - (penalty >> 1) - ((damage + drain) >> 1);
  // No penalty takes a score below 1.
  const counted = Math.min(penalty, Math.max(0, own + bonus - drain - 1));
  return abilityModifier(own - drain) - abilityModifier(own) + (bonus >> 1) - (counted >> 1) - (damage >> 1);
}

export function stepsOf(sum: Sum): Steps {
  if (sum.effects.length === 0) return UNMOVED;
  return { Str: stepOf(sum, 'Str'), Dex: stepOf(sum, 'Dex'), Wis: stepOf(sum, 'Wis') };
}

/** Before any fatigue, and so perhaps below 0. A score that is blank or a dash stays so. */
export function scoreUnder(sum: Sum, score: Score): number | null | undefined {
  const { own, bonus, penalty, damage, drain } = changesTo(sum, score);
  return typeof own === 'number' ? own + bonus - penalty - damage - drain : own;
}

export function isAnyScoreGone(sum: Sum): boolean {
  return sum.effects.some(({ loss }) => {
    if (!loss || loss.kind === 'penalty') return false;
    const { own, bonus, damage, drain } = changesTo(sum, loss.score);
    return typeof own === 'number' && damage + drain >= own + bonus;
  });
}

import type { Tally } from './simulation.ts';

/** How the party fares. Chances run from 0 to 1, and a margin holds the truth 19 times in 20. */
export interface Figures {
  readonly fights: number;
  readonly wins: number;
  readonly winsMargin: number;
  /** Someone in the party dies. */
  readonly anyDead: number;
  readonly anyDeadMargin: number;
  readonly rounds: number;
  readonly roundsMargin: number;
  /** Each character's chance to die. */
  readonly deaths: readonly { readonly name: string; readonly dead: number }[];
}

export type Verdict = 'deadlier' | 'safer' | 'slog' | 'similar';

/** What sets a fight apart from the same fight under plain hit points. */
const VERDICT_LIMITS = { anyDead: 0.05, timesTheRounds: 1.5, moreRounds: 2, defeats: 0.1 } as const;

/** So that a difference of exactly 5 points counts, whatever floating point makes of it. */
const DUST = 1e-9;

export function figuresOf({ fights, sides, rounds, roundsMargin, creatures }: Tally, party: string): Figures {
  const { wins, margin, anyDead, anyDeadMargin } = sides.find(({ side }) => side === party)!;
  const deaths = creatures
    .filter(({ side, wasDead }) => side === party && !wasDead)
    .map(({ name, dead }) => ({ name, dead }));
  return { fights, wins, winsMargin: margin, anyDead, anyDeadMargin, rounds, roundsMargin, deaths };
}

/** How far a fight has gone towards each verdict, which it earns at 1. */
function measures(figures: Figures, plain: Figures): Record<Exclude<Verdict, 'similar'>, number> {
  const { anyDead, timesTheRounds, moreRounds } = VERDICT_LIMITS;
  const deadlier = (figures.anyDead - plain.anyDead) / anyDead;
  const slog = (figures.rounds - plain.rounds) / Math.max(moreRounds, (timesTheRounds - 1) * plain.rounds);
  return { deadlier: deadlier + DUST, safer: DUST - deadlier, slog: slog + DUST };
}

export function verdictsOf(figures: Figures, plain: Figures): Verdict[] {
  const measured = measures(figures, plain);
  const earned = (['deadlier', 'safer', 'slog'] as const).filter((verdict) => measured[verdict] >= 1);
  return earned.length > 0 ? earned : ['similar'];
}

/** 1 or more for a fight that needs a fix. */
export function trouble(figures: Figures, plain: Figures): number {
  const { deadlier, slog } = measures(figures, plain);
  return Math.max(deadlier, slog);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** A verdict counts deaths, and the fallen of a beaten party are not counted dead, so defeats need a word of their own. */
export function defeatNotes({ wins, anyDead }: Figures, plain: Figures): string[] {
  if (Math.max(plain.wins - wins, 1 - wins - anyDead) < VERDICT_LIMITS.defeats) return [];
  const often = `The party wins ${percent(wins)} of the time, against ${percent(plain.wins)} with hit points`;
  return [`${often}. What the winners do with the fallen is not counted.`];
}

import type { Tally } from './simulation.ts';

/** How the party fares. Chances run from 0 to 1, and a margin holds the truth 19 times in 20. */
export interface Figures {
  readonly fights: number;
  readonly wins: number;
  readonly winsMargin: number;
  /** Someone in the party dies. */
  readonly anyDead: number;
  readonly anyDeadMargin: number;
  /** Someone in the party dies, or it does not win. */
  readonly risk: number;
  readonly riskMargin: number;
  readonly rounds: number;
  readonly roundsMargin: number;
  /** Each character's chance to die. */
  readonly deaths: readonly { readonly name: string; readonly dead: number }[];
}

export type Verdict = 'deadlier' | 'safer' | 'slog' | 'similar' | 'cannot judge';

/** A difference in risk that sets a fight apart from the same fight under plain hit points. */
export const RISK_APART = 0.05;

/** So that a difference of exactly 5 points counts, whatever floating point makes of it. */
const DUST = 1e-9;

export function figuresOf({ fights, sides, rounds, roundsMargin, creatures }: Tally, party: string): Figures {
  const { wins, margin, anyDead, anyDeadMargin, risk, riskMargin } = sides.find(({ side }) => side === party)!;
  const deaths = creatures
    .filter(({ side, wasDead }) => side === party && !wasDead)
    .map(({ name, dead }) => ({ name, dead }));
  return { fights, wins, winsMargin: margin, anyDead, anyDeadMargin, risk, riskMargin, rounds, roundsMargin, deaths };
}

/** A fight that is shorter than the first is no longer the author's, and one as long as the second is a slog. */
export function fairRounds({ rounds }: Figures): [shortest: number, slog: number] {
  return [0.75 * rounds, Math.max(1.5 * rounds, rounds + 2)];
}

export function verdictsOf(figures: Figures, plain: Figures): Verdict[] {
  const more = figures.risk - plain.risk;
  const earned: Verdict[] = Math.abs(more) + DUST < RISK_APART ? [] : [more > 0 ? 'deadlier' : 'safer'];
  if (figures.rounds + DUST >= fairRounds(plain)[1]) earned.push('slog');
  return earned.length > 0 ? earned : ['similar'];
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

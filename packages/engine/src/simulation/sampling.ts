import { diceThrown } from '../rules/action/ready.ts';
import type { Swing } from '../rules/attack/swing.ts';

/** Standard errors either side of an estimate that hold the truth 19 times in 20. */
export const CONFIDENCE = 1.96;

/** A choice takes about as long as this many swings. */
export const WORK_OF_A_CHOICE = 5;

/** How many swings like these a job makes between two pauses. */
export function sliceOf(swings: readonly Swing[]): number {
  return 1_000_000 / (20 + Math.max(0, ...swings.map(({ action }) => diceThrown(action))));
}

/** Where exact chances are out of reach, this many tries stand in, or as many as fit in this many swings. */
export const ESTIMATE = { tries: 40_000, swings: 4_000_000 } as const;

/** Agresti and Coull's margin of error, which is not 0 for something that has yet to be seen. */
export function margin(seen: number, tries: number): number {
  const share = (seen + 2) / (tries + 4);
  return CONFIDENCE * Math.sqrt((share * (1 - share)) / (tries + 4));
}

/** `why` is absent for an estimate that the caller chose over exact chances. */
export function estimateNote(tries: number, why?: string): string {
  const points = (100 * margin(tries / 2, tries)).toFixed(1);
  return `An estimate from ${tries} simulated fights, good to ${points} percentage points${why ? `: ${why}` : ''}.`;
}

import type { Problem } from '../input/problem.ts';
import { located, type InputError } from '../input/refusal.ts';

/** Remarks about log rows. A long log could make any number, so only some are kept and the rest are counted. */
export interface Remarks {
  readonly kept: readonly Problem[];
  readonly dropped: number;
}

export const NO_REMARKS: Remarks = { kept: [], dropped: 0 };

const MOST_KEPT = { problem: 10, reminder: 3 };

/** The newest are kept, since the GM is working at the foot of the log. */
export function withRemark({ kept, dropped }: Remarks, remark: Problem): Remarks {
  const full = Number(kept.length === MOST_KEPT[remark.kind]);
  return { kept: kept.toSpliced(0, full).concat(remark), dropped: dropped + full };
}

export function listRemarks({ kept, dropped }: Remarks): Problem[] {
  const [first] = kept;
  if (!first || dropped === 0) return [...kept];
  const message = `And ${dropped} more in earlier rows; the history shows each.`;
  return [...kept, { kind: first.kind, code: 'more', table: 'log', message }];
}

/** Why a row was refused, with its place in the log. */
export function inLogRow(error: InputError, row: number, member: { readonly name: string } | undefined): InputError {
  // A rule may point at a roster cell that it lacks, but it is this row that did not apply.
  const { table, column: _, ...unplaced } = error.problem;
  const place = { table: 'log', row, ...(member && { creature: member.name }) } as const;
  return located(table === 'roster' ? { ...error, problem: unplaced } : error, place);
}

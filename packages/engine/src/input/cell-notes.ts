import type { Problem, ProblemCode } from './problem.ts';
import { refuse, shorten } from './refusal.ts';

/** One cell of nonsense should not bury every other reminder. */
const MOST_FOR_A_CELL = 3;

/** Where a reader says what it passed over in a cell that it could otherwise read. */
export class CellNotes {
  /** The cell's header. */
  readonly field: string;
  readonly remarks: Problem[] = [];

  constructor(field: string) {
    this.field = field;
  }

  add(code: ProblemCode, message: string, suggestion?: string): void {
    if (this.remarks.length >= MOST_FOR_A_CELL) return;
    this.remarks.push({ kind: 'reminder', code, ...(suggestion && { suggestion }), message });
  }

  nearMiss(typed: string, meant: string): void {
    this.add('near-miss', `"${shorten(typed)}" in ${this.field} changes nothing. Did you mean "${meant}"?`, meant);
  }

  leftOver(text: string): void {
    this.add('left-over', `"${shorten(text)}" in ${this.field} was passed over.`);
  }
}

/** For a value that stands where there is no place for a reminder: what would bring one is refused. */
export function readStrictly<In, Out>(field: string, value: In, read: (value: In, notes: CellNotes) => Out): Out {
  const notes = new CellNotes(field);
  const result = read(value, notes);
  const [remark] = notes.remarks;
  if (!remark) return result;
  return refuse(field, value, 'only words that apply and agree', { code: remark.code, suggestion: remark.suggestion });
}

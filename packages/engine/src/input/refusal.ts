import { placed, type Place, type Problem, type ProblemCode } from './problem.ts';

/** Why an input was refused. */
export interface InputError {
  /** The argument, column or key that was at fault. */
  readonly field: string;
  /** What arrived, shortened if it was long. */
  readonly received: string;
  /** What would work. */
  readonly expected: string;
  /** The three above as one sentence. */
  readonly message: string;
  /** The same as data, with its place in the roster or log if it has one. */
  readonly problem: Problem;
}

/** What every public function returns. Bad input is never thrown. */
export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: InputError };

/** The value of a result, for a script that would rather stop at bad input. The error's `cause` is the {@link InputError}. */
export function orThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(result.error.message, { cause: result.error });
}

/**
 * Carries an {@link InputError} from a reader to the nearest {@link attempt}. It never leaves the engine,
 * so it does without the stack that makes a real `Error` slow to build.
 */
export class Refusal implements Error {
  readonly name = 'Refusal';
  readonly message: string;
  readonly error: InputError;

  constructor({ field, received, expected, message, problem }: Omit<InputError, 'problem'> & { problem?: Problem }) {
    this.message = message;
    problem ??= { kind: 'problem', code: 'unreadable', message };
    this.error = { field, received, expected, message, problem };
  }
}

const LONGEST_QUOTE = 60;

export function shorten(text: string, longest = LONGEST_QUOTE): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

function describe(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'blank';
  if (typeof value === 'string') return `"${shorten(value)}"`;
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value instanceof Date) return 'a date';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && 'code' in value) return `the error ${shorten(String(value.code))}`;
  return 'not text or a number';
}

/** What a reader knows of a refusal besides its field. */
export interface Particulars extends Place {
  /** Follows what arrived, after a comma. */
  readonly cause?: string;
  /** If not given, `missing` for a blank and otherwise `unreadable`. */
  readonly code?: ProblemCode;
  readonly suggestion?: string;
}

/** Reads as `Amount is "lots"; expected a whole number.` Text in place of the particulars is their `cause`. */
export function refuse(field: string, value: unknown, expected: string, particulars?: string | Particulars): never {
  const { cause, code, suggestion, table, row, column, creature }: Particulars =
    typeof particulars === 'object' ? particulars : { cause: particulars };
  const received = describe(value);
  const guess = suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`;
  const message = `${field} is ${received}${cause ? `, ${cause}` : ''}; expected ${expected}.${guess}`;
  const problem: { -readonly [Key in keyof Problem]: Problem[Key] } = {
    kind: 'problem',
    code: code ?? (received === 'blank' ? 'missing' : 'unreadable'),
    message,
  };
  if (table !== undefined) problem.table = table;
  if (row !== undefined) problem.row = row;
  if (column !== undefined) problem.column = column;
  if (creature !== undefined) problem.creature = creature;
  if (suggestion !== undefined) problem.suggestion = suggestion;
  throw new Refusal({ field, received, expected, message, problem });
}

/** The same error, with whatever its problem did not yet know of its place. */
export function located(error: InputError, place: Place): InputError {
  return { ...error, problem: placed(error.problem, place) };
}

/** Refuses a log row's cell, whose header is its key with a capital. */
export function refuseCell(
  column: string,
  value: unknown,
  expected: string,
  particulars?: string | Particulars,
): never {
  const header = column.charAt(0).toUpperCase() + column.slice(1);
  return inColumn(column, () => refuse(header, value, expected, particulars));
}

/** Whatever `work` refuses is in this column, unless it says otherwise. */
export function inColumn<T>(column: string, work: () => T): T {
  const result = attempt(work);
  return unwrap(result.ok ? result : { ok: false, error: located(result.error, { column }) });
}

export function attempt<T>(work: () => T): Result<T> {
  try {
    return { ok: true, value: work() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ok: false, error: thrown.error };
    throw thrown;
  }
}

/** The same error, saying where the input was. */
export function refusalAt(place: string, error: InputError): Refusal {
  return new Refusal({ ...error, message: `${place}: ${error.message}` });
}

/** The value of a result, for code that is itself inside an {@link attempt}. `place` says where the input was. */
export function unwrap<T>(result: Result<T>, place?: string): T {
  if (result.ok) return result.value;
  throw place ? refusalAt(place, result.error) : new Refusal(result.error);
}

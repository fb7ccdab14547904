/** What kind of thing is wrong, for a program to act on. The list may grow. */
export type ProblemCode =
  /** A value that is not what its place takes. */
  | 'unreadable'
  /** A blank where something is needed. */
  | 'missing'
  /** A word that is none of those its place takes. */
  | 'unknown-word'
  /** A word that changes nothing, but is a slip away from one that would. */
  | 'near-miss'
  /** Text that was passed over when the rest of its cell was read. */
  | 'left-over'
  /** Cells, or words in one cell, that disagree. */
  | 'contradiction'
  /** It can be read in two ways. */
  | 'ambiguous'
  /** No creature, side, encounter, attack or action has this name. */
  | 'unknown-name'
  /** A name or a header that stands twice. */
  | 'duplicate'
  /** Past a stated limit. */
  | 'too-large'
  /** The rules do not allow it now, as when the unconscious act. */
  | 'not-allowed'
  /** A die that the GM has yet to roll. */
  | 'roll-needed'
  /** Something was taken for granted, which the GM may want to spell out. */
  | 'assumed'
  /** Something that the rules ask the GM to do or to log. */
  | 'to-do'
  /** Stands for further problems that are not listed. */
  | 'more';

/** Where a problem is, as far as that is known. */
export interface Place {
  readonly table?: 'roster' | 'log';
  /** As the sheet numbers it. In a list of entries, the first is 1. */
  readonly row?: number;
  /** The roster has a creature in each column, and `row` counts those. */
  readonly sideways?: true;
  /** A key of a roster or log entry: `hitDice`, `amount`. */
  readonly column?: string;
  readonly creature?: string;
}

/** Something to tell the GM, as data. */
export interface Problem extends Place {
  /** A `problem` kept something from applying. With a `reminder`, it applied. */
  readonly kind: 'problem' | 'reminder';
  readonly code: ProblemCode;
  /** The nearest word that would work. */
  readonly suggestion?: string;
  /** A whole sentence, without the row. */
  readonly message: string;
}

/** The same problem, with whatever it did not yet know of its place. */
export function placed(problem: Problem, place: Place): Problem {
  return { ...place, ...problem };
}

/** The message after its row, as a sheet shows it: `Row 3: …`, `Roster row 2: …`. */
export function problemText({ table, row, sideways, message }: Problem): string {
  if (sideways && table === 'roster') return `Roster column ${row}: ${message}`;
  return row === undefined ? message : `${table === 'roster' ? 'Roster row' : 'Row'} ${row}: ${message}`;
}

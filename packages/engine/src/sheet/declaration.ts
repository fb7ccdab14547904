import type { Cell, Range, Value } from '../input/cell.ts';
import type { Job } from '../input/job.ts';
import type { Result } from '../input/refusal.ts';
import type { RuleId } from '../rules/catalogue/index.ts';

/** One argument of a spreadsheet function. Every argument takes a cell or a range. */
export interface Parameter {
  /** As Excel shows it: `toughness_level`. */
  readonly name: string;
  readonly help: string;
  readonly optional: boolean;
}

/** A worked example, shown on the function's page and run as a test. */
export interface Example {
  readonly says: string;
  readonly args: readonly (Cell | Range)[];
  /** The whole result. Fractions are compared to four places, and `any 2d6` stands for a roll of those dice. */
  readonly gives: readonly (readonly Value[])[];
}

export type FunctionGroup = 'Wounds and Vigor' | 'Wounds and Armor' | 'Attacks' | 'Campaign' | 'Odds' | 'Dice';

interface Declared {
  readonly id: string;
  readonly group: FunctionGroup;
  readonly summary: string;
  readonly rules: readonly RuleId[];
  readonly params: readonly Parameter[];
  readonly examples: readonly Example[];
}

/** An omitted argument may be `null` or `undefined`, and a lone cell need not be wrapped in a range. */
export type Arguments = readonly (Cell | Range)[];

export interface QuickFunction extends Declared {
  readonly call: (args: Arguments) => Result<Value[][]>;
}

/** A function that may run for seconds, so its host has to let other work in between the slices. */
export interface LongFunction extends Declared {
  readonly start: (args: Arguments) => Job<Result<Value[][]>>;
}

/** All there is to know of a spreadsheet function: its metadata, binding, help page and tests come from this. */
export type SheetFunction = QuickFunction | LongFunction;

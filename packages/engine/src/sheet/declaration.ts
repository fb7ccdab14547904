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

/** What a function's page says. It is kept apart, so that Excel need not load it. */
export interface Help {
  readonly group: FunctionGroup;
  readonly summary: string;
  readonly rules: readonly RuleId[];
  readonly examples: readonly Example[];
}

/** By each function's id. */
export type Helps = Readonly<Record<string, Help>>;

/** An omitted argument may be `null` or `undefined`, and a lone cell need not be wrapped in a range. */
export type Arguments = readonly (Cell | Range)[];

export interface QuickCall {
  readonly id: string;
  readonly params: readonly Parameter[];
  readonly call: (args: Arguments) => Result<Value[][]>;
}

/** A function that may run for seconds, so its host has to let other work in between the slices. */
export interface LongCall extends Omit<QuickCall, 'call'> {
  readonly start: (args: Arguments) => Job<Result<Value[][]>>;
}

export type SheetCall = QuickCall | LongCall;

export interface QuickFunction extends QuickCall, Help {}
export interface LongFunction extends LongCall, Help {}

/** All there is to know of a spreadsheet function: its metadata, binding, help page and tests come from this. */
export type SheetFunction = QuickFunction | LongFunction;

import { isBlank, type Cell, type Range, type Value } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, Refusal, refusalAt, refuse } from '../input/refusal.ts';
import { usedRows } from '../input/table.ts';
import { toRange } from './arguments.ts';
import type { Arguments, Parameter, QuickCall } from './declaration.ts';

/** A parameter of a cell function, with the way to read one cell of it. */
export interface CellParameter<T> extends Parameter {
  readonly read: (cell: Cell) => T;
  /** 0 is an everyday value here, so a blank in this range alone does not make the row a blank one. */
  readonly zeroCounts?: boolean;
}

type Run = (...values: unknown[]) => Value;

type Declaration<Values extends unknown[]> = Omit<QuickCall, 'call' | 'params'> & {
  readonly params: { readonly [At in keyof Values]: CellParameter<Values[At]> };
} & (
    | { readonly run: (...values: Values) => Value }
    /** For cells that share work: gives what to run on the cells of one call. */
    | { readonly begin: () => (...values: Values) => Value }
  );

/** A whole column is mostly blanks, which need neither reading nor answering. */
function trim(ranges: readonly Range[], field: string): readonly Range[] {
  const cells = (range: Range) => range.length * (range[0]?.length ?? 0);
  if (ranges.every((range) => cells(range) <= LIMITS.rangeCells)) return ranges;
  const rows = Math.max(1, ...ranges.map((range) => (range.length > 1 ? usedRows(range) : 0)));
  const trimmed = ranges.map((range) => range.slice(0, rows));
  const most = Math.max(...trimmed.map(cells));
  return most > LIMITS.rangeCells
    ? refuse(`The size of ${field}`, most, `at most ${LIMITS.rangeCells} cells`)
    : trimmed;
}

/** A single row or column stretches to fit, as it does in Excel's own functions. */
function shapeOf(ranges: readonly Range[], params: readonly Parameter[]): [number, number] {
  const heights = ranges.map((range) => range.length);
  const widths = ranges.map((range) => range[0]?.length ?? 0);
  const [height, width] = [Math.max(1, ...heights), Math.max(1, ...widths)];
  params.forEach(({ name }, at) => {
    const [rows = 0, columns = 0] = [heights[at], widths[at]];
    if ((rows > 1 && rows !== height) || (columns > 1 && columns !== width)) {
      refuse(`The size of ${name}`, `${rows} × ${columns}`, `one cell, or ${height} × ${width} like the other ranges`);
    }
  });
  return height * width > LIMITS.rangeCells
    ? refuse('The size of the result', height * width, `at most ${LIMITS.rangeCells} cells`)
    : [height, width];
}

/** An argument with more than one cell. */
interface Varying {
  /** Its place among the arguments. */
  readonly at: number;
  readonly param: CellParameter<unknown>;
  readonly range: Range;
  readonly tall: boolean;
  readonly wide: boolean;
}

function cellOf({ range, tall, wide }: Varying, row: number, column: number): Cell {
  return range[tall ? row : 0]?.[wide ? column : 0];
}

/**
 * One call of a cell function. The work for a cell is a small method, and not the body of a loop beside the set-up,
 * so that it is compiled once and stays compiled whatever shapes of range come later.
 */
class Spill {
  readonly #run: Run;
  readonly #varying: Varying[] = [];
  /** Read when the first cell needs them, so that a range of blanks refuses nothing. */
  readonly #fixed: (() => void)[] = [];
  readonly #values: unknown[] = [];
  readonly #blankRowsStayBlank: boolean;
  readonly #width: number;

  constructor(params: readonly CellParameter<unknown>[], run: Run, ranges: readonly Range[], width: number) {
    let fixedAreBlank = true;
    params.forEach((param, at) => {
      const range = ranges[at] ?? [];
      const [tall, wide] = [range.length > 1, (range[0]?.length ?? 0) > 1];
      this.#values.push(undefined);
      if (tall || wide) return void this.#varying.push({ at, param, range, tall, wide });
      fixedAreBlank &&= isBlank(range[0]?.[0]);
      this.#fixed.unshift(() => (this.#values[at] = param.read(range[0]?.[0])));
    });
    const [first, second] = this.#varying;
    // Fixed arguments, such as one damage for a whole party, do not keep an empty row from being blank.
    this.#blankRowsStayBlank = fixedAreBlank || (first?.at === 0 && (second !== undefined || !first.param.zeroCounts));
    this.#run = run;
    this.#width = width;
  }

  line(row: number): Value[] {
    // Growing an empty array would reserve room for 17 cells in every row of a column.
    if (this.#width === 1) return [this.#answer(row, 0)];
    const line: Value[] = [];
    for (let column = 0; column < this.#width; column++) line.push(this.#answer(row, column));
    return line;
  }

  #answer(row: number, column: number): Value {
    const varying = this.#varying;
    let blank = this.#blankRowsStayBlank;
    for (let at = 0; blank && at < varying.length; at++) blank = isBlank(cellOf(varying[at]!, row, column));
    if (blank) return '';
    while (this.#fixed.length > 0) this.#fixed.pop()?.();
    try {
      for (const input of varying) this.#values[input.at] = input.param.read(cellOf(input, row, column));
      return this.#run(...this.#values);
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || varying.length === 0) throw thrown;
      throw refusalAt(this.#width > 1 ? `Row ${row + 1}, column ${column + 1}` : `Row ${row + 1}`, thrown.error);
    }
  }
}

function spill(params: readonly CellParameter<unknown>[], run: Run, args: Arguments): Value[][] {
  const ranges = trim(
    params.map((_, at) => toRange(args[at])),
    'a range',
  );
  const [height, width] = shapeOf(ranges, params);
  const call = new Spill(params, run, ranges, width);
  const lines: Value[][] = [];
  for (let row = 0; row < height; row++) lines.push(call.line(row));
  return lines;
}

/** Declares a function of single cells. Given ranges, it spills element by element. */
export function cellFunction<Values extends unknown[]>(declared: Declaration<Values>): QuickCall {
  const begin = 'run' in declared ? () => declared.run : declared.begin;
  return { ...declared, call: (args) => attempt(() => spill(declared.params, begin() as Run, args)) };
}

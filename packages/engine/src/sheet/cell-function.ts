import { isBlank, type Cell, type Range, type Value } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, Refusal, refusalAt, refuse } from '../input/refusal.ts';
import { usedRows } from '../input/table.ts';
import { toRange } from './arguments.ts';
import type { Arguments, Parameter, QuickFunction } from './declaration.ts';

/** A parameter of a cell function, with the way to read one cell of it. */
export interface CellParameter<T> extends Parameter {
  readonly read: (cell: Cell) => T;
  /** 0 is an everyday value here, so a blank in this range alone does not make the row a blank one. */
  readonly zeroCounts?: boolean;
}

type Declaration<Values extends unknown[]> = Omit<QuickFunction, 'call' | 'params'> & {
  readonly params: { readonly [At in keyof Values]: CellParameter<Values[At]> };
  readonly run: (...values: Values) => Value;
};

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

function spill(
  params: readonly CellParameter<unknown>[],
  run: (...values: unknown[]) => Value,
  args: Arguments,
): Value[][] {
  const ranges = trim(
    params.map((_, at) => toRange(args[at])),
    'a range',
  );
  const [height, width] = shapeOf(ranges, params);
  const inputs = params.map((param, at) => {
    const range = ranges[at] ?? [];
    const [tall, wide] = [range.length > 1, (range[0]?.length ?? 0) > 1];
    return { at, param, range, tall, wide, varies: tall || wide, cell: range[0]?.[0] };
  });
  const varying = inputs.filter(({ varies }) => varies);
  const fixed = inputs.filter(({ varies }) => !varies);
  // Fixed arguments, such as one damage for a whole party, do not keep an empty row from being blank.
  const blankRowsStayBlank =
    fixed.every(({ cell }) => isBlank(cell)) ||
    (varying[0]?.at === 0 && (varying.length > 1 || !params[0]?.zeroCounts));
  const values: unknown[] = params.map(() => undefined);
  let fixedRead = false;

  const result: Value[][] = [];
  for (let row = 0; row < height; row++) {
    // Growing an empty array would reserve room for 17 cells in every row of a column.
    const line: Value[] = width === 1 ? [''] : Array<Value>(width).fill('');
    for (let column = 0; column < width; column++) {
      let blank = blankRowsStayBlank;
      for (const input of varying) {
        input.cell = input.range[input.tall ? row : 0]?.[input.wide ? column : 0];
        blank &&= isBlank(input.cell);
      }
      if (blank) continue;
      if (!fixedRead) {
        for (const { at, param, cell } of fixed) values[at] = param.read(cell);
        fixedRead = true;
      }
      try {
        for (const { at, param, cell } of varying) values[at] = param.read(cell);
        line[column] = run(...values);
      } catch (thrown) {
        if (!(thrown instanceof Refusal) || varying.length === 0) throw thrown;
        throw refusalAt(width > 1 ? `Row ${row + 1}, column ${column + 1}` : `Row ${row + 1}`, thrown.error);
      }
    }
    result.push(line);
  }
  return result;
}

/** Declares a function of single cells. Given ranges, it spills element by element. */
export function cellFunction<Values extends unknown[]>({ run, ...declared }: Declaration<Values>): QuickFunction {
  return {
    ...declared,
    call: (args) => attempt(() => spill(declared.params, run as (...values: unknown[]) => Value, args)),
  };
}

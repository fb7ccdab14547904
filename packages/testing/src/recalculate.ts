import { ValueType, type Cell as SheetCell, type Workbook, type Worksheet } from '@cj-tech-master/excelts';
import { calculateFormulas } from '@cj-tech-master/excelts/formula';
import type { Cell, Value } from '@woundbook/engine';

/** What a file puts before a custom function's id. */
const FILE_PREFIX = '_xldudf_';

/** ExcelTS's formula values, whose types it does not export. */
const KIND = { number: 1, text: 2, error: 4, array: 5 };
interface FormulaValue {
  readonly kind: number;
  readonly value?: Cell;
  readonly code?: string;
  readonly rows?: readonly (readonly FormulaValue[])[];
}

function toRange({ rows, ...lone }: FormulaValue): Cell[][] {
  return (rows ?? [[lone]]).map((row) => row.map(({ value, code }) => (code ? { code } : (value ?? null))));
}

function fromTable(table: Value[][]) {
  const rows = table.map((row) =>
    row.map((value) => ({ kind: typeof value === 'number' ? KIND.number : KIND.text, value })),
  );
  return { kind: KIND.array, rows, height: rows.length, width: rows[0]?.length };
}

/**
 * Makes a function callable from formulas, as a file spells it and as a GM types it. It gives a table or the code of
 * an error, and what it throws is `#VALUE!`.
 */
export function register(
  workbook: Workbook,
  id: string,
  call: (args: Cell[][][], fromFile: boolean) => Value[][] | string,
): void {
  for (const name of [id, FILE_PREFIX + id])
    workbook.registerFunction(name, (args) => {
      const answer = call((args as FormulaValue[]).map(toRange), name !== id);
      return typeof answer === 'string' ? { kind: KIND.error, code: answer } : fromTable(answer);
    });
}

export function cellsIn(sheet: Worksheet, address: string): SheetCell[] {
  const [first = '', last = first] = address.split(':');
  const [from, to] = [sheet.getCell(first).fullAddress, sheet.getCell(last).fullAddress];
  const cells: SheetCell[] = [];
  for (let row = from.row; row <= to.row; row++)
    for (let column = from.col; column <= to.col; column++) cells.push(sheet.getCell(row, column));
  return cells;
}

/** ExcelTS takes a file's cached spills for cells in the way. */
export function thaw(workbook: Workbook): void {
  for (const sheet of workbook.worksheets) {
    sheet.eachRow((row) =>
      row.eachCell((cell) => {
        const { value, formula } = cell;
        if (cell.type !== ValueType.Formula || !formula || !value || typeof value !== 'object' || !('ref' in value))
          return;
        for (const cached of cellsIn(sheet, value.ref)) cached.value = null;
        cell.value = spilling(formula);
      }),
    );
  }
}

export function spilling(formula: string) {
  return { formula, isDynamicArray: true };
}

/** ExcelTS learns how far a spill reaches only by calculating it, so formulas that read one need a second pass. */
export function recalculate(workbook: Workbook): void {
  calculateFormulas(workbook);
  calculateFormulas(workbook);
}

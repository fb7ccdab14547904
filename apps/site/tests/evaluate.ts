import { Workbook } from '@cj-tech-master/excelts';
import { finish, type Value } from '@woundbook/engine';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { recalculate, register, spilling } from '@woundbook/testing/recalculate';

/** What a formula spills in ExcelTS, which parses it for itself. `ECHO` gives back its argument. */
export function evaluate(formula: string | undefined): Value[][] {
  if (!formula) throw new Error('There is no formula.');
  const workbook = new Workbook();
  register(workbook, 'ECHO', ([cells]) => cells as Value[][]);
  for (const declared of SHEET_FUNCTIONS) {
    register(workbook, declared.id, (args) => {
      const result = 'call' in declared ? declared.call(args) : finish(declared.start(args));
      return result.ok ? result.value : [[result.error.message]];
    });
  }
  const sheet = workbook.addWorksheet('Sheet');
  sheet.getCell('A1').value = spilling(formula.slice(1));
  recalculate(workbook);
  return Array.from({ length: sheet.rowCount }, (_, row) =>
    Array.from({ length: sheet.columnCount }, (_, column) => {
      const cell = sheet.getCell(row + 1, column + 1);
      return ((cell.formula ? cell.result : cell.value) ?? '') as Value;
    }),
  );
}

/** The rows that a table formula spills, by their headers. */
export function evaluateRecords(formula: string | undefined): Record<string, Value>[] {
  const [header = [], ...rows] = evaluate(formula);
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at] ?? ''])));
}

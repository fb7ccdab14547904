import type { Cell, Range, Value } from '@woundbook/engine';
import { Declined, sameCells, TABLES } from '@woundbook/workbook';
import { literally } from './cells.ts';

export function insertRows(table: Excel.Table, index: number, rows: Range): void {
  table.rows.add(index, literally(rows) as Value[][]);
}

/**
 * Adds rows after a table's last row in use, in one request, so that either all of them land or none does.
 * Gives the index of the first among the table's rows.
 */
export async function append(
  context: Excel.RequestContext,
  name: keyof typeof TABLES,
  rowsFor: (header: readonly Cell[]) => Range,
): Promise<number> {
  const table = context.workbook.tables.getItem(TABLES[name]);
  const header = table.getHeaderRowRange().load(['values', 'rowIndex']);
  const body = table.getDataBodyRange().load('rowCount');
  const used = body.getUsedRangeOrNullObject(true).load(['rowIndex', 'rowCount']);
  await context.sync();
  const index = used.isNullObject ? 0 : used.rowIndex + used.rowCount - header.rowIndex - 1;
  insertRows(table, index < body.rowCount ? index : -1, rowsFor(header.values[0] ?? []));
  await context.sync();
  return index;
}

export function tableRows(table: Excel.Table, index: number, count: number): Excel.Range {
  return table
    .getDataBodyRange()
    .getRow(index)
    .getResizedRange(count - 1, 0);
}

/** Deletes log rows, provided that they still hold what the GM was shown. */
export async function deleteLogRows(context: Excel.RequestContext, index: number, shown: Range): Promise<void> {
  const rows = tableRows(context.workbook.tables.getItem(TABLES.log), index, shown.length).load('values');
  await context.sync();
  if (!sameCells(rows.values, shown))
    throw new Declined('The log has just changed. Look at its last row, then try again.');
  rows.delete('Up');
  await context.sync();
}

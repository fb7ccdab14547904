import type { Cell, Range } from '@woundbook/engine';
import { checkEdit, Conflict, type Edit } from '@woundbook/tracker/store';
import { inUse } from '@woundbook/workbook';
import { writeAt } from './cells.ts';

export type RowEdit = Omit<Edit, 'table'>;

/** `count` rows from index `at`, where the header is 0. They may lie below the table. */
function rowsOf(table: Excel.Table, at: number, count: number): Excel.Range {
  return table
    .getHeaderRowRange()
    .getOffsetRange(at, 0)
    .getResizedRange(count - 1, 0);
}

/** A column that is formatted as text hands back `"2"` for the 2 that was written to it. */
function asWritten(found: Range, written: Range): Range {
  const same = (cell: Cell, other: Cell) => typeof other === 'number' && cell === String(other);
  return found.map((row, down) =>
    row.map((cell, at) => (same(cell, written[down]?.[at]) ? written[down]?.[at] : cell)),
  );
}

/** A cell that has a formula keeps it, unless it is given another value. `null` clears any other. */
export function keepingFormulas(rows: Range, values: Range, formulas: Range): Range {
  return rows.map((row, down) =>
    row.map((cell, at) => {
      const value = values[down]?.[at];
      const isFormula = formulas[down]?.[at] !== value;
      if (isFormula && (cell === null || cell === value)) return null;
      return cell ?? (value === undefined ? null : '');
    }),
  );
}

/**
 * Makes an edit, if the table holds what it expects, and nothing below that if it is `atFoot`. All the values go in one write, so a failure leaves the old
 * rows or the new, and at worst some blank ones. New rows are written under the table, which grows to take them:
 * `rows.add` can lose what a co-author is typing.
 */
export async function editTable(
  context: Excel.RequestContext,
  name: string,
  edit: RowEdit,
  atFoot = false,
): Promise<void> {
  const { at, previous, expected, rows } = edit;
  const table = context.workbook.tables.getItem(name).load('showTotals');
  const header = table.getHeaderRowRange().load('values');
  const body = table.getDataBodyRange().load('rowCount');
  const concerned = rowsOf(table, at - 1, 1 + expected.length);
  const seen = (atFoot ? concerned.getBoundingRect(body.getLastRow()) : concerned).load(['values', 'formulas']);
  const below = body.getRowsBelow(Math.max(1, rows.length)).load('formulas');
  await context.sync();
  const [height, after] = [body.rowCount, at + expected.length];
  if (after - 1 > height || seen.values.slice(1 + expected.length).some(inUse)) throw new Conflict();
  checkEdit([...header.values, ...asWritten(seen.values, [previous, ...expected])], { ...edit, table: 'log', at: 2 });

  const more = rows.length - expected.length;
  const endsTable = atFoot || after > height;
  const outside = endsTable ? at + rows.length - 1 - height : 0;
  const isInTheWay = table.showTotals || below.formulas.slice(0, outside).some(inUse);
  if (outside > 0 && isInTheWay) rowsOf(table, height + 1, outside).insert('Down');
  if (more > 0 && !endsTable) rowsOf(table, after, more).insert('Down');
  const blanks = rows.length > 0 ? expected.slice(rows.length).map((row) => row.map(() => null)) : [];
  writeAt(rowsOf(table, at, 1), keepingFormulas([...rows, ...blanks], seen.values.slice(1), seen.formulas.slice(1)));
  if (more < 0) rowsOf(table, at + rows.length, -more).delete('Up');
  const grown = table.getDataBodyRange().load('rowCount');
  await context.sync();

  // The GM may have turned off the AutoCorrect option that grows a table.
  if (outside <= 0 || grown.rowCount >= height + outside) return;
  table.resize(rowsOf(table, 0, 1 + height + outside));
  await context.sync();
}

/** Queues the deletion of rows, from the foot up and a run at a time. */
export function deleteRows(table: Excel.Table, indexes: readonly number[]): void {
  const going = new Set(indexes);
  for (const last of indexes.filter((at) => !going.has(at + 1)).toSorted((a, b) => b - a)) {
    let first = last;
    while (going.has(first - 1)) first--;
    rowsOf(table, first, last - first + 1).delete('Up');
  }
}

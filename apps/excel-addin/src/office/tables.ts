import type { Range } from '@woundbook/engine';
import { Conflict, endOf, rowMatches, splicesBetween, type Splice } from '@woundbook/tracker/store';
import { Declined, inUse } from '@woundbook/workbook';
import { writeAt } from './cells.ts';

/** `count` rows from index `at`, where the header is 0. They may lie below the table. */
function rowsOf(table: Excel.Table, at: number, count: number): Excel.Range {
  return table
    .getHeaderRowRange()
    .getOffsetRange(at, 0)
    .getResizedRange(count - 1, 0);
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

export interface TableEdit {
  /** Whether the table was as expected when last read, from just above the first splice to its foot. */
  holds(): boolean;
  /** Queues one more read. In the batch that writes, it shows what is really written over. */
  reread(): void;
  /** Queues the writes. */
  write(): void;
  /** Takes in any new rows that the table did not, as when the GM has turned off AutoCorrect's option for that. */
  grow(): Promise<void>;
  /** The edit that puts back what was written over. */
  reversal(): Promise<TableEdit>;
}

/**
 * Queues the reads that some splices need. Each method is for after one more sync. New rows are written under the
 * table, which grows to take them: `rows.add` can lose what a co-author is typing.
 */
export function prepareEdit(
  context: Excel.RequestContext,
  name: string,
  expected: Range,
  splices: readonly Omit<Splice, 'table'>[],
): TableEdit {
  const top = splices.reduce((first, { at }) => Math.min(first, at), splices[0]?.at ?? endOf(expected)) - 1;
  const added = splices.reduce((sum, { count, rows }) => sum + Math.max(0, rows.length - count), 0);
  const table = context.workbook.tables.getItem(name).load('showTotals');

  function read() {
    const body = table.getDataBodyRange().load('rowCount');
    return {
      body,
      header: table.getHeaderRowRange().load('values'),
      seen: rowsOf(table, top, 1).getBoundingRect(body.getLastRow()).load(['values', 'formulas']),
      below: body.getRowsBelow(Math.max(1, added)).load('formulas'),
    };
  }

  const first = read();
  let [last, height, grown] = [first, 0, first.body];

  /** From row `top` down. A row that has only just been typed under the table counts, though it was not taken in. */
  function rowsIn({ body, seen, below }: typeof first): Range {
    const wasFree = body.rowCount === first.body.rowCount && !first.below.formulas.some(inUse);
    return [...seen.values.slice(Math.max(0, top - body.rowCount)), ...(wasFree ? below.formulas : [])];
  }

  return {
    holds: () =>
      Math.max(top, endOf(expected) - 1) <= last.body.rowCount &&
      rowMatches(last.header.values[0], expected[0] ?? []) &&
      rowsIn(last).every((row, down) =>
        top + down < expected.length ? rowMatches(row, expected[top + down]!) : !inUse(row),
      ),

    reread: () => void (last = read()),

    write() {
      const { body, seen, below } = first;
      height = body.rowCount;
      let [values, formulas, under]: [Range, Range, Range] = [seen.values, seen.formulas, below.formulas];
      for (const { at, count, rows } of splices) {
        const [from, after, more] = [at - top, at + count, rows.length - count];
        const endsTable = !values.slice(from + count).some(inUse);
        const outside = endsTable ? Math.max(0, at + rows.length - 1 - height) : 0;
        if (outside > 0 && (table.showTotals || under.slice(0, outside).some(inUse)))
          rowsOf(table, height + 1, outside).insert('Down');
        else under = under.slice(outside);
        if (more > 0 && !endsTable) rowsOf(table, after, more).insert('Down');
        const replaced = endsTable ? Math.max(count, rows.length) : count;
        const old = (cells: Range) => cells.slice(from, from + replaced);
        // Those that go are blanked in the same write, so a failure leaves the old rows or the new, never both.
        const blanks =
          rows.length > 0
            ? old(values)
                .slice(rows.length)
                .map((row) => row.map(() => null))
            : [];
        writeAt(rowsOf(table, at, 1), keepingFormulas([...rows, ...blanks], old(values), old(formulas)));
        if (more < 0) rowsOf(table, at + rows.length, -more).delete('Up');
        const next = (cells: Range) => cells.slice(0, from).concat(rows, cells.slice(from + replaced));
        [values, formulas] = [next(values), next(formulas)];
        height = Math.max(1, top + values.length - 1);
      }
      grown = table.getDataBodyRange().load('rowCount');
    },

    async grow() {
      if (grown.rowCount >= height) return;
      table.resize(rowsOf(table, 0, 1 + height));
      await context.sync();
    },

    async reversal() {
      const now = read();
      await context.sync();
      const back = splicesBetween('log', rowsIn(now), rowsIn(last)).map((it) => ({ ...it, at: top + it.at }));
      return prepareEdit(context, name, [...expected.slice(0, top), ...rowsIn(now)], back);
    },
  };
}

/**
 * Makes some tables' edits in one batch, if each of them holds what it expects. Someone may still write between the
 * check and the batch. Their rows are then put back, and it is a conflict like any other.
 */
export async function editTables(
  context: Excel.RequestContext,
  edits: readonly TableEdit[],
  alsoHolds = () => true,
): Promise<void> {
  const allHold = () => edits.every((edit) => edit.holds());
  await context.sync();
  if (!allHold() || !alsoHolds()) throw new Conflict();
  for (const edit of edits) edit.reread();
  for (const edit of edits) edit.write();
  await context.sync();
  for (const edit of edits) await edit.grow();
  if (allHold()) return;
  try {
    for (const edit of edits) await editTables(context, [await edit.reversal()]);
  } catch (cause) {
    throw new Declined('Someone else changed the same rows just then. Check the last few in the sheet.', { cause });
  }
  throw new Conflict();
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

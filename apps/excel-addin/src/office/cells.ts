import type { Cell, Range } from '@woundbook/engine';
import { LONGEST_CELL } from '@woundbook/workbook';

/** `Excel.run`, in the one form that is used. */
export type Run = <T>(options: Excel.RunOptions, batch: (context: Excel.RequestContext) => Promise<T>) => Promise<T>;

/** For work that nobody is waiting on. Any other fails while the GM is typing in a cell. */
export const WHEN_FREE: Excel.RunOptions = { delayForCellEdit: true };

/** Keeps a request well under the 5 MB that Excel on the web accepts. */
const CHARACTERS_A_REQUEST = 1_000_000;

/**
 * Excel reads what is written to it as if it had been typed: `=cmd` and `+14/+9` become formulas, and `1/2` a date.
 * A leading apostrophe keeps text as text, and is no part of the value. `null` leaves a cell alone.
 */
function literally(rows: Range): Cell[][] {
  return rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && cell ? `'${cell.slice(0, LONGEST_CELL)}` : cell)),
  );
}

/** A short row leaves the cells to its right alone. */
export function writeAt(corner: Excel.Range, rows: Range): void {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  // Excel has no range of no cells.
  if (width === 0) return;
  const padded = rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? null));
  corner.getAbsoluteResizedRange(rows.length, width).values = literally(padded);
}

/** Rows in runs that each fit in one request. */
export function inRequests(rows: Range): Range[] {
  const runs: (readonly Cell[])[][] = [];
  let size = Infinity;
  for (const row of rows) {
    if (size > CHARACTERS_A_REQUEST) size = runs.push([]);
    runs.at(-1)?.push(row);
    size += JSON.stringify(row).length;
  }
  return runs;
}

/** A range's values, a few rows to each reply. Its `rowCount` must be loaded. */
export async function readInParts(
  context: Excel.RequestContext,
  range: Excel.Range,
  rowsAtOnce: number,
): Promise<Range> {
  const parts: Range[] = [];
  for (let at = 0; at < range.rowCount; at += rowsAtOnce) {
    const part = range
      .getRow(at)
      .getResizedRange(Math.min(rowsAtOnce, range.rowCount - at) - 1, 0)
      .load('values');
    await context.sync();
    parts.push(part.values);
  }
  return parts.flat();
}

/** The range behind each name, or `undefined` where the name or its cells have been deleted. */
export async function namedRanges(
  context: Excel.RequestContext,
  names: readonly string[],
  properties: string[],
): Promise<(Excel.Range | undefined)[]> {
  const items = names.map((name) => context.workbook.names.getItemOrNullObject(name));
  await context.sync();
  const ranges = items.map((item) => (item.isNullObject ? undefined : item.getRangeOrNullObject().load(properties)));
  await context.sync();
  return ranges.map((range) => (range?.isNullObject ? undefined : range));
}

const ADVICE: Partial<Record<string, string>> = {
  InvalidOperationInCellEditMode: 'A cell is being edited. Press Enter or Esc in the sheet, then try again.',
  AccessDenied: 'The sheet or workbook is protected or read-only. Unprotect it, then try again.',
  RequestPayloadSizeLimitExceeded:
    'That is more than Excel on the web takes at once. Close the night, or use Excel on a computer.',
  ResponsePayloadSizeLimitExceeded:
    'The campaign is larger than Excel on the web hands over. Open it in Excel on a computer or in the browser tracker, and close the night.',
  InvalidSelection: 'Select one block of cells, then try again.',
  InsertDeleteConflict: 'Something below or beside the table is in the way of its rows. Move it, then try again.',
};

/** Office.js's code for a failure, which may since have been put into words. */
export function codeOf(thrown: unknown): string | undefined {
  const { code, cause } = (thrown ?? {}) as { code?: string; cause?: unknown };
  return code ?? (cause ? codeOf(cause) : undefined);
}

export function hasAdvice(thrown: unknown): boolean {
  return (codeOf(thrown) ?? '') in ADVICE;
}

/** Why a request to Excel failed, in words for the GM. */
export function whyFailed(thrown: unknown): string {
  const { message = 'Excel gave no reason.' } = (thrown ?? {}) as { message?: string };
  return ADVICE[codeOf(thrown) ?? ''] ?? message;
}

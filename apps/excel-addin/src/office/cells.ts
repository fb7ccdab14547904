import type { Cell } from '@woundbook/engine';

/**
 * Excel reads what is written to it as if it had been typed: `=cmd` and `+14/+9` become formulas, and `1/2` a date.
 * A leading apostrophe keeps text as text, and is no part of the value. `null` leaves a cell alone.
 */
export function literally(rows: readonly (readonly Cell[])[]): Cell[][] {
  return rows.map((row) => row.map((cell) => (typeof cell === 'string' && cell !== '' ? `'${cell}` : cell)));
}

export function writeAt(corner: Excel.Range, rows: readonly (readonly Cell[])[]): void {
  // Excel has no range of no rows.
  if (rows[0]) corner.getAbsoluteResizedRange(rows.length, rows[0].length).values = literally(rows);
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
  InsertDeleteConflict: 'Something below or beside the table is in the way of its rows. Move it, then try again.',
};

/** Why a request to Excel failed, in words for the GM. */
export function whyFailed(thrown: unknown): string {
  const { code = '', message = 'Excel gave no reason.' } = (thrown ?? {}) as { code?: string; message?: string };
  return ADVICE[code] ?? message;
}

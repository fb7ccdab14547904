import { AFTER_CELL_EDIT, SheetInterceptorService } from '@univerjs/preset-sheets-core';
import { CellValueType, getNumfmtParseValueFilter, numfmt, type ICellData, type Injector } from '@univerjs/presets';

/** A campaign has no dates or times: `1/2` is a CR, and `3-4` a range. */
function readsAsDate(text: string): boolean {
  const pattern = getNumfmtParseValueFilter(text)?.z;
  return pattern !== undefined && numfmt.isDateFormat(pattern);
}

const asText = (v: string): ICellData => ({ v, t: CellValueType.FORCE_STRING, f: null, p: null });

/** What to put in a cell for text typed in the bar. */
export const withoutDate = (text: string) => (readsAsDate(text) ? asText(text) : text);

/** Univer has made a date of pasted text by the time that it can be seen, so this writes it out as it looked. */
export function undoDate(cell: ICellData): void {
  const { n: format, ...style } = (typeof cell.s === 'object' && cell.s) || {};
  if (typeof cell.v !== 'number' || !format || !numfmt.isDateFormat(format.pattern)) return;
  Object.assign(cell, asText(numfmt.format(format.pattern, cell.v)), { s: style });
}

/** Keeps what is typed in the grid itself as text. */
export function keepDatesOut(injector: Injector): void {
  injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    // Before the one that reads numbers and dates.
    priority: 100,
    handler(cell, _, next) {
      const text = cell?.p?.body?.dataStream.trim() ?? cell?.v;
      return next(typeof text === 'string' && readsAsDate(text) ? asText(text) : cell);
    },
  });
}

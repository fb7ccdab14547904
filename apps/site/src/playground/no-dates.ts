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

/** Does the same for what is typed in the grid itself. */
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

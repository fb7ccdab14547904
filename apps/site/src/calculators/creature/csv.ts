import type { Value } from '@woundbook/engine';
import { csvFormatRow } from 'd3-dsv';

/** A spreadsheet runs a cell that starts with one of these. */
const RUNS = String.raw`[=+\-@＝＋－＠]`;

/**
 * A no-break space keeps a cell text in a spreadsheet. Unlike the usual apostrophe it does not show,
 * and every reader of a roster trims it, so `+1 longsword` and `-` mean what they did.
 */
const GUARD = '\u00a0';

/** Where a cell may begin: Excel splits lines at semicolons instead of commas in much of the world. */
const CELL_START = new RegExp(String.raw`(^|[;\t\r\n])(?=[ "]*${RUNS})`, 'g');

/** Excel would make a date of `1/2` or `3-4`. */
const DATE_LIKE = /^\d+[/-]\d+(?:[/-]\d+)?$/;

function guard(cell: Value): string {
  if (typeof cell === 'number') return String(cell);
  return DATE_LIKE.test(cell) ? GUARD + cell : cell.replace(CELL_START, `$1${GUARD}`);
}

/** The byte order mark tells Excel that it is UTF-8. */
export function writeCsv(table: readonly (readonly Value[])[]): string {
  return `\ufeff${table.map((row) => `${csvFormatRow(row.map(guard))}\r\n`).join('')}`;
}

import type { Value } from '@woundbook/engine';
import Papa from 'papaparse';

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

function guard(cell: Value): Value {
  if (typeof cell === 'number') return cell;
  return DATE_LIKE.test(cell) ? GUARD + cell : cell.replace(CELL_START, `$1${GUARD}`);
}

/** The byte order mark tells Excel that it is UTF-8. */
export function writeCsv(table: readonly (readonly Value[])[]): string {
  return `\ufeff${Papa.unparse(table.map((row) => row.map(guard)))}\r\n`;
}

const ESCAPED = new RegExp(`^'(?=${RUNS})`);

export type Csv = { readonly rows: string[][] } | { readonly problem: string };

export function readCsv(text: string): Csv {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimitersToGuess: [',', ';', '\t', '|'],
    // Other programs guard their cells with an apostrophe.
    transform: (cell) => cell.replace(ESCAPED, ''),
  });
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken)
    return {
      problem: `Row ${(broken.row ?? 0) + 1} has a quotation mark out of place; expected each quoted cell to be closed, and a mark inside one to be doubled.`,
    };
  return { rows: data };
}

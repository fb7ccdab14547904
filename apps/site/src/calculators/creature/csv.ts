import { rosterColumns, type Value } from '@woundbook/engine';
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

/** How far down a header is looked for. */
const TITLE_ROWS = 30;

export type Csv = { readonly rows: string[][] } | { readonly problem: string };

function headsTable(row: readonly string[]): boolean {
  const columns = rosterColumns(row);
  return columns.ok && Object.values(columns.value).filter((at) => at >= 0).length > 1;
}

/** The one that makes a header. Counting would be misled by a title, or by the commas in a list of feats. */
function separatorOf(text: string): string {
  const top = (delimiter: string) => Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, preview: TITLE_ROWS });
  return [',', ';', '\t', '|'].find((delimiter) => top(delimiter).data.some(headsTable)) ?? '';
}

/** A separator left unquoted in a cell pushes the rest of its row under the wrong headers. */
function overlongRow(rows: readonly (readonly string[])[], separator: string): string | undefined {
  const top = rows.slice(0, TITLE_ROWS).findIndex(headsTable);
  const width = rows[top]?.length;
  if (width === undefined) return undefined;
  const lengths = rows.map((row, at) => (at > top && row.some((cell) => cell.trim()) ? row.length : Infinity));
  // Some programs end every row but the header with a separator.
  const usual = Math.max(
    width,
    lengths.reduce((least, length) => Math.min(least, length)),
  );
  const spills = (row: readonly string[]) => row.length > usual || row.slice(width).some((cell) => cell.trim());
  const at = rows.findIndex((row, nth) => lengths[nth] !== Infinity && spills(row));
  if (at < 0) return undefined;
  const named = separator === '\t' ? 'a tab' : `"${separator}"`;
  return `Row ${at + 1} has ${rows[at]?.length} cells under a header of ${width}; expected quotation marks around any cell with ${named} in it.`;
}

export function readCsv(text: string): Csv {
  // Papa takes one kind of line end for a whole file, and a file joined from two may have both.
  const { data, errors, meta } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    newline: '\n',
    delimiter: separatorOf,
    // Other programs guard their cells with an apostrophe.
    transform: (cell) => cell.replace(ESCAPED, ''),
  });
  const broken = errors.find(({ type }) => type === 'Quotes');
  const problem = broken
    ? `Row ${(broken.row ?? 0) + 1} has a quotation mark out of place; expected each quoted cell to be closed, and a mark inside one to be doubled.`
    : overlongRow(data, meta.delimiter);
  return problem ? { problem } : { rows: data };
}

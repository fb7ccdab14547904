import { dsvFormat } from 'd3-dsv';
import { refuse } from '../input/refusal.ts';
import { TITLE_ROWS } from '../input/table.ts';
import { limitPieces } from './limits.ts';
import { isHeader } from './monster-table.ts';

const SEPARATORS = ['\t', ',', ';', '|'];

/** Other programs keep a spreadsheet from running a cell by starting it with an apostrophe. */
const GUARD = /^'(?=[=+@-])/;

const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length;

/** A quotation mark out of place would join cells, or part them, without a sign. */
function checkQuotes(field: string, text: string, separator: string): void {
  for (let open = text.indexOf('"'); open >= 0; open = text.indexOf('"', open + 1)) {
    if (open > 0 && !`${separator}\r\n`.includes(text.charAt(open - 1))) continue;
    let close = text.indexOf('"', open + 1);
    while (close > 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    if (close < 0 || !`${separator}\r\n`.includes(text.charAt(close + 1)))
      refuse(
        `Line ${lineAt(text, open)} of the ${field}`,
        text.slice(open, open + 60),
        'each quoted cell to be closed, and a mark inside one to be doubled',
        'which has a quotation mark out of place',
      );
    open = close;
  }
}

/** A separator left unquoted in a cell pushes the rest of its row under the wrong headers. */
function checkWidths(field: string, rows: readonly (readonly string[])[], separator: string): void {
  const top = rows.slice(0, TITLE_ROWS).findIndex(isHeader);
  const width = rows[top]?.length ?? Infinity;
  const used = (row: readonly string[], at: number) => at > top && row.some((cell) => cell.trim());
  // Some programs end every row but the header with a separator.
  const usual = rows.reduce((least, row, at) => (used(row, at) ? Math.min(least, row.length) : least), Infinity);
  const at = rows.findIndex(
    (row, at) => used(row, at) && (row.length > Math.max(width, usual) || row.slice(width).some((cell) => cell.trim())),
  );
  if (at >= 0)
    refuse(
      `Row ${at + 1} of the ${field}`,
      rows[at]?.join(separator),
      `quotation marks around any cell with ${separator === '\t' ? 'a tab' : `"${separator}"`} in it`,
      `which has ${rows[at]?.length} cells under a header of ${width}`,
    );
}

/** The rows of a monster table in CSV or with tabs, if the text is one. Its separator is the one that makes a header. */
export function readCsv(field: string, source: string): string[][] | undefined {
  const lines = source
    .trimStart()
    .slice(0, 20_000)
    .split(/\r\n?|\n/, TITLE_ROWS)
    .filter((line) => !/^\s*\|/.test(line));
  const named = lines.filter((line) => /name|creature|monster|character|combatant/i.test(line));
  // With tabs, labels down the side are a stat block's.
  const downTheSide = (separator: string) =>
    separator !== '\t' && isHeader(lines.map((line) => line.slice(0, Math.max(line.indexOf(separator), 0))));
  const separator =
    named.length > 0 && SEPARATORS.find((it) => named.some((line) => isHeader(line.split(it))) || downTheSide(it));
  if (!separator) return undefined;
  let text = source.replace(/^\ufeff|^```.*/gm, '');
  // People put a space after each comma, which would hide the quotation mark that opens a cell.
  if (named.some((line) => line.includes(`${separator} `) && isHeader(line.split(separator))))
    text = text.replaceAll(`${separator} "`, `${separator}"`);
  checkQuotes(field, text, separator);
  limitPieces(text, new RegExp(`\\r\\n?|[\\n${separator}]`, 'g'));
  const rows = dsvFormat(separator).parseRows(text, (row) =>
    row.map((cell) => (cell[0] === "'" ? cell.replace(GUARD, '') : cell)),
  );
  checkWidths(field, rows, separator);
  return rows;
}

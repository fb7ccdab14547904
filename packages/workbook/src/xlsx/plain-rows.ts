// ExcelTS draws a sheet's looks and the few rows that have any. The rest are written here, a row at a time, since
// its object for each cell takes a long log past a phone's memory.
import { xmlEncode } from '@cj-tech-master/excelts/xml';
import { columnLetters } from '../layout/plan.ts';

/** `null` is a blank. */
export type Stored = string | number | boolean | null;

export interface Grid {
  readonly height: number;
  readonly width: number;
  /** Counting from 0. */
  readonly row: (at: number) => readonly Stored[];
}

/** What XML cannot hold, and what would pass for the way that a workbook writes those. */
const ESCAPED = /(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4}_)/gu;

const escaped = (text: string) =>
  xmlEncode(text.replace(ESCAPED, (it) => `_x${it.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`));

/** A workbook holds each different text once. These follow those of the `part` that ExcelTS wrote. */
export function sharedStrings(part: string) {
  const drawn = part.split('<si>').length - 1;
  const added = new Map<string, number>();
  return {
    placeOf: (text: string) => added.get(text) ?? added.set(text, drawn + added.size).get(text)!,
    /** To be read once every sheet has been. */
    *xml(): Generator<string> {
      yield part.replace(/ count="\d+" uniqueCount="\d+"/, '').replace(/<\/sst>\s*$/, '');
      for (const text of added.keys()) yield `<si><t xml:space="preserve">${escaped(text)}</t></si>`;
      yield '</sst>';
    },
  };
}

/** The `s` attribute that gives a cell its column's style. */
function columnStyles(head: string): string[] {
  const styles: string[] = [];
  for (const [, first, last, style] of head.matchAll(/<col min="(\d+)" max="(\d+)"[^>]* style="(\d+)"/g))
    for (let at = Number(first) - 1; at < Number(last); at++) styles[at] = ` s="${style}"`;
  return styles;
}

/** The `part` that ExcelTS wrote for a sheet, with the grid's other rows in their places. */
export function* withPlainRows(part: string, grid: Grid, placeOf: (text: string) => number): Generator<string> {
  const [head = '', body = '', foot = ''] = part.split(/<\/?sheetData>/);
  const drawn = new Map(body.split(/(?=<row )/).map((row) => [Number(/\d+/.exec(row)), row]));
  const [height, styles] = [Math.max(grid.height, ...drawn.keys()), columnStyles(head)];
  const letters = Array.from({ length: grid.width }, (_, at) => columnLetters(at));
  const cell = (value: Stored, at: number, row: number) => {
    if (value === null) return '';
    const type = typeof value === 'string' ? ' t="s"' : typeof value === 'boolean' ? ' t="b"' : '';
    const number = typeof value === 'string' ? placeOf(value) : Number(value);
    return `<c r="${letters[at]}${row}"${styles[at] ?? ''}${type}><v>${number}</v></c>`;
  };
  yield `${head.replace(/(?<=<dimension ref=")[^"]*/, `A1:${letters.at(-1)}${height}`)}<sheetData>`;
  for (let row = 1; row <= height; row++) {
    const cells = grid.row(row - 1);
    yield drawn.get(row) ?? `<row r="${row}">${cells.map((value, at) => cell(value, at, row)).join('')}</row>`;
  }
  yield `</sheetData>${foot}`;
}

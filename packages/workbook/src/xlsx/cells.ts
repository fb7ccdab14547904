// Cells are read here and not by ExcelTS, whose object for each one takes a long log past a phone's memory.
import { decodeCell, excelToDate } from '@cj-tech-master/excelts';
import type { Cell, Range } from '@woundbook/engine';
import { checkSpan, FILE_LIMITS } from '../file-limits.ts';
import type { Archive } from './archive.ts';
import { elementsOf, linkId, scan, type XmlElement } from './parts.ts';

/** What a workbook's cells refer to. */
export interface Shared {
  readonly strings: readonly string[];
  /** Whether each style shows a number as a date. */
  readonly dateStyles: readonly boolean[];
  readonly countsFrom1904: boolean;
}

/** Rows and columns count from 0. */
export interface Cells {
  /** With holes where the sheet is blank. A formula gives its stored result. */
  readonly values: readonly (readonly Cell[] | undefined)[];
  readonly height: number;
  readonly width: number;
  /** The formulas that have no stored result. */
  readonly uncalculated: readonly { readonly r: number; readonly c: number }[];
  readonly tableIds: readonly (string | undefined)[];
}

/** The number formats that are dates and times without a file saying so. */
const DATE_FORMATS = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

export function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Rich text comes in several runs. `rPh` is a guide to pronunciation, which a cell does not show. */
const isRun = ({ name }: XmlElement, parent?: XmlElement) => name === 't' && parent?.name !== 'rPh';

export async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  let text = '';
  await scan(archive, path, (element, parent) => {
    if (isRun(element, parent)) text += element.text;
    if (element.name !== 'si') return;
    strings.push(unescaped(text));
    text = '';
  });
  return strings;
}

export async function readDateStyles(archive: Archive, path: string): Promise<boolean[]> {
  const formats = await elementsOf(archive, path, 'numFmts/numFmt');
  const codes = new Map(formats.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return (await elementsOf(archive, path, 'cellXfs/xf')).map(({ attributes: { numFmtId = '' } }) => {
    const code = codes.get(numFmtId)?.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
    return code === undefined ? DATE_FORMATS.test(numFmtId) : /[dmyhs]/i.test(code);
  });
}

/** What a cell shows, as Excel would hand it to a function, except that a date stays one. */
function shown({ attributes: { t: type = 'n', s: style } }: XmlElement, text: string, shared: Shared): Cell {
  if (text === '') return '';
  if (type === 's') return shared.strings[Number(text)] ?? '';
  if (type === 'b') return text === '1' || text === 'true';
  if (type === 'd') return new Date(text.replace(/T[\d:.]+$/, '$&Z'));
  if (type !== 'n') return unescaped(text);
  return shared.dateStyles[Number(style)] ? excelToDate(Number(text), shared.countsFrom1904) : Number(text);
}

export async function readCells(archive: Archive, path: string, shared: Shared): Promise<Cells> {
  const values: Cell[][] = [];
  const uncalculated: { r: number; c: number }[] = [];
  const tableIds: (string | undefined)[] = [];
  let [r, c, height, width] = [0, 0, 0, 0];
  let [text, isFormula] = ['', false];
  await scan(archive, path, (element, parent) => {
    const { name, attributes } = element;
    if (name === 'v' || isRun(element, parent)) text += element.text;
    else if (name === 'f') isFormula = true;
    else if (name === 'tablePart') tableIds.push(linkId(element));
    // A row or a cell that does not give its place follows the one before.
    else if (name === 'row') [r, c] = [Number(attributes.r ?? r + 1), 0];
    else if (name === 'c') {
      if (attributes.r) ({ r, c } = decodeCell(attributes.r));
      else r = Number(parent?.attributes.r ?? r + 1) - 1;
      if (isFormula && text === '' && attributes.t !== 'str') uncalculated.push({ r, c });
      const value = shown(element, text, shared);
      if (value !== '') {
        [height, width] = [Math.max(height, r + 1), Math.max(width, c + 1)];
        // A sheet past the limit is refused only if it is wanted.
        if (height * width <= FILE_LIMITS.sheetCells) (values[r] ??= [])[c] = value;
      }
      [c, text, isFormula] = [c + 1, '', false];
    }
  });
  return { values, height, width, uncalculated, tableIds };
}

/** A sheet's values, from A1 to the last row and column in use. */
export function cellsOf({ name, values, height, width }: Cells & { readonly name: string }): Range {
  checkSpan(name, height, width);
  const blank = Array.from({ length: width }, () => '');
  return Array.from(values, (row) => (row ? blank.map((_, at) => row[at] ?? '') : blank));
}

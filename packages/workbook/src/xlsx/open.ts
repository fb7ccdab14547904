import { Workbook, type CellValue, type Worksheet } from '@cj-tech-master/excelts';
import type { Cell, Range } from '@woundbook/engine';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { Declined } from '../book.ts';

const MEGABYTE = 1_000_000;

/** Of the parts that hold cells, unpacked. A log of 100,000 rows fits. */
const MOST_BYTES = 60 * MEGABYTE;

/** In the rectangle from A1 that holds all of a sheet's values. */
const MOST_CELLS = 10_000_000;

const WORKBOOK_PART = 'xl/workbook.xml';
const CELL_PARTS = /^xl\/(?:(?:_rels\/)?workbook\.xml|sharedStrings|styles|worksheets\/|tables\/|webextensions\/)/i;

/** Looks, and whatever refers to a part that is left packed. */
const UNREAD_NODES = [
  'cols',
  'conditionalFormatting',
  'dataValidations',
  'drawing',
  'extLst',
  'hyperlinks',
  'mergeCells',
  'picture',
];

/** ExcelTS lists every cell of a named range, and one of the GM's may cover millions. */
const FOREIGN_NAME = /<definedName\b(?![^>]*\bname="Woundbook)[^>]*>[^<]*<\/definedName>/g;

const startsWith = (bytes: Uint8Array, signature: readonly number[]) => signature.every((it, at) => bytes[at] === it);
const damaged = () => new Declined('This file is damaged, or was only partly copied. Try an earlier copy of it.');

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new Declined(
      `This workbook is too large: its sheets come to more than ${MOST_BYTES / MEGABYTE} MB unpacked, which is the most that Woundbook opens.`,
    );
}

function unpack(bytes: Uint8Array): Unzipped {
  if (bytes.length === 0) throw new Declined('This file is empty.');
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]))
    throw new Declined('This file has a password, or is an old .xls. Save it as .xlsx, with no password.');
  if (!startsWith(bytes, [0x50, 0x4b])) throw new Declined('This file is not an .xlsx workbook.');
  let size = 0;
  // fflate unpacks no more of a part than its entry declares.
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!CELL_PARTS.test(name)) return false;
      checkSize((size += originalSize));
      return true;
    },
  });
  if (!parts[WORKBOOK_PART]) throw new Declined('This file is not an .xlsx workbook. Save it as one, then try again.');
  return parts;
}

export async function openWorkbook(bytes: Uint8Array): Promise<{ workbook: Workbook; parts: Unzipped }> {
  try {
    const parts = unpack(bytes);
    parts[WORKBOOK_PART] = strToU8(strFromU8(parts[WORKBOOK_PART]!).replace(FOREIGN_NAME, ''));
    const workbook = await new Workbook().xlsx.load(zipSync(parts, { level: 0 }), { ignoreNodes: UNREAD_NODES });
    return { workbook, parts };
  } catch (thrown) {
    throw thrown instanceof Declined ? thrown : damaged();
  }
}

/** What a cell shows, as Excel would hand it to a function, except that a date stays one. */
function shown(value: CellValue): Cell {
  if (typeof value !== 'object' || value === null) return value ?? '';
  if (value instanceof Date) return value;
  if ('error' in value) return value.error;
  if ('richText' in value) return value.richText?.map(({ text }) => text).join('');
  if ('checkbox' in value) return value.checkbox;
  return 'text' in value ? value.text : '';
}

/** A sheet's values, from A1 to the last row and column in use. A formula gives its stored result. */
export function cellsOf(sheet: Worksheet): Range {
  const found: [row: number, column: number, value: Cell][] = [];
  let [height, width] = [0, 0];
  sheet.eachRow((cells, row) =>
    cells.eachCell((cell, column) => {
      const value = shown(cell.formula ? cell.result : cell.value);
      if (value === '') return;
      found.push([row - 1, column - 1, value]);
      [height, width] = [row, Math.max(width, column)];
    }),
  );
  if (height * width > MOST_CELLS)
    throw new Declined(
      `The sheet ${sheet.name} is too large: it reaches row ${height} and column ${width}. Delete any stray cell out there.`,
    );
  const rows = Array.from({ length: height }, () => Array.from<Cell>({ length: width }).fill(''));
  for (const [row, column, value] of found) rows[row]![column] = value;
  return rows;
}

/** Every sheet of any .xlsx file, in the order of the tabs. */
export async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: Range }[]> {
  const { workbook } = await openWorkbook(bytes);
  return workbook.worksheets.map((sheet) => ({ name: sheet.name, rows: cellsOf(sheet) }));
}

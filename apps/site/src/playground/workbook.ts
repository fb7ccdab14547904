import type { ICellData, IStyleData, IWorkbookData, IWorksheetData } from '@univerjs/presets';
import type { Cell, RuleSetId } from '@woundbook/engine';
import { campaignSheets, columnLetters, newBook, SAMPLES, type SheetPlan, type Style } from '@woundbook/workbook';

export const SCRATCH = 'Scratch';

const SCRATCH_PLAN: SheetPlan = {
  title: SCRATCH,
  columns: [{ width: 18 }],
  rows: [],
  depth: 0,
  styles: [],
  spills: [{ cell: 'A1', formula: 'WOUNDS_AFTER(28, 5, 12, 2)', result: () => [] }],
};

export const ROWS = 1_000;
const COLUMNS = 64;
const LETTERS = Array.from({ length: COLUMNS }, (_, at) => columnLetters(at));
const PIXELS_A_CHARACTER = 7;
const PIXELS_A_POINT = 4 / 3;

/** Univer's marks. */
const TEXT = 1;
const ALIGN = { left: 1, center: 2 } as const;
const MIDDLE = 2;
const WRAP = 3;

function styleOf({ bold, size, color, fill, wrap, align, numberFormat }: Style = {}): IStyleData {
  return {
    ...(bold !== undefined && { bl: bold ? 1 : 0 }),
    ...(size && { fs: size }),
    ...(color && { cl: { rgb: `#${color}` } }),
    ...(fill && { bg: { rgb: `#${fill}` } }),
    ...(wrap && { tb: WRAP }),
    ...(align && { ht: ALIGN[align] }),
    ...(numberFormat && { n: { pattern: numberFormat } }),
  };
}

/** `B3` as a row and a column, from 0. */
function placeOf(cell: string): [row: number, column: number] {
  const letters = cell.replace(/\d+/, '');
  return [Number(cell.slice(letters.length)) - 1, LETTERS.indexOf(letters)];
}

function* placesIn(address: string): Generator<[row: number, column: number]> {
  const [first = '', last = first] = address.split(':');
  const [[top, left], [bottom, right]] = [placeOf(first), placeOf(last)];
  for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) yield [row, column];
}

const valueOf = (v: Cell): ICellData =>
  typeof v === 'number' ? { v } : v && typeof v === 'string' ? { v, t: TEXT } : {};

/** Univer has no tables, so a table's name stands for its whole columns, header and all. */
const withoutTables = (formula: string) => formula.replaceAll('[[#Headers],[#Data]]', '');

function sheetOf({
  title,
  columns,
  rows,
  depth,
  styles,
  heights = [],
  frozen,
  spills = [],
}: SheetPlan): Partial<IWorksheetData> {
  const cellData: Record<number, Record<number, ICellData>> = {};
  const cell = ([row, column]: [number, number]) => ((cellData[row] ??= {})[column] ??= {});
  rows.forEach((values, row) => values.forEach((value, column) => Object.assign(cell([row, column]), valueOf(value))));
  for (const spill of spills) cell(placeOf(spill.cell)).f = `=${withoutTables(spill.formula)}`;
  // Univer heeds a number format on a cell, and not on its column.
  for (const [column, { style }] of columns.entries())
    for (let row = 1; style?.numberFormat && row < depth; row++)
      cell([row, column]).s = styleOf({ numberFormat: style.numberFormat });
  for (const [address, style] of styles)
    for (const place of placesIn(address)) cell(place).s = { ...(cell(place).s as IStyleData), ...styleOf(style) };
  const rowData: Record<number, { h: number }> = {};
  for (const [first, last, points] of heights)
    for (let row = first; row <= last; row++) rowData[row - 1] = { h: Math.round(points * PIXELS_A_POINT) };
  return {
    id: title,
    name: title,
    rowCount: ROWS,
    columnCount: COLUMNS,
    defaultRowHeight: 22,
    defaultColumnWidth: 104,
    defaultStyle: { fs: 10, vt: MIDDLE, pd: { l: 4, r: 4 } },
    rowHeader: { width: 34 },
    // Frozen columns would fill a phone.
    ...(frozen && { freeze: { xSplit: 0, ySplit: frozen.rows, startRow: frozen.rows, startColumn: -1 } }),
    cellData,
    rowData,
    columnData: Object.fromEntries(
      columns.map(({ width, style }, at) => [at, { w: Math.round(width * PIXELS_A_CHARACTER) + 5, s: styleOf(style) }]),
    ),
  };
}

function namesOf({ title, table, rows, names = [] }: SheetPlan) {
  const whole = table ? [[table, `A:${LETTERS[(rows[0]?.length ?? 1) - 1]}`] as const] : [];
  return [...whole, ...names].map(([name, address]) => {
    const formulaOrRefString = `${title}!${address.replaceAll(/[A-Z]+|\d+/g, '$$$&')}`;
    return [name, { id: name, name, formulaOrRefString, localSheetId: 'AllDefaultWorkbook' }] as const;
  });
}

/** The sample campaign, laid out as its workbook is, after an empty sheet with room for any formula to spill. */
export function sampleWorkbook(rules: RuleSetId): Partial<IWorkbookData> {
  const { status, log, roster, rulings } = campaignSheets(newBook(rules, SAMPLES[rules]), '');
  const plans = [SCRATCH_PLAN, status, log, roster, rulings];
  return {
    id: rules,
    name: 'Woundbook',
    sheetOrder: plans.map(({ title }) => title),
    sheets: Object.fromEntries(plans.map((plan) => [plan.title, sheetOf(plan)])),
    resources: [
      { name: 'SHEET_DEFINED_NAME_PLUGIN', data: JSON.stringify(Object.fromEntries(plans.flatMap(namesOf))) },
    ],
  };
}

import { ValueType, type Cell, type Table, type Worksheet } from '@cj-tech-master/excelts';
import { ExcelError, type Shown, type Spreadsheet } from './spreadsheet.ts';

/** What an `OrNullObject` method gives for something that is not there. */
export const NULL_OBJECT = { isNullObject: true };

type Hosted<T> = T extends Excel.Range ? Range : T;

/** Some members of an Office.js class, with the names, arguments and data types that @types/office-js gives them. */
export type Members<Real, Keys extends keyof Real> = {
  [Key in Keys]: Real[Key] extends (...args: infer Args) => unknown
    ? { method(...args: { [At in keyof Args]: Hosted<Args[At]> }): unknown }['method']
    : Real[Key] extends OfficeExtension.ClientObject
      ? object
      : Real[Key];
};

/** Properties that change only how cells look. They can be set, and are then forgotten. */
export function looks<Real>(...keys: (keyof Real)[]): object {
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

type RangeMembers = Members<
  Excel.Range,
  | 'values'
  | 'formulas'
  | 'numberFormat'
  | 'rowIndex'
  | 'columnIndex'
  | 'rowCount'
  | 'columnCount'
  | 'format'
  | 'dataValidation'
  | 'conditionalFormats'
  | 'getRow'
  | 'getResizedRange'
  | 'getAbsoluteResizedRange'
  | 'getSurroundingRegion'
  | 'getUsedRangeOrNullObject'
> & { delete(shift: `${Excel.DeleteShiftDirection}`): void };

export class Range implements RangeMembers {
  readonly book: Spreadsheet;
  readonly sheet: Worksheet;
  readonly rowIndex: number;
  readonly columnIndex: number;
  readonly rowCount: number;
  readonly columnCount: number;

  readonly format = {
    ...looks<Excel.RangeFormat>('wrapText', 'horizontalAlignment', 'verticalAlignment', 'columnWidth', 'rowHeight'),
    font: looks<Excel.RangeFont>('bold', 'size', 'color'),
    fill: looks<Excel.RangeFill>('color'),
  };
  readonly dataValidation = looks<Excel.DataValidation>('rule', 'errorAlert');
  readonly conditionalFormats = {
    add: (type: `${Excel.ConditionalFormatType}`): Partial<Members<Excel.ConditionalFormat, 'custom' | 'dataBar'>> => {
      const format = {
        font: looks<Excel.ConditionalRangeFont>('color'),
        fill: looks<Excel.ConditionalRangeFill>('color'),
      };
      const positiveFormat = looks<Excel.ConditionalDataBarPositiveFormat>('fillColor', 'gradientFill');
      return type === 'Custom'
        ? { custom: { rule: looks<Excel.ConditionalFormatRule>('formula'), format } }
        : { dataBar: { ...looks<Excel.DataBarConditionalFormat>('lowerBoundRule', 'upperBoundRule'), positiveFormat } };
    },
  };

  constructor(book: Spreadsheet, sheet: Worksheet, row: number, column: number, rows = 1, columns = 1) {
    if (row < 0 || column < 0 || rows < 1 || columns < 1) throw new ExcelError('InvalidArgument');
    this.book = book;
    this.sheet = sheet;
    this.rowIndex = row;
    this.columnIndex = column;
    this.rowCount = rows;
    this.columnCount = columns;
  }

  static at(book: Spreadsheet, sheet: Worksheet, address: string): Range {
    const [first = '', last = first] = address.replaceAll('$', '').split(':');
    const [from, to] = [sheet.getCell(first).fullAddress, sheet.getCell(last).fullAddress];
    return new Range(book, sheet, from.row - 1, from.col - 1, to.row - from.row + 1, to.col - from.col + 1);
  }

  static body(book: Spreadsheet, { worksheet, table }: Table): Range {
    return new Range(book, worksheet, table.tl!.row, table.tl!.col - 1, table.rows.length, table.columns.length);
  }

  get values(): Shown[][] {
    return this.#map((cell) => this.book.shown(cell));
  }

  set values(rows: (Shown | null)[][]) {
    if (rows.length !== this.rowCount || rows.some((row) => row.length !== this.columnCount))
      throw new ExcelError('InvalidArgument', "The array does not match the range's size");
    rows.forEach((row, down) =>
      row.forEach((typed, across) => typed !== null && this.book.enter(this.cell(down, across), typed)),
    );
  }

  get formulas(): Shown[][] {
    return this.#map((cell) => (cell?.type === ValueType.Formula ? `=${cell.formula}` : this.book.shown(cell)));
  }

  set formulas(rows: (Shown | null)[][]) {
    this.values = rows;
  }

  set numberFormat(formats: string[][]) {
    this.#map((_, down, across) => (this.cell(down, across).numFmt = formats[0]?.[0]));
  }

  cell(down: number, across: number): Cell {
    return this.sheet.getCell(this.rowIndex + down + 1, this.columnIndex + across + 1);
  }

  moved(down: number, across: number, rows: number, columns: number): Range {
    return new Range(this.book, this.sheet, this.rowIndex + down, this.columnIndex + across, rows, columns);
  }

  getRow(row: number): Range {
    if (row < 0 || row >= this.rowCount) throw new ExcelError('InvalidArgument');
    return this.moved(row, 0, 1, this.columnCount);
  }

  getResizedRange(rows: number, columns: number): Range {
    return this.moved(0, 0, this.rowCount + rows, this.columnCount + columns);
  }

  getAbsoluteResizedRange(rows: number, columns: number): Range {
    return this.moved(0, 0, rows, columns);
  }

  getUsedRangeOrNullObject(): Range | typeof NULL_OBJECT {
    const used = this.#map((cell) => (cell?.value ?? null) !== null);
    const rows = used.flatMap((row, down) => (row.includes(true) ? [down] : []));
    const columns = (used[0] ?? []).flatMap((_, across) => (used.some((row) => row[across]) ? [across] : []));
    const [top, left] = [rows[0], columns[0]];
    if (top === undefined || left === undefined) return NULL_OBJECT;
    return this.moved(top, left, rows.at(-1)! - top + 1, columns.at(-1)! - left + 1);
  }

  getSurroundingRegion(): Range {
    const [up, left] = [Math.min(1, this.rowIndex), Math.min(1, this.columnIndex)];
    const used = this.moved(-up, -left, this.rowCount + up + 1, this.columnCount + left + 1).getUsedRangeOrNullObject();
    if (!(used instanceof Range)) return this;
    const grown = used.rowCount * used.columnCount > this.rowCount * this.columnCount;
    return grown ? used.getSurroundingRegion() : this;
  }

  /** Only whole rows of a table, which is all that the pane deletes. A table always keeps one row. */
  delete(shift: `${Excel.DeleteShiftDirection}`): void {
    const table = this.sheet.getTables().find((it) => Range.body(this.book, it).columnIndex === this.columnIndex);
    const body = table && Range.body(this.book, table);
    const index = this.rowIndex - (body?.rowIndex ?? 0);
    if (
      !table ||
      shift !== 'Up' ||
      body?.columnCount !== this.columnCount ||
      index < 0 ||
      index + this.rowCount > body.rowCount
    )
      throw new ExcelError('InvalidOperation');
    shiftRows(body, table, index + this.rowCount, -this.rowCount);
  }

  #map<T>(read: (cell: Cell | undefined, down: number, across: number) => T): T[][] {
    const rows: T[][] = [];
    for (let down = 0; down < this.rowCount; down++) {
      const row = this.sheet.findRow(this.rowIndex + down + 1);
      const cells: T[] = [];
      for (let across = 0; across < this.columnCount; across++)
        cells.push(read(row?.findCell(this.columnIndex + across + 1), down, across));
      rows.push(cells);
    }
    return rows;
  }
}

/** Moves a table's rows from `index` on, leaving the cells beside the table where they are. */
export function shiftRows(body: Range, { table }: Table, index: number, by: number): void {
  body.book.change(body.sheet);
  for (let across = 0; across < body.columnCount; across++) {
    const moving = Array.from({ length: body.rowCount - index }, (_, at) => body.cell(index + at, across).value);
    for (let down = Math.min(index, index + by); down < Math.max(body.rowCount, body.rowCount + by); down++)
      Object.assign(body.cell(down, across), {
        value: moving[down - index - by] ?? null,
        numFmt: body.cell(0, across).numFmt,
      });
  }
  table.rows = Array.from({ length: Math.max(1, body.rowCount + by) }, () => []);
}

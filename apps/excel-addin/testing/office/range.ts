import { decodeRange, encodeRange, ValueType, type Cell, type Table, type Worksheet } from '@cj-tech-master/excelts';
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
  | 'address'
  | 'getRow'
  | 'getColumn'
  | 'getLastRow'
  | 'getRowsBelow'
  | 'getOffsetRange'
  | 'getBoundingRect'
  | 'getResizedRange'
  | 'getAbsoluteResizedRange'
  | 'getSurroundingRegion'
  | 'getUsedRangeOrNullObject'
> & { delete(shift: `${Excel.DeleteShiftDirection}`): void; insert(shift: `${Excel.InsertShiftDirection}`): void };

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

  /** Looks are not kept, so there are none to clear. */
  clear(): void {}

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
    const { s: from, e: to } = decodeRange(address.replaceAll('$', ''));
    return new Range(book, sheet, from.r, from.c, to.r - from.r + 1, to.c - from.c + 1);
  }

  static body(book: Spreadsheet, { worksheet, table }: Table): Range {
    return new Range(book, worksheet, table.tl!.row, table.tl!.col - 1, table.rows.length, table.columns.length);
  }

  get address(): string {
    const { rowIndex: r, columnIndex: c } = this;
    const cells = encodeRange({ s: { r, c }, e: { r: r + this.rowCount - 1, c: c + this.columnCount - 1 } });
    return `${/\W/.test(this.sheet.name) ? `'${this.sheet.name}'` : this.sheet.name}!${cells}`;
  }

  get dataValidation() {
    const { book, address } = this;
    return {
      ...looks<Excel.DataValidation>('errorAlert'),
      clear: () => book.dropDowns.delete(address),
      set rule({ list }: Excel.DataValidationRule) {
        book.dropDowns.set(address, list?.source);
      },
    } satisfies Members<Excel.DataValidation, 'clear' | 'rule'>;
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
    this.book.growTables(this.sheet, this.rowIndex + 1, this.rowIndex + this.rowCount, this.columnIndex + 1);
  }

  get formulas(): Shown[][] {
    return this.#map((cell) => (cell?.type === ValueType.Formula ? this.book.formulaOf(cell) : this.book.shown(cell)));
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

  getColumn(column: number): Range {
    if (column < 0 || column >= this.columnCount) throw new ExcelError('InvalidArgument');
    return this.moved(0, column, this.rowCount, 1);
  }

  getLastRow(): Range {
    return this.getRow(this.rowCount - 1);
  }

  getRowsBelow(count = 1): Range {
    return this.moved(this.rowCount, 0, count, this.columnCount);
  }

  getOffsetRange(down: number, across: number): Range {
    return this.moved(down, across, this.rowCount, this.columnCount);
  }

  getBoundingRect(other: Range): Range {
    const [top, left] = [Math.min(this.rowIndex, other.rowIndex), Math.min(this.columnIndex, other.columnIndex)];
    const bottom = Math.max(this.rowIndex + this.rowCount, other.rowIndex + other.rowCount);
    const right = Math.max(this.columnIndex + this.columnCount, other.columnIndex + other.columnCount);
    return new Range(this.book, this.sheet, top, left, bottom - top, right - left);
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

  delete(shift: `${Excel.DeleteShiftDirection}`): void {
    if (shift !== 'Up') throw new ExcelError('NotImplemented');
    this.#shift(-this.rowCount);
  }

  insert(shift: `${Excel.InsertShiftDirection}`): void {
    if (shift !== 'Down') throw new ExcelError('NotImplemented');
    this.#shift(this.rowCount);
  }

  /** Moves the cells from here down, leaving those beside them where they are. A table always keeps one row. */
  #shift(by: number): void {
    const { book, sheet } = this;
    for (const table of sheet.getTables()) {
      const body = Range.body(book, table);
      const index = this.rowIndex - body.rowIndex;
      if (index >= body.rowCount) continue;
      const isWholeRows = body.columnIndex === this.columnIndex && body.columnCount === this.columnCount;
      if (!isWholeRows || index < 0 || index - by > body.rowCount) throw new ExcelError('InsertDeleteConflict');
      book.assign(
        sheet,
        table.table,
        'rows',
        Array.from({ length: Math.max(1, body.rowCount + by) }, () => []),
      );
    }
    const height = Math.max(1, sheet.rowCount - this.rowIndex) + Math.max(0, by);
    const moving = this.moved(0, 0, height, this.columnCount);
    const values = moving.#map((cell) => cell?.value ?? null);
    values.forEach((row, down) =>
      row.forEach((old, across) => {
        const value = values[down - by]?.[across] ?? null;
        if (value !== old) book.assign(sheet, moving.cell(down, across), 'value', value);
      }),
    );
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

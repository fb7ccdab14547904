import { ValueType, Workbook, type Cell as SheetCell, type Table, type Worksheet } from '@cj-tech-master/excelts';
import type { Value } from '@woundbook/engine';
import { cellsIn, recalculate, register, spilling, thaw } from '@woundbook/testing/recalculate';
import { loadBundle } from '../bundle.ts';

export type Shown = Value | boolean;

/** What Office.js throws. */
export class ExcelError extends Error {
  readonly code: string;

  constructor(code: `${Excel.ErrorCodes}`, message: string = code) {
    super(message);
    this.code = code;
  }
}

/** The serial number of a day in 2026. */
const A_DATE = 46_024;

/** A workbook in ExcelTS whose formulas call the built functions.js. */
export class Spreadsheet {
  readonly workbook = new Workbook();
  readonly settings = new Map<string, unknown>();
  readonly protectedSheets = new Set<string>();
  #stale = true;

  /** A blank workbook if no file is given. */
  static async open(file?: Uint8Array): Promise<Spreadsheet> {
    const spreadsheet = new Spreadsheet();
    const { workbook } = spreadsheet;
    if (file) await workbook.xlsx.load(file);
    else workbook.addWorksheet('Sheet1');
    thaw(workbook);
    const { metadata, call } = loadBundle();
    // ExcelTS cannot wait for a promise, which leaves out the functions that run in slices.
    for (const { id, options } of metadata.functions)
      if (!options) register(workbook, id, (args) => call(id, ...args) as Value[][]);
    return spreadsheet;
  }

  sheet(name: string): Worksheet {
    const sheet = this.workbook.getWorksheet(name);
    if (!sheet) throw new ExcelError('ItemNotFound', `There is no sheet ${name}`);
    return sheet;
  }

  findTable(name: string): Table | undefined {
    return this.workbook.worksheets.flatMap((sheet) => sheet.getTables()).find((table) => table.name === name);
  }

  /** To be called before any change to a sheet. */
  change(sheet: Worksheet): void {
    if (this.protectedSheets.has(sheet.name)) throw new ExcelError('AccessDenied');
    this.#stale = true;
  }

  calculate(): void {
    if (this.#stale) recalculate(this.workbook);
    this.#stale = false;
  }

  shown(cell: SheetCell | undefined): Shown {
    if (cell?.type === ValueType.Formula) this.calculate();
    const value: unknown = cell?.type === ValueType.Formula ? cell.result : cell?.value;
    if (typeof value === 'object' && value && 'error' in value) return String(value.error);
    return (value ?? '') as Shown;
  }

  /** Takes a value as Excel takes what is typed, with the guesses that can spoil text. */
  enter(cell: SheetCell, typed: Shown): void {
    this.change(cell.worksheet);
    const isText = cell.numFmt === '@';
    if (typeof typed !== 'string') cell.value = isText ? String(typed) : typed;
    else if (typed === '') cell.value = null;
    else if (typed.startsWith("'")) cell.value = typed.slice(1);
    else if (!isText && Number.isFinite(Number(typed))) cell.value = Number(typed);
    else if (/^[=+-]./.test(typed)) cell.value = spilling(typed.replace(/^=/, ''));
    else cell.value = !isText && /^\d\d?[/-]\d\d?$/.test(typed) ? A_DATE : typed;
  }

  /** Types rows into a sheet, from a cell such as `A9`. */
  type(sheet: string, address: string, rows: readonly (readonly Shown[])[]): void {
    const { row, col } = this.sheet(sheet).getCell(address).fullAddress;
    rows.forEach((cells, down) =>
      cells.forEach((typed, across) => this.enter(this.sheet(sheet).getCell(row + down, col + across), typed)),
    );
  }

  /** What some cells show, row after row, once everything is calculated. */
  read(sheet: string, address: string): Shown[] {
    this.calculate();
    return cellsIn(this.sheet(sheet), address).map((cell) => this.shown(cell));
  }

  /** The table whose header starts at a cell, as records, down to its first empty row. */
  records(name: string, corner = 'A1'): Record<string, Shown>[] {
    this.calculate();
    const sheet = this.sheet(name);
    const { row, col } = sheet.getCell(corner).fullAddress;
    const at = (down: number, across: number) => this.shown(sheet.findCell(row + down, col + across));
    const header: string[] = [];
    while (at(0, header.length) !== '') header.push(String(at(0, header.length)));
    const records: Record<string, Shown>[] = [];
    for (let down = 1; header.some((_, across) => at(down, across) !== ''); down++)
      records.push(Object.fromEntries(header.map((column, across) => [column, at(down, across)])));
    return records;
  }

  /** Each creature's row of the Status sheet, by name. */
  status(sheet = 'Status'): Record<string, Record<string, Shown>> {
    return Object.fromEntries(this.records(sheet, 'C1').map((record) => [record.Name, record]));
  }
}

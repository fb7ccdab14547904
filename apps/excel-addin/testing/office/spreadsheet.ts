import {
  ValueType,
  Workbook,
  type Cell as SheetCell,
  type CellValue,
  type Table,
  type Worksheet,
} from '@cj-tech-master/excelts';
import type { Value } from '@woundbook/engine';
import { FILE_PREFIX } from '@woundbook/workbook';
import { cellsIn, recalculate, register, spilling, thaw } from '@woundbook/testing/recalculate';
import { loadBundle } from '../bundle.ts';
import { History } from './history.ts';

export type Shown = Value | boolean;

/** What Office.js throws. */
export class ExcelError extends Error {
  readonly code: string;

  constructor(code: `${Excel.ErrorCodes}` | 'UndoNotSupported', message: string = code) {
    super(message);
    this.code = code;
  }
}

/** The serial number of a day in 2026. */
const A_DATE = 46_024;

/** A value as Excel takes it when it is typed, with the guesses that can spoil text. */
function guessed(typed: Shown, isText: boolean): CellValue {
  if (typeof typed !== 'string') return isText ? String(typed) : typed;
  if (typed === '') return null;
  if (typed.startsWith("'")) return typed.slice(1);
  if (!isText && Number.isFinite(Number(typed))) return Number(typed);
  if (/^[=+-]./.test(typed)) return spilling(typed.replace(/^=/, ''));
  return !isText && /^\d\d?[/-]\d\d?$/.test(typed) ? A_DATE : typed;
}

/** A workbook in ExcelTS whose formulas call the built functions.js. */
export class Spreadsheet {
  readonly workbook = new Workbook();
  readonly settings = new Map<string, unknown>();
  readonly protectedSheets = new Set<string>();
  readonly history = new History();
  /** Each drop-down's source, by the address that it was given to. */
  readonly dropDowns = new Map<string, unknown>();
  /** How Excel is set up, and how far it has got. Assign to it through `configure`. */
  readonly excel = {
    /** The add-in's functions have registered. */
    registered: true,
    /** Excel knows the calls that came in the file for the add-in's. */
    bound: true,
    /** The most cells in one call, which Excel on the web is reported to limit. */
    mostCells: Infinity,
    /** AutoCorrect has a table take in what is written just under it. */
    growsTables: true,
  };
  /** The sheet and cells that the GM has selected. */
  selection: readonly [sheet: string, address: string] = ['Sheet1', 'A1'];
  changes = 0;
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
    for (const { id } of metadata.functions.filter(({ options }) => !options))
      register(workbook, id, (args, fromFile) => {
        const { registered, bound, mostCells } = spreadsheet.excel;
        if (!registered || (fromFile && !bound)) return '#NAME?';
        const cells = args.reduce((sum, range) => sum + range.length * (range[0]?.length ?? 0), 0);
        return cells > mostCells ? '#CALC!' : (call(id, ...args) as Value[][]);
      });
    return spreadsheet;
  }

  configure(changes: Partial<Spreadsheet['excel']>): void {
    Object.assign(this.excel, changes);
    this.#stale = true;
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
    this.changes++;
    this.#stale = true;
  }

  /** Sets a property of something on a sheet, as a change that can be undone. */
  assign<Thing, Key extends keyof Thing>(sheet: Worksheet, thing: Thing, key: Key, value: Thing[Key]): void {
    const old = thing[key];
    const set = (to: Thing[Key]) => {
      this.change(sheet);
      thing[key] = to;
    };
    set(value);
    this.history.record(() => set(old));
  }

  /** The formula in a cell as Excel shows it, which is with the file's prefix until the call is bound. */
  formulaOf({ formula = '' }: SheetCell): string {
    return `=${this.excel.registered && this.excel.bound ? formula.replace(FILE_PREFIX, '') : formula}`;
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

  enter(cell: SheetCell, typed: Shown): void {
    this.assign(cell.worksheet, cell, 'value', guessed(typed, cell.numFmt === '@'));
  }

  /** After a write that began on row `top` and ended on row `bottom`, counting from 1. */
  growTables(sheet: Worksheet, top: number, bottom: number, column: number): void {
    for (const { table } of this.excel.growsTables ? sheet.getTables() : []) {
      const { row, col } = table.tl!;
      const under = row + table.rows.length + 1;
      if (column < col || column >= col + table.columns.length || top > under || bottom < under) continue;
      this.assign(
        sheet,
        table,
        'rows',
        Array.from({ length: bottom - row }, () => []),
      );
    }
  }

  /** Types rows into a sheet, from a cell such as `A9`. */
  type(sheet: string, address: string, rows: readonly (readonly Shown[])[]): void {
    const { row, col } = this.sheet(sheet).getCell(address).fullAddress;
    rows.forEach((cells, down) =>
      cells.forEach((typed, across) => this.enter(this.sheet(sheet).getCell(row + down, col + across), typed)),
    );
    this.growTables(this.sheet(sheet), row, row + rows.length - 1, col);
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

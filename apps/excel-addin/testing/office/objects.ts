import type { Table, Worksheet } from '@cj-tech-master/excelts';
import { NULL_OBJECT, Range, shiftRows, type Members } from './range.ts';
import { ExcelError, type Shown, type Spreadsheet } from './spreadsheet.ts';

function tableObject(book: Spreadsheet, table: Table) {
  const body = () => Range.body(book, table);
  const rows: Members<Excel.TableRowCollection, 'add'> = {
    add(index = -1, values: Shown[][] = []) {
      const at = index < 0 ? body().rowCount : index;
      if (at > body().rowCount || values.some((row) => row.length !== body().columnCount))
        throw new ExcelError('InvalidArgument');
      shiftRows(body(), table, at, values.length);
      body().moved(at, 0, values.length, body().columnCount).values = values;
    },
  };
  return {
    rows,
    style: '',
    showFilterButton: true,
    set name(name: string) {
      if (book.findTable(name)) throw new ExcelError('InvalidArgument', 'A table has that name');
      table.table.name = table.table.displayName = name;
    },
    get worksheet() {
      return sheetObject(book, table.worksheet);
    },
    getHeaderRowRange: () => body().moved(-1, 0, 1, body().columnCount),
    getDataBodyRange: body,
  } satisfies Members<
    Excel.Table,
    'rows' | 'style' | 'showFilterButton' | 'name' | 'worksheet' | 'getHeaderRowRange' | 'getDataBodyRange'
  >;
}

let tablesAdded = 0;

function sheetObject(book: Spreadsheet, sheet: Worksheet): object {
  const tables: Members<Excel.TableCollection, 'add'> = {
    add(range: Range, hasHeaders) {
      if (!hasHeaders) throw new ExcelError('NotImplemented');
      const [header = [], ...rows] = range.values;
      const table = sheet.addTable({
        name: `Table${++tablesAdded}`,
        ref: range.cell(0, 0).address,
        columns: header.map((name) => ({ name: String(name) })),
        rows: rows.map((row) => row.map((value) => (value === '' ? null : value))),
      });
      return tableObject(book, table);
    },
  };
  return {
    tables,
    showGridlines: true,
    freezePanes: { freezeRows() {}, freezeAt() {} } satisfies Members<
      Excel.WorksheetFreezePanes,
      'freezeRows' | 'freezeAt'
    >,
    activate() {},
    getRange: (address = '') => Range.at(book, sheet, address),
    getCell: (row, column) => new Range(book, sheet, row, column),
    getUsedRange() {
      book.calculate();
      return new Range(book, sheet, 0, 0, sheet.rowCount, sheet.columnCount).getUsedRangeOrNullObject();
    },
  } satisfies Members<
    Excel.Worksheet,
    'tables' | 'showGridlines' | 'freezePanes' | 'activate' | 'getRange' | 'getCell' | 'getUsedRange'
  >;
}

function namesObject(book: Spreadsheet): Members<Excel.NamedItemCollection, 'add' | 'getItemOrNullObject'> {
  const { definedNames } = book.workbook;
  const addressOf = (name: string) => definedNames.getRanges(name).ranges[0];
  return {
    add(name, range: Range) {
      if (addressOf(name)) throw new ExcelError('ItemAlreadyExists');
      const [first, last] = [range.cell(0, 0), range.cell(range.rowCount - 1, range.columnCount - 1)];
      definedNames.add(`'${range.sheet.name}'!${first.$col$row}:${last.$col$row}`, name);
    },
    getItemOrNullObject(name) {
      const address = addressOf(name);
      if (!address) return NULL_OBJECT;
      const [title = '', cells = ''] = address.replaceAll("'", '').split('!');
      const sheet = book.workbook.getWorksheet(title);
      return {
        delete: () => delete definedNames.matrixMap[name],
        getRangeOrNullObject: () => (sheet ? Range.at(book, sheet, cells) : NULL_OBJECT),
      } satisfies Members<Excel.NamedItem, 'delete' | 'getRangeOrNullObject'>;
    },
  };
}

/** `context.workbook`, with just the members that the pane uses. Any other is an error. */
export function workbookObject(
  book: Spreadsheet,
): Members<Excel.Workbook, 'worksheets' | 'tables' | 'names' | 'settings'> {
  const findSheet = (name: string) =>
    book.workbook.worksheets.find((it) => it.name.toLowerCase() === name.toLowerCase());
  const findTable = (name: string) => {
    const table = book.findTable(name);
    return table && tableObject(book, table);
  };
  return {
    names: namesObject(book),
    worksheets: {
      add(name = '') {
        if (findSheet(name)) throw new ExcelError('ItemAlreadyExists');
        return sheetObject(book, book.workbook.addWorksheet(name));
      },
      getItemOrNullObject(name) {
        const sheet = findSheet(name);
        return sheet ? sheetObject(book, sheet) : NULL_OBJECT;
      },
    } satisfies Members<Excel.WorksheetCollection, 'add' | 'getItemOrNullObject'>,
    tables: {
      getItem(name) {
        if (!findTable(name)) throw new ExcelError('ItemNotFound');
        return findTable(name);
      },
      getItemOrNullObject: (name) => findTable(name) ?? NULL_OBJECT,
    } satisfies Members<Excel.TableCollection, 'getItem' | 'getItemOrNullObject'>,
    settings: {
      add: (key, value) => book.settings.set(key, value),
      getItemOrNullObject: (key) => (book.settings.has(key) ? { value: book.settings.get(key) } : NULL_OBJECT),
    } satisfies Members<Excel.SettingCollection, 'add' | 'getItemOrNullObject'>,
  };
}

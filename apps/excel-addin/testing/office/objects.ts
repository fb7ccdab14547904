import type { Table, Worksheet } from '@cj-tech-master/excelts';
import { NULL_OBJECT, Range, type Members } from './range.ts';
import { ExcelError, type Spreadsheet } from './spreadsheet.ts';

/** There is no `rows.add`: Microsoft warns that it can lose a co-author's changes, so to call it is a misuse. */
function tableObject(book: Spreadsheet, table: Table) {
  const { worksheet: sheet } = table;
  const body = () => Range.body(book, table);
  const columns: Members<Excel.TableColumnCollection, 'add'> = {
    add(index, values, name = '') {
      if (index !== -1 || values) throw new ExcelError('NotImplemented');
      const { columnCount, columnIndex, rowCount } = body();
      const beside = body().moved(
        -1,
        columnCount,
        rowCount + 1,
        Math.max(1, sheet.columnCount - columnIndex - columnCount),
      );
      for (let down = 0; down < beside.rowCount; down++)
        for (let across = beside.columnCount; across >= 0; across--)
          book.assign(
            sheet,
            beside.cell(down, across),
            'value',
            across > 0 ? beside.cell(down, across - 1).value : null,
          );
      book.assign(sheet, table.table, 'columns', [...table.table.columns, { name }]);
      book.enter(beside.cell(0, 0), name);
      return { getDataBodyRange: () => body().moved(0, columnCount, rowCount, 1) };
    },
  };
  return {
    columns,
    showTotals: false,
    resize: (range: Range) =>
      book.assign(
        sheet,
        table.table,
        'rows',
        Array.from({ length: range.rowCount - 1 }, () => []),
      ),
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
    | 'columns'
    | 'showTotals'
    | 'resize'
    | 'style'
    | 'showFilterButton'
    | 'name'
    | 'worksheet'
    | 'getHeaderRowRange'
    | 'getDataBodyRange'
  >;
}

let tablesAdded = 0;

export function sheetObject(book: Spreadsheet, sheet: Worksheet): object {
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
    name: sheet.name,
    delete() {
      book.history.forget();
      book.change(sheet);
      book.workbook.removeWorksheet(sheet.id);
    },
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
    | 'tables'
    | 'name'
    | 'delete'
    | 'showGridlines'
    | 'freezePanes'
    | 'activate'
    | 'getRange'
    | 'getCell'
    | 'getUsedRange'
  >;
}

function namesObject(book: Spreadsheet): Members<Excel.NamedItemCollection, 'add' | 'getItem' | 'getItemOrNullObject'> {
  const { definedNames } = book.workbook;
  function find(name: string) {
    const [address] = definedNames.getRanges(name).ranges;
    if (!address) return undefined;
    const [title = '', cells = ''] = address.replaceAll("'", '').split('!');
    const sheet = book.workbook.getWorksheet(title);
    const remove = () => delete definedNames.matrixMap[name];
    return {
      delete: remove,
      set formula(formula: string) {
        if (!/^=.+!\$[A-Z]+\$\d+(?::\$[A-Z]+\$\d+)?$/.test(formula)) throw new Error(`${formula} would not stay put`);
        remove();
        definedNames.add(formula.slice(1), name);
      },
      getRange: () => Range.at(book, book.sheet(title), cells),
      getRangeOrNullObject: () => (sheet ? Range.at(book, sheet, cells) : NULL_OBJECT),
    } satisfies Members<Excel.NamedItem, 'delete' | 'formula' | 'getRange' | 'getRangeOrNullObject'>;
  }
  return {
    add(name, range: Range) {
      if (find(name)) throw new ExcelError('ItemAlreadyExists');
      definedNames.add(range.address, name);
    },
    getItem: (name) => find(name) ?? notFound(),
    getItemOrNullObject: (name) => find(name) ?? NULL_OBJECT,
  };
}

function notFound(): never {
  throw new ExcelError('ItemNotFound');
}

/** `context.workbook`, with just the members that the pane uses. Any other is an error. */
export function workbookObject(
  book: Spreadsheet,
): Members<Excel.Workbook, 'worksheets' | 'tables' | 'names' | 'settings' | 'getSelectedRange'> {
  const findSheet = (name: string) =>
    book.workbook.worksheets.find((it) => it.name.toLowerCase() === name.toLowerCase());
  const findTable = (name: string) => {
    const table = book.findTable(name);
    return table && tableObject(book, table);
  };
  return {
    names: namesObject(book),
    getSelectedRange: () => Range.at(book, book.sheet(book.selection[0]), book.selection[1]),
    worksheets: {
      add(name = '') {
        if (findSheet(name)) throw new ExcelError('ItemAlreadyExists');
        return sheetObject(book, book.workbook.addWorksheet(name));
      },
      get items() {
        return book.workbook.worksheets.map((sheet) => sheetObject(book, sheet));
      },
    } satisfies Members<Excel.WorksheetCollection, 'add'> & { items: object[] },
    tables: {
      getItem: (name) => findTable(name) ?? notFound(),
      getItemOrNullObject: (name) => findTable(name) ?? NULL_OBJECT,
    } satisfies Members<Excel.TableCollection, 'getItem' | 'getItemOrNullObject'>,
    settings: {
      add: (key, value) => book.settings.set(key, value),
      getItemOrNullObject: (key) => (book.settings.has(key) ? { value: book.settings.get(key) } : NULL_OBJECT),
    } satisfies Members<Excel.SettingCollection, 'add' | 'getItemOrNullObject'>,
  };
}

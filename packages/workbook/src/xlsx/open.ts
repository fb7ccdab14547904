import type { Range } from '@woundbook/engine';
import { Declined } from '../book.ts';
import { checkSize } from '../file-limits.ts';
import { partsLike, readArchive, type Archive } from './archive.ts';
import { cellsOf, readCells, readDateStyles, readStrings, unescaped, type Cells, type Shared } from './cells.ts';
import { elementsOf, linkId, linksOf, type Attributes } from './parts.ts';

export interface Sheet extends Cells {
  readonly name: string;
  /** Each with its `displayName`, its `ref` and any `totalsRowCount`. */
  readonly tables: readonly Attributes[];
}

export interface OpenWorkbook {
  /** In the order of the tabs. */
  readonly sheets: readonly Sheet[];
  /** What each name refers to, such as `Rulings!$B$3`. */
  readonly names: ReadonlyMap<string | undefined, string>;
  /** What add-ins keep in the file, each as JSON. */
  readonly settings: ReadonlyMap<string | undefined, string | undefined>;
}

const WORKBOOK_PART = 'xl/workbook.xml';
const CELL_PARTS = /^xl\/(?:workbook|sharedStrings|styles|worksheets\/|tables\/|webextensions\/).*\.xml$/i;
const SETTINGS_PARTS = /^xl\/webextensions\/webextension\d*\.xml$/;

const startsWith = (bytes: Uint8Array, signature: readonly number[]) => signature.every((it, at) => bytes[at] === it);

async function readSheet(archive: Archive, name: string, path: string, shared: Shared): Promise<Sheet> {
  const cells = await readCells(archive, path, shared);
  const tables: Attributes[] = [];
  for (const id of cells.tableIds) {
    const [table] = await elementsOf(archive, (await linksOf(archive, path)).get(id)!, 'table');
    tables.push(table!.attributes);
  }
  return { ...cells, name, tables };
}

async function readWorkbook(archive: Archive): Promise<OpenWorkbook> {
  if (!archive.has(WORKBOOK_PART))
    throw new Declined('This file is not an .xlsx workbook. Save it as one, then try again.');
  checkSize('workbook', partsLike(archive, CELL_PARTS).size);

  const elements = (name: string) => elementsOf(archive, WORKBOOK_PART, name);
  const links = await linksOf(archive, WORKBOOK_PART);
  const [strings, styles, [options]] = [links.get('sharedStrings'), links.get('styles'), await elements('workbookPr')];
  const shared = {
    strings: strings ? await readStrings(archive, strings) : [],
    dateStyles: styles ? await readDateStyles(archive, styles) : [],
    countsFrom1904: /1|true/.test(options?.attributes.date1904 ?? ''),
  };
  const sheets: Sheet[] = [];
  for (const sheet of await elements('sheet'))
    sheets.push(await readSheet(archive, unescaped(sheet.attributes.name!), links.get(linkId(sheet))!, shared));
  const settings = new Map<string | undefined, string | undefined>();
  for (const { filename } of partsLike(archive, SETTINGS_PARTS).parts)
    for (const { attributes } of await elementsOf(archive, filename, 'property'))
      settings.set(attributes.name, attributes.value);
  // A copied sheet gets names of its own, over which the workbook's win.
  const defined = await elements('definedName');
  const names = [...defined, ...defined.filter(({ attributes }) => !attributes.localSheetId)];
  return { sheets, settings, names: new Map(names.map(({ attributes, text }) => [attributes.name, text])) };
}

export async function openWorkbook(bytes: Uint8Array): Promise<OpenWorkbook> {
  if (bytes.length === 0) throw new Declined('This file is empty.');
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0]))
    throw new Declined('This file has a password, or is an old .xls. Save it as .xlsx, with no password.');
  if (!startsWith(bytes, [0x50, 0x4b])) throw new Declined('This file is not an .xlsx workbook.');
  return readArchive(bytes, readWorkbook);
}

/** Every sheet of any .xlsx file, in the order of the tabs. */
export async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: Range }[]> {
  const { sheets } = await openWorkbook(bytes);
  return sheets.map((sheet) => ({ name: sheet.name, rows: cellsOf(sheet) }));
}

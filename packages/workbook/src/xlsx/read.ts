import { decodeRange, type Workbook, type Worksheet } from '@cj-tech-master/excelts';
import { attr, parseXml, walk } from '@cj-tech-master/excelts/xml';
import { logColumns, rosterColumns, type Cell, type Range } from '@woundbook/engine';
import { strFromU8, type Unzipped } from 'fflate';
import { Declined, inUse, trimmed, type Book, type WholeCampaign } from '../book.ts';
import { FORMAT, NAMES, TABLES } from '../layout/plan.ts';
import { monstersIn } from '../library.ts';
import { nightsAmong, readNight } from '../night.ts';
import { readFormat, readRules } from '../record.ts';
import { TURNS_SETTING, upgrade } from '../upgrade.ts';
import { cellsOf, openWorkbook } from './open.ts';

export interface CampaignFile extends WholeCampaign {
  /** What the file holds that is not carried: the GM's own sheets, and their cells beside our tables. */
  readonly otherSheets: readonly string[];
}

/** Rows and columns count from 0, and `bottom` and `right` are just outside. */
interface Area {
  readonly sheet: Worksheet;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

const DAY_MILLISECONDS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

function areaAt(sheet: Worksheet, address: string): Area {
  const { s: start, e: end } = decodeRange(address.replaceAll('$', ''));
  return { sheet, top: start.r, left: start.c, bottom: end.r + 1, right: end.c + 1 };
}

function namedArea(workbook: Workbook, name: string): Area | undefined {
  const [, title = '', address = ''] =
    /^'?(.*?)'?!([^!]+)$/.exec(workbook.definedNames.getRanges(name).ranges[0] ?? '') ?? [];
  const sheet = workbook.worksheets.find((it) => it.name === title.replaceAll("''", "'") || it.name === title);
  return sheet && areaAt(sheet, address);
}

function cellsIn({ top, left, bottom, right }: Area, cells: Range): Range {
  return Array.from({ length: Math.min(bottom, cells.length + 1) - top }, (_, down) =>
    Array.from({ length: right - left }, (_, across) => cells[top + down]?.[left + across] ?? ''),
  );
}

/** Excel makes a date of `1/2`, which the engine knows by its number. In the GM's own columns it stays readable. */
function withoutDates(table: Range, engineColumns: readonly number[] = []): Range {
  const undated = (cell: Cell, at: number) => {
    if (!(cell instanceof Date)) return cell;
    if (engineColumns.includes(at)) return cell.getTime() / DAY_MILLISECONDS + SERIAL_OF_1970;
    return (cell.toJSON() ?? '').replace(/T00:00:00.*|:\d\d\.\d+Z$/, '').replace('T', ' ');
  };
  return table.map((row) => row.map(undated));
}

/** A program that calculates nothing can save a formula with no result, which would pass for a blank. */
function checkCalculated({ sheet, top, left, bottom }: Area, columns: readonly number[]): void {
  for (let row = top + 1; row <= bottom; row++)
    for (const column of columns.filter((at) => at >= 0)) {
      const cell = sheet.findCell(row, left + column + 1);
      if (cell?.formula && cell.result === undefined && !cell.formula.includes('""'))
        throw new Declined(
          `${sheet.name}!${cell.address} has a formula with no saved result. Open the file in a spreadsheet and save it again.`,
        );
    }
}

/** One of our tables, and whether its sheet holds anything else but the `spill` beside it. */
function readTable(workbook: Workbook, name: keyof typeof TABLES, spill?: Area) {
  const table = workbook.worksheets
    .flatMap((sheet) => sheet.getTables())
    .find((it) => it.name.toLowerCase() === TABLES[name].toLowerCase());
  if (!table) return undefined;
  const { worksheet: sheet, totalsRow } = table;
  const cells = cellsOf(sheet);
  let { top, left, bottom, right } = areaAt(sheet, table.table.tableRef ?? table.ref);
  const isSpill = (column: number) => spill?.sheet === sheet && spill.left === column;
  // Only Excel grows a table to take in what is typed against it.
  while (inUse([cells[top]?.[right]]) && !isSpill(right)) right++;
  while (!totalsRow && cells.slice(bottom, bottom + 2).some((row) => inUse(row.slice(left, right)))) bottom++;
  const area = { sheet, top, left, right, bottom: totalsRow ? bottom - 1 : bottom };
  const rows = trimmed(cellsIn(area, cells));
  const columns = (name === 'log' ? logColumns : rosterColumns)(rows[0] ?? []);
  const engineColumns = columns.ok ? Object.values(columns.value) : [];
  checkCalculated(area, engineColumns);
  const isInside = (row: number, column: number) => row >= top && row < bottom && column >= left && column < right;
  const hasMore = cells.some((row, down) => row.some((cell, at) => cell !== '' && !isInside(down, at) && !isSpill(at)));
  return { sheet, rows: withoutDates(rows, engineColumns), hasMore };
}

/** Excel keeps an add-in's settings in that add-in's part of the file, each as JSON. */
function readSetting(parts: Unzipped, name: string): string | undefined {
  let found: string | undefined;
  for (const [path, part] of Object.entries(parts))
    if (/^xl\/webextensions\/webextension\d*\.xml$/.test(path))
      walk(parseXml(strFromU8(part)).root, (element) => {
        if (attr(element, 'name') === name) found = JSON.parse(attr(element, 'value') ?? '"null"') as string;
      });
  return found;
}

function whyMissing(workbook: Workbook, missing: readonly string[], isAll: boolean): string {
  if (!isAll)
    return `Part of this campaign is missing: the workbook has no table or cells named ${missing.join(' or ')}. Give them that name again in Excel, or open an earlier copy.`;
  return ['Roster', 'Log', 'Rulings'].every((title) => workbook.getWorksheet(title))
    ? 'This copy of a campaign has lost its tables and named cells, which some programs drop as they save. Open a copy that Excel, LibreOffice or Woundbook saved.'
    : 'This workbook holds no Woundbook campaign.';
}

/** Opens a campaign's .xlsx file, in the current format whichever it was saved in. What it refuses is `Declined`. */
export async function readCampaignFile(bytes: Uint8Array): Promise<CampaignFile> {
  const { workbook, parts } = await openWorkbook(bytes);
  const area = (name: keyof typeof NAMES) => namedArea(workbook, NAMES[name]);
  const named = (name: keyof typeof NAMES) => {
    const found = area(name);
    return found && withoutDates(cellsIn(found, cellsOf(found.sheet)));
  };
  const [formatCell, rules, rulings] = [named('format'), named('rules'), named('rulings')];
  const format = formatCell && readFormat(formatCell[0]?.[0] ?? '');
  const [roster, log] = [readTable(workbook, 'roster'), readTable(workbook, 'log', area('history'))];
  if (!format || !rules || !rulings || !roster || !log) {
    const needed = {
      [TABLES.roster]: roster,
      [TABLES.log]: log,
      [NAMES.format]: format,
      [NAMES.rules]: rules,
      [NAMES.rulings]: rulings,
    };
    const missing = Object.keys(needed).filter((name) => !needed[name as keyof typeof needed]);
    throw new Declined(whyMissing(workbook, missing, missing.length === Object.keys(needed).length));
  }

  const saved: Book = { rules: readRules(rules[0]?.[0] ?? ''), rulings, roster: roster.rows, log: log.rows };
  const library = readTable(workbook, 'library');
  const firstCell = (sheet: Worksheet) => sheet.findCell(1, 1)?.text;
  const nights = nightsAmong(workbook.worksheets, firstCell);
  const tables = [roster, log, library];
  const ours = [...tables, area('rulings'), area('status'), area('snapshot')].map((it) => it?.sheet).concat(nights);
  return {
    book: format < FORMAT ? upgrade(saved, readSetting(parts, TURNS_SETTING)) : saved,
    nights: nights.map((sheet) => readNight(withoutDates(cellsOf(sheet)))),
    library: library ? monstersIn(library.rows).filter((monster) => monster !== undefined) : [],
    otherSheets: workbook.worksheets.flatMap((sheet) => {
      if (tables.some((it) => it?.sheet === sheet && it.hasMore)) return `${sheet.name} (the cells outside its table)`;
      const isStart = sheet.name === 'Start' && firstCell(sheet) === 'Woundbook';
      return ours.includes(sheet) || isStart || sheet.actualRowCount === 0 ? [] : sheet.name;
    }),
  };
}

import { decodeRange, encodeCell } from '@cj-tech-master/excelts';
import { logColumns, rosterColumns, type Cell, type Range } from '@woundbook/engine';
import { Declined, inUse, trimmed, type Book, type WholeCampaign } from '../book.ts';
import { FORMAT, NAMES, TABLES } from '../layout/plan.ts';
import { monstersIn } from '../library.ts';
import { nightsAmong, readNight } from '../night.ts';
import { readFormat, readRules } from '../record.ts';
import { readSnapshot } from '../snapshot.ts';
import { TURNS_SETTING, upgrade, withRenames } from '../upgrade.ts';
import { cellsOf } from './cells.ts';
import { openWorkbook, type OpenWorkbook, type Sheet } from './open.ts';

export interface CampaignFile extends WholeCampaign {
  /** What the file holds that is not carried: the GM's own sheets, and their cells beside our tables. */
  readonly otherSheets: readonly string[];
}

/** Rows and columns count from 0, and `bottom` and `right` are just outside. */
interface Area {
  readonly sheet: Sheet;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

const DAY_MILLISECONDS = 86_400_000;
const SERIAL_OF_1970 = 25_569;

function areaAt(sheet: Sheet, address: string): Area {
  const { s: start, e: end } = decodeRange(address.replaceAll('$', ''));
  return { sheet, top: start.r, left: start.c, bottom: end.r + 1, right: end.c + 1 };
}

function namedArea({ names, sheets }: OpenWorkbook, name: string): Area | undefined {
  const [, title = '', address = ''] = /^'?(.*?)'?!([$A-Z\d:]+)$/.exec(names.get(name) ?? '') ?? [];
  const sheet = sheets.find((it) => it.name === title.replaceAll("''", "'"));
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
  const cell = sheet.uncalculated.find(({ r, c }) => r >= top && r < bottom && c >= left && columns.includes(c - left));
  if (cell)
    throw new Declined(
      `${sheet.name}!${encodeCell(cell)} has a formula with no saved result. Open the file in a spreadsheet and save it again.`,
    );
}

/** One of our tables, and whether its sheet holds anything else but the `spill` beside it. */
function readTable({ sheets }: OpenWorkbook, name: keyof typeof TABLES, spill?: Area) {
  const tableOn = ({ tables }: Sheet) =>
    tables.find((it) => it.displayName?.toLowerCase() === TABLES[name].toLowerCase());
  const sheet = sheets.find(tableOn);
  if (!sheet) return undefined;
  const { ref = '', totalsRowCount } = tableOn(sheet)!;
  const [cells, totalsRow] = [cellsOf(sheet), totalsRowCount === '1'];
  let { top, left, bottom, right } = areaAt(sheet, ref);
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

function whyMissing({ sheets }: OpenWorkbook, missing: readonly string[], isAll: boolean): string {
  if (!isAll)
    return `Part of this campaign is missing: the workbook has no table or cells named ${missing.join(' or ')}. Give them that name again in Excel, or open an earlier copy.`;
  return ['Roster', 'Log', 'Rulings'].every((title) => sheets.some(({ name }) => name === title))
    ? 'This copy of a campaign has lost its tables and named cells, which some programs drop as they save. Open a copy that Excel, LibreOffice or Woundbook saved.'
    : 'This workbook holds no Woundbook campaign.';
}

/** Opens a campaign's .xlsx file, in the current format whichever it was saved in. What it refuses is `Declined`. */
export async function readCampaignFile(bytes: Uint8Array): Promise<CampaignFile> {
  const workbook = await openWorkbook(bytes);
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
  const firstCell = (sheet: Sheet) => sheet.values[0]?.[0];
  const nights = nightsAmong(workbook.sheets, firstCell);
  const turns = workbook.settings.get(TURNS_SETTING);
  const corner = area('snapshot');
  const tables = [roster, log, library];
  const ours = [...tables, area('rulings'), area('status'), corner].map((it) => it?.sheet).concat(nights);
  const snapshot =
    corner &&
    readSnapshot(
      cellsOf(corner.sheet).map((row) => row.slice(corner.left)),
      corner.top,
    );
  const older = { turns: turns && (JSON.parse(turns) as string), snapshot: snapshot?.table };
  return {
    ...(format < FORMAT ? await upgrade(saved, format, older) : { book: saved, shown: snapshot?.shown }),
    nights: nights.map((sheet) => readNight(withoutDates(cellsOf(sheet)))),
    library: library
      ? monstersIn(withRenames('roster', library.rows, format)).filter((monster) => monster !== undefined)
      : [],
    otherSheets: workbook.sheets.flatMap((sheet) => {
      if (tables.some((it) => it?.sheet === sheet && it.hasMore)) return `${sheet.name} (the cells outside its table)`;
      const isStart = sheet.name === 'Start' && firstCell(sheet) === 'Woundbook';
      return ours.includes(sheet) || isStart || sheet.height === 0 ? [] : sheet.name;
    }),
  };
}

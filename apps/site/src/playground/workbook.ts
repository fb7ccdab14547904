import type { ICellData, IStyleData, IWorkbookData, IWorksheetData } from '@univerjs/presets';
import type { RuleSetId, Value } from '@woundbook/engine';
import { columnLetters, SAMPLES } from '@woundbook/workbook';

/** The ids of the sheets. */
export const SHEETS = { wv: 'vigor', war: 'armor', scratch: 'scratch' } as const;

const NAMES: Readonly<Record<RuleSetId, string>> = { wv: 'Vigor', war: 'Armor' };

/** Rows of a fight's sheet, from 0. The status has room for a few more creatures above the log. */
export const ROWS = { trial: 0, status: 1, logTitle: 11, log: 12, end: 200 } as const;
const ROSTER_ROWS = 40;

/** A fill hides the grid lines. */
const RULE = { s: 1, cl: { rgb: '#e3d8bf' } };

const STYLES = {
  title: { bl: 1, cl: { rgb: '#94211b' } },
  header: { bl: 1, bg: { rgb: '#ece2ce' }, cl: { rgb: '#23180f' } },
  entry: { bg: { rgb: '#fdf6e0' }, bd: { b: RULE, r: RULE } },
  hint: { it: 1, ht: 1, cl: { rgb: '#665646' } },
} satisfies Record<string, IStyleData>;

type Style = keyof typeof STYLES;
type Line = readonly (ICellData | undefined)[];

/** Univer's mark for a cell that holds text, whatever it looks like. */
const TEXT = 1;
/** Its mark for centring, either way. */
const MIDDLE = 2;

function cell(value: Value, style?: Style): ICellData {
  const styled = style && { s: style };
  if (value === '') return { ...styled };
  if (typeof value === 'number') return { v: value, ...styled };
  return value.startsWith('=') ? { f: value, ...styled } : { v: value, t: TEXT, ...styled };
}

const line = (values: readonly Value[], style?: Style): Line => values.map((value) => cell(value, style));
const blanks = (count: number) => Array.from({ length: count }, () => '');

function sheet(id: string, name: string, lines: Record<number, Line>, widths: readonly number[]) {
  return {
    id,
    name,
    rowCount: 400,
    columnCount: 48,
    defaultRowHeight: 22,
    defaultColumnWidth: 104,
    defaultStyle: { fs: 10, vt: MIDDLE, pd: { l: 4, r: 4 } },
    rowHeader: { width: 28 },
    cellData: Object.fromEntries(
      Object.entries(lines).map(([row, cells]) => [row, Object.fromEntries(cells.entries())]),
    ),
    columnData: Object.fromEntries(widths.map((w, at) => [at, { w }])),
  } as Partial<IWorksheetData> & { id: string };
}

const lastColumn = ([header]: readonly Value[][]) => columnLetters((header?.length ?? 1) - 1);

/** A campaign's roster and log, as a formula names them. */
export function rangesOf(rules: RuleSetId) {
  const { roster, log } = SAMPLES[rules];
  return {
    roster: `${NAMES[rules]}Roster!A1:${lastColumn(roster)}${ROSTER_ROWS}`,
    log: `${NAMES[rules]}!A${ROWS.log + 1}:${lastColumn(log)}${ROWS.end}`,
  };
}

function fight(rules: RuleSetId) {
  const [header = [], ...entries] = SAMPLES[rules].log;
  const { roster, log } = rangesOf(rules);
  const args = `${roster}, ${log}, "${rules}"`;
  const pools = rules === 'wv' ? [54, 72, 50, 104, 90, 112] : [54, 62, 50, 104, 90, 112, 50, 74, 72];
  const lines: Record<number, Line> = {
    [ROWS.trial]: [cell('Try a formula', 'title'), cell('', 'entry')],
    [ROWS.status]: line([`=WOUNDS_TRACK(${args})`, ...blanks(pools.length + 3)], 'header'),
    [ROWS.logTitle]: [cell('The log', 'title'), cell('Change an Amount, or add a row.', 'hint')],
    [ROWS.log]: line([...header, `=WOUNDS_HISTORY(${args})`], 'header'),
  };
  for (let at = 0; at < entries.length + 8; at++)
    lines[ROWS.log + 1 + at] = line(entries[at] ?? blanks(header.length), 'entry');
  const built = sheet(SHEETS[rules], NAMES[rules], lines, [98, ...pools, 220, 460, 460]);
  for (let column = 1; column < header.length; column++) built.columnData![column]!.s = { ht: MIDDLE };
  return built;
}

function rosterSheet(rules: RuleSetId) {
  const { roster } = SAMPLES[rules];
  const widths = (roster[0] ?? []).map((_, at) => 20 + 7 * Math.max(...roster.map((row) => String(row[at]).length)));
  const lines = roster.map((row, at) => [at, line(row, at === 0 ? 'header' : undefined)] as const);
  return sheet(`${SHEETS[rules]}-roster`, `${NAMES[rules]}Roster`, Object.fromEntries(lines), widths);
}

/** The sample campaign under each rule set, and an empty sheet with room for any formula to spill. */
export function sampleWorkbook(): Partial<IWorkbookData> {
  const sheets = [
    fight('wv'),
    fight('war'),
    sheet(SHEETS.scratch, 'Scratch', {}, [120]),
    rosterSheet('wv'),
    rosterSheet('war'),
  ];
  return {
    id: 'woundbook',
    name: 'Woundbook',
    styles: STYLES,
    sheetOrder: sheets.map(({ id }) => id),
    sheets: Object.fromEntries(sheets.map((it) => [it.id, it])),
  };
}

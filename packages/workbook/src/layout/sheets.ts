import {
  listSwitches,
  logColumns,
  rosterColumns,
  type Cell,
  type Range,
  type Result,
  type Value,
} from '@woundbook/engine';
import { trimmed, type Book, type Shown } from '../book.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { isInForce } from '../switches.ts';
import { COLUMNS, type ColumnKey } from './columns.ts';
import { detailChoices, eventsFor } from './events.ts';
import { ASIDE, HEADER, NUMBER, TEXT, TINTS, TITLE } from './palette.ts';
import { columnLetters, extent, FORMAT, NAMES, TABLES, type Column, type SheetPlan, type Style } from './plan.ts';
import { campaignSpill, snapshotSheet, statusSheet } from './status.ts';

/** A table hands its formats on to new rows, so they need only a head start. */
const TABLE_DEPTH = 200;
const LAST_SHEET_ROW = 1_048_576;
const OWN_COLUMN: Column = { width: 18 };

export function columnFor(key: ColumnKey): Column {
  const { width, kind } = COLUMNS[key];
  return { width, style: kind === 'text' ? TEXT : NUMBER };
}

type ColumnFinder = (header: readonly Cell[]) => Result<Partial<Record<ColumnKey, number>>>;

/** Each column's key, or `undefined` for one of the GM's own. */
function keysOf(header: readonly Cell[], find: ColumnFinder): (ColumnKey | undefined)[] {
  const found = find(header);
  const places = Object.entries(found.ok ? found.value : {}) as [ColumnKey, number][];
  return header.map((_, column) => places.find(([, at]) => at === column)?.[0]);
}

/** A table ends in an empty row, ready to be typed in. */
export function tableSheet(table: Range, find: ColumnFinder) {
  const [header = []] = table;
  return {
    columns: keysOf(header, find).map((key) => (key ? columnFor(key) : OWN_COLUMN)),
    rows: [...trimmed(table), header.map(() => '')],
    depth: TABLE_DEPTH,
    heights: [[1, 1, 22]],
    styles: [[extent([header]), HEADER]],
    frozen: { rows: 1, columns: 1 },
  } satisfies Partial<SheetPlan>;
}

/** The log's drop-downs, down whole columns, for a table whose first cell is `left` columns in and on row `top`. */
export function logLists({ rules, log }: Book, left = 0, top = 1): NonNullable<SheetPlan['lists']> {
  const events = eventsFor(rules);
  const lists: Partial<Record<ColumnKey, string | string[]>> = {
    target: NAMES.creatures,
    // A list holds 255 characters, so it leaves some events to the tracker. They can still be typed.
    event: events.flatMap(({ name, rare }) => (rare || ['turn', 'hide', 'show', 'resize'].includes(name) ? [] : name)),
    details: detailChoices(events[0]?.details ?? []),
    source: NAMES.creatures,
  };
  return keysOf(log[0] ?? [], logColumns).flatMap((key, at) => {
    const [choices, letters] = [key && lists[key], columnLetters(left + at)];
    return choices ? [{ address: `${letters}${top + 1}:${letters}${LAST_SHEET_ROW}`, choices }] : [];
  });
}

function logSheet(book: Book, prefix: string): SheetPlan {
  const table = tableSheet(book.log, logColumns);
  // A table would swallow a formula in the very next column, and a spill cannot live in a table.
  const history = columnLetters(table.columns.length + 1);
  return {
    ...table,
    title: 'Log',
    table: TABLES.log,
    columns: [...table.columns, { width: 1.5 }, { width: 130, style: ASIDE }],
    styles: [...table.styles, [`${history}1`, HEADER]],
    names: [[NAMES.history, `${history}1`]],
    spills: [campaignSpill(`${history}1`, prefix, 'WOUNDS_HISTORY', { ...book, log: table.rows })],
    lists: logLists(book),
    highlights: [
      {
        address: `${history}1:${history}2000`,
        formula: `OR(LEFT(${history}1,12)="Not applied:",ISNUMBER(FIND(" Problem: ",${history}1)))`,
        ...TINTS.hurt,
      },
      { address: `${history}1:${history}2000`, formula: `ISNUMBER(FIND(" To do: ",${history}1))`, ...TINTS.tired },
    ],
  };
}

function rosterSheet({ roster }: Book): SheetPlan {
  return { ...tableSheet(roster, rosterColumns), title: 'Roster', table: TABLES.roster };
}

/** A row of rulings as its sheet shows it, and the values that it may take. */
export function explainRuling([name = '', value = '']: readonly Cell[]) {
  const known = listSwitches().find((it) => it.name === name);
  const heading = name === 'Switch' ? ['Choices', 'Rule set', 'Why'] : ['', '', ''];
  return {
    cells: [name, value, ...(known ? [known.values.join(', '), known.ruleSet, known.reason] : heading)],
    known,
  };
}

function rulingsSheet({ rules, rulings }: Book): SheetPlan {
  const heading: Value[][] = [
    ['Rulings'],
    ['A change here replays the whole log. To keep what has happened so far, close the night first.'],
    ['Rule set', rules, RULE_SETS[rules].name],
    ['Format', FORMAT],
    [],
  ];
  const [top, last] = [heading.length + 1, heading.length + Math.max(2, rulings.length)];
  const explained = rulings.map(explainRuling);
  const switches = explained.flatMap(({ known }, at) => (known ? [{ ...known, row: top + at }] : []));
  const inForce = switches.filter((it) => isInForce(it, rules));
  return {
    title: 'Rulings',
    columns: [{ width: 24 }, { width: 12, style: { align: 'left' } }, { width: 30 }, { width: 9 }, { width: 72 }],
    rows: [...heading, ...explained.map(({ cells }) => cells)],
    depth: last,
    heights: [
      [1, 1, 26],
      [top, top, 22],
      [top + 1, last, 33],
    ],
    styles: [
      ['A1', TITLE],
      ['A2', ASIDE],
      ['A3:A4', { bold: true }],
      [`A${top}:E${top}`, HEADER],
      [`A${top + 1}:E${last}`, { wrap: true, middle: true, ...ASIDE }],
      ...inForce.flatMap(({ row }): [string, Style][] => [
        [`A${row}:B${row}`, { bold: true, color: '000000' }],
        [`B${row}`, { fill: TINTS.tired.fill }],
      ]),
    ],
    names: [
      [NAMES.rules, 'B3'],
      [NAMES.format, 'B4'],
      [NAMES.rulings, `A${top}:B${last}`],
    ],
    lists: switches.map(({ values, row }) => ({ address: `B${row}`, choices: values, strict: true })),
  };
}

/** A campaign's sheets, in the order of their tabs. `prefix` goes before the name of each function. */
export function campaignSheets(book: Book, prefix: string, shown?: Shown) {
  return {
    status: statusSheet(book, prefix),
    log: logSheet(book, prefix),
    roster: rosterSheet(book),
    rulings: rulingsSheet(book),
    snapshot: snapshotSheet(book, shown),
  };
}

export type Part = keyof ReturnType<typeof campaignSheets>;

import type { Range, Result, RuleSetId, Value } from '@woundbook/engine';
import { POOL_HEADERS, SHEET_CALLS, type Arguments } from '@woundbook/engine/sheet';
import type { Book, Shown } from '../book.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { snapshotOf } from '../snapshot.ts';
import { ASIDE, AWAY, GRAVITY, HEADER, NUMBER, TINTS } from './palette.ts';
import { columnLetters, NAMES, TABLES, type Column, type SheetPlan, type Spill } from './plan.ts';

/** Creatures that get bars, colours and a place in the drop-downs. Conditional formats slow Excel, so they are bounded. */
const LAST_ROW = 1 + 200;
const BAR_COLUMNS = 2;

/**
 * What takes the place of the bars' headers, for what `ERROR.TYPE` gives. 5 is `#NAME?`: LibreOffice recalculates
 * every spill as it opens a file, cached or not. 14 is `#CALC!`, for a call that Excel on the web will not send.
 */
const ADVICE = [
  [5, 'No add-in here.', 'Read the Snapshot tab.'],
  [14, 'Too many cells.', 'Close the night.'],
] as const;

/**
 * A call of a table function on the whole campaign. `prefix` is a namespace, or what a file puts before a name.
 * `own` are any arguments that follow the log.
 */
export function campaignCall(prefix: string, id: string, own: readonly string[] = []): string {
  const whole = (table: string) => `${table}[[#Headers],[#Data]]`;
  return `${prefix}${id}(${[whole(TABLES.roster), whole(TABLES.log), ...own, NAMES.rules, NAMES.rulings].join()})`;
}

/** What a table function would spill. */
export function spillOf(id: string, args: Arguments): Result<Value[][]> {
  const declared = SHEET_CALLS.find((it) => it.id === id);
  if (!declared || !('call' in declared)) throw new Error(`${id} is not a quick function`);
  return declared.call(args);
}

/** What a cell that calls a table function on the whole campaign shows. */
function campaignTable(id: string, { roster, log, rules, rulings }: Book): Range {
  const table = spillOf(id, [roster, log, rules, rulings]);
  return table.ok ? table.value : [['#VALUE!']];
}

export function campaignSpill(cell: string, prefix: string, id: string, book: Book): Spill {
  let table: Range | undefined;
  return { cell, formula: campaignCall(prefix, id), result: () => (table ??= campaignTable(id, book)) };
}

function statusHeader(rules: RuleSetId): string[] {
  const table = spillOf('WOUNDS_TRACK', [null, null, rules]);
  return table.ok ? (table.value[0] ?? []).map(String) : [];
}

const WIDE: Partial<Record<string, Column>> = {
  Name: { width: 18, style: { bold: true, middle: true } },
  Threshold: { width: 12, style: { ...NUMBER, middle: true } },
  Nonlethal: { width: 12, style: { ...NUMBER, middle: true } },
  Conditions: { width: 36, style: { wrap: true, middle: true } },
  Reminders: { width: 66, style: { wrap: true, middle: true, size: 9 } },
  Problems: { width: 50, style: { wrap: true, middle: true, size: 9 } },
};

/** The looks of a `WOUNDS_TRACK` table whose header is `left` columns in, on row `top`. */
function statusLooks(header: readonly string[], left: number, top: number) {
  const letter = (name: string) => columnLetters(left + header.indexOf(name));
  const [name, conditions, problems] = [letter('Name'), letter('Conditions'), letter('Problems')];
  const first = top + 1;
  // An effect may have any name, so only a whole entry of the list counts: `deadly aim (3 rounds)` is not `dead`.
  const entries = `", "&SUBSTITUTE($${conditions}${first}," (",",")&","`;
  const tint = (words: readonly string[], colors: { color: string; fill: string }) => ({
    address: `${name}${first}:${conditions}${LAST_ROW}`,
    formula: `OR(${words.map((word) => `ISNUMBER(SEARCH(", ${word},",${entries}))`).join(',')})`,
    ...colors,
  });
  const tinted = Object.entries(TINTS).map(([gravity, colors]) =>
    tint(
      Object.entries(GRAVITY).flatMap(([word, its]) => (its === gravity ? [word] : [])),
      colors,
    ),
  );
  return {
    columns: header.map(
      (it) => WIDE[it] ?? { width: 9, style: { ...NUMBER, middle: true, ...(it.startsWith('Max') && ASIDE) } },
    ),
    depth: LAST_ROW,
    heights: [[top, LAST_ROW, 30]],
    styles: [[`A${top}:${problems}${top}`, { ...HEADER, size: 10, wrap: true }]],
    frozen: { rows: top, columns: left + 1 },
    highlights: [
      tint(['away'], AWAY),
      ...tinted,
      { address: `${problems}${first}:${problems}${LAST_ROW}`, formula: `LEN($${problems}${first})>0`, ...TINTS.hurt },
    ],
  } satisfies Partial<SheetPlan>;
}

/** One column of the status as a share of another, by their headers. */
type Bar = Readonly<Record<'title' | 'part' | 'whole', string>>;

function barsOf(rules: RuleSetId): Bar[] {
  const bars = RULE_SETS[rules].pools.flatMap(({ key, max, nonlethal }) => {
    const whole = POOL_HEADERS[max];
    const left = { title: `${POOL_HEADERS[key]} left`, part: POOL_HEADERS[key], whole };
    return nonlethal ? [left, { title: POOL_HEADERS[nonlethal], part: POOL_HEADERS[nonlethal], whole }] : left;
  });
  return bars.slice(0, BAR_COLUMNS);
}

export function statusSheet(book: Book, prefix: string): SheetPlan {
  const header = statusHeader(book.rules);
  const looks = statusLooks(header, BAR_COLUMNS, 1);
  const below = (at: number) => `${columnLetters(at)}2:${columnLetters(at)}${LAST_ROW}`;
  const column = (name: string) => below(BAR_COLUMNS + header.indexOf(name));
  const pools = barsOf(book.rules);
  const anchor = `${columnLetters(BAR_COLUMNS)}1`;
  const status = campaignSpill(anchor, prefix, 'WOUNDS_TRACK', book);
  const share = ({ part, whole }: Bar, row: number) => {
    const [left, most] = [part, whole].map((name) => status.result()[row]?.[header.indexOf(name)]);
    return typeof left === 'number' && typeof most === 'number' && most !== 0 ? left / most : '';
  };
  return {
    ...looks,
    title: 'Status',
    columns: [
      ...pools.map(() => ({ width: 12, style: { ...NUMBER, numberFormat: '0%;[Red]-0%', middle: true, size: 9 } })),
      ...looks.columns,
    ],
    rows: [],
    names: [
      [NAMES.status, anchor],
      [NAMES.creatures, column('Name')],
    ],
    spills: [
      status,
      ...pools.map((pool, at) => ({
        cell: `${columnLetters(at)}1`,
        formula: ADVICE.reduceRight(
          (otherwise, [error, ...words]) => `IF(IFERROR(ERROR.TYPE(${anchor}),0)=${error},"${words[at]}",${otherwise})`,
          `"${pool.title}"`,
        ),
        result: () => [[pool.title]],
      })),
      ...pools.map((pool, at) => ({
        cell: `${columnLetters(at)}2`,
        formula: `IFERROR(${column(pool.part)}/${column(pool.whole)},"")`,
        result: () => Array.from({ length: LAST_ROW - 1 }, (_, row) => [share(pool, row + 1)]),
      })),
    ],
    bars: [
      { address: below(0), color: 'A5CFDB' },
      { address: below(1), color: 'EDB0B0' },
    ],
  };
}

export function snapshotSheet(book: Book, shown?: Shown): SheetPlan {
  const snapshot = snapshotOf(book, campaignTable('WOUNDS_TRACK', book), shown);
  const title = [[snapshot.title], []];
  const looks = statusLooks(statusHeader(book.rules), 0, title.length + 1);
  return {
    ...looks,
    title: 'Snapshot',
    rows: [...title, ...snapshot.table],
    styles: [...looks.styles, ['A1', { ...ASIDE, bold: false }]],
    frozen: { ...looks.frozen, columns: 0 },
    names: [[NAMES.snapshot, `A${title.length + 1}`]],
  };
}

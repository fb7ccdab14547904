import type { Result, RuleSetId, Value } from '@woundbook/engine';
import { SHEET_FUNCTIONS, type Arguments } from '@woundbook/engine/sheet';
import { GRAVITY, ASIDE, HEADER, NUMBER, TINTS } from './palette.ts';
import { columnLetters, NAMES, TABLES, type Column, type SheetPlan } from './plan.ts';

/** Creatures that get bars, colours and a place in the drop-downs. Conditional formats slow Excel, so they are bounded. */
const LAST_ROW = 1 + 200;
const BAR_COLUMNS = 2;
export const SNAPSHOT_TITLE_ROWS = 2;

/** What `ERROR.TYPE` gives for `#NAME?`. */
const UNKNOWN_NAME = 5;

/** Takes the place of the bars' headers. LibreOffice recalculates every spill as it opens a file, cached or not. */
const WITHOUT_ADD_IN = ['No add-in here.', 'Read the Snapshot tab.'];

/** A call of a table function on the whole campaign. `prefix` is a namespace, or what a file puts before a name. */
export function campaignCall(prefix: string, id: string): string {
  const whole = (table: string) => `${table}[[#Headers],[#Data]]`;
  return `${prefix}${id}(${whole(TABLES.roster)},${whole(TABLES.log)},${NAMES.rules},${NAMES.rulings})`;
}

/** What a table function would spill. */
export function spillOf(id: string, args: Arguments): Result<Value[][]> {
  const declared = SHEET_FUNCTIONS.find((it) => it.id === id);
  if (!declared || !('call' in declared)) throw new Error(`${id} is not a quick function`);
  return declared.call(args);
}

function statusHeader(rules: RuleSetId): string[] {
  const table = spillOf('WOUNDS_TRACK', [null, null, rules]);
  return table.ok ? (table.value[0] ?? []).map(String) : [];
}

const WIDE: Partial<Record<string, Column>> = {
  Name: { width: 18, style: { bold: true, middle: true } },
  Threshold: { width: 12, style: { ...NUMBER, middle: true } },
  Conditions: { width: 26, style: { wrap: true, middle: true } },
  Reminders: { width: 66, style: { wrap: true, middle: true, size: 9 } },
  Problems: { width: 50, style: { wrap: true, middle: true, size: 9 } },
};

/** The looks of a `WOUNDS_TRACK` table whose header is `left` columns in, on row `top`. */
function statusLooks(header: readonly string[], left: number, top: number) {
  const letter = (name: string) => columnLetters(left + header.indexOf(name));
  const [name, conditions, problems] = [letter('Name'), letter('Conditions'), letter('Problems')];
  const first = top + 1;
  const tinted = Object.entries(TINTS).map(([gravity, tint]) => {
    const words = Object.entries(GRAVITY).flatMap(([word, its]) => (its === gravity ? [word] : []));
    const found = words.map((word) => `ISNUMBER(SEARCH("${word}",$${conditions}${first}))`);
    return { address: `${name}${first}:${conditions}${LAST_ROW}`, formula: `OR(${found.join(',')})`, ...tint };
  });
  return {
    columns: header.map(
      (it) => WIDE[it] ?? { width: 9, style: { ...NUMBER, middle: true, ...(it.startsWith('Max') && ASIDE) } },
    ),
    depth: LAST_ROW,
    heights: [[top, LAST_ROW, 30]],
    styles: [[`A${top}:${problems}${top}`, { ...HEADER, size: 10, wrap: true }]],
    frozen: { rows: top, columns: left + 1 },
    highlights: [
      ...tinted,
      { address: `${problems}${first}:${problems}${LAST_ROW}`, formula: `LEN($${problems}${first})>0`, ...TINTS.hurt },
    ],
  } satisfies Partial<SheetPlan>;
}

export function statusSheet(rules: RuleSetId, prefix: string): SheetPlan {
  const header = statusHeader(rules);
  const looks = statusLooks(header, BAR_COLUMNS, 1);
  const below = (at: number) => `${columnLetters(at)}2:${columnLetters(at)}${LAST_ROW}`;
  const column = (name: string) => below(BAR_COLUMNS + header.indexOf(name));
  const pools = [header[1] ?? '', 'Wounds'];
  const anchor = `${columnLetters(BAR_COLUMNS)}1`;
  return {
    ...looks,
    title: 'Status',
    columns: [
      ...pools.map(() => ({ width: 12, style: { ...NUMBER, numberFormat: '0%', middle: true, size: 9 } })),
      ...looks.columns,
    ],
    rows: [],
    names: [
      [NAMES.status, anchor],
      [NAMES.creatures, column('Name')],
    ],
    spills: [
      { cell: anchor, formula: campaignCall(prefix, 'WOUNDS_TRACK') },
      ...pools.map((pool, at) => ({
        cell: `${columnLetters(at)}1`,
        formula: `IF(IFERROR(ERROR.TYPE(${anchor}),0)=${UNKNOWN_NAME},"${WITHOUT_ADD_IN[at]}","${pool} left")`,
        rows: 1,
      })),
      ...pools.map((pool, at) => ({
        cell: `${columnLetters(at)}2`,
        formula: `IFERROR(${column(pool)}/${column(`Max ${pool}`)},"")`,
        rows: LAST_ROW - 1,
      })),
    ],
    bars: [
      { address: below(0), color: 'A5CFDB' },
      { address: below(1), color: 'EDB0B0' },
    ],
  };
}

export function snapshotSheet(rules: RuleSetId): SheetPlan {
  const looks = statusLooks(statusHeader(rules), 0, SNAPSHOT_TITLE_ROWS + 1);
  return {
    ...looks,
    title: 'Snapshot',
    rows: [['Status as plain values, for when the add-in is not there. Woundbook rewrites the table below.']],
    styles: [...looks.styles, ['A1', { ...ASIDE, bold: false }]],
    frozen: { ...looks.frozen, columns: 0 },
    names: [[NAMES.snapshot, `A${SNAPSHOT_TITLE_ROWS + 1}`]],
  };
}

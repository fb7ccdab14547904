import { splitClauses } from '../creature/clauses.ts';
import { isDash, readText, type Cell, type Value } from '../input/cell.ts';
import { CellNotes } from '../input/cell-notes.ts';
import { refuse } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { fold, plain } from '../input/words.ts';
import type { RosterRecord } from './cells.ts';
import { ROSTER_COLUMNS, ROSTER_HEADERS, type RosterKey } from './columns.ts';

// The `As Written` cell, which holds the author's cells behind a fix: `Count: 12; Morale: blank`.

/** Some cells of one row. `''` is a blank. */
export type SomeCells = Partial<Record<RosterKey, Value>>;

export const BLANK = 'blank';

const [FIELD] = ROSTER_HEADERS.asWritten;
/** These say who fights whom, which is the same under hit points. */
const UNCHANGING = new Set<RosterKey>(['name', 'side', 'encounter', 'asWritten']);
const KEYS = new Map(
  keysOf(ROSTER_HEADERS).flatMap((key) =>
    UNCHANGING.has(key) ? [] : ROSTER_HEADERS[key].map((it) => [fold(it), key]),
  ),
);

const NEXT_CELL = /[;\n]|,(?!\d)/g;
/** A number needs no colon before it. */
const NAMED = /^([a-z][a-z -]*?)(?: ?[:=] ?| (?=[+-]?\d+$|blank$))(.*)/is;

export function cellText(cell: Cell): string {
  return plain(readText(FIELD, cell));
}

export function actionsIn(cell: Cell): string[] {
  return splitClauses(cellText(cell), /[;\n]/g).map(({ text }) => text);
}

const nameOf = (action: string) => fold(action.replace(/\(.*/s, ''));

/** Each of the author's actions takes the place of its namesake. The others were never changed. */
function withActions(cell: Cell, written: Cell): string {
  const left = actionsIn(written);
  const placed = actionsIn(cell).map((action) => {
    const at = left.findIndex((it) => nameOf(it) === nameOf(action));
    return at < 0 ? action : left.splice(at, 1)[0]!;
  });
  return [...placed, ...left].join('; ');
}

/** What the cells that a row's `As Written` names held before any fix. */
export function readAsWritten(record: RosterRecord): SomeCells {
  const texts = new Map<RosterKey, string>();
  let last: RosterKey | undefined;
  for (const { joint, text } of isDash(record.asWritten) ? [] : splitClauses(cellText(record.asWritten), NEXT_CELL)) {
    const [, header = '', value = ''] = NAMED.exec(text) ?? [];
    const key = KEYS.get(fold(header));
    if (key && texts.has(key)) refuse(FIELD, text, `${ROSTER_HEADERS[key][0]} once`, { code: 'duplicate' });
    if (key) texts.set((last = key), fold(value) === BLANK ? '' : value);
    else if (!header && last && ROSTER_COLUMNS[last].kind === 'text')
      texts.set(last, `${texts.get(last)}${joint.includes(',') ? ',' : ';'} ${text}`);
    else refuse(FIELD, text, 'a column and what it held, such as Count: 12; HP: 30');
  }
  const cells: SomeCells = {};
  for (const [key, text] of texts) {
    if (text && !isDash(text)) ROSTER_COLUMNS[key].read(text, new CellNotes(ROSTER_HEADERS[key][0]));
    cells[key] = /^[1-9]\d*$/.test(text) ? Number(text) : text;
  }
  if (cells.actions) cells.actions = withActions(record.actions, cells.actions);
  return cells;
}

/** The `As Written` of a row that the author wrote as `record`, once these cells of it are `set`. */
export function writeAsWritten(record: RosterRecord, set: SomeCells): string {
  const now = actionsIn(set.actions);
  const changed = new Set(actionsIn(record.actions).flatMap((it) => (now.includes(it) ? [] : nameOf(it))));
  const actions = actionsIn(record.actions).filter((it) => changed.has(nameOf(it)));
  const was = (key: RosterKey) => (key === 'actions' ? actions.join('; ') : cellText(record[key]));
  return (Object.keys(set) as RosterKey[]).map((key) => `${ROSTER_HEADERS[key][0]}: ${was(key) || BLANK}`).join('; ');
}

import { rosterColumns, type Cell, type Range, type RosterEntry } from '@woundbook/engine';
import { Declined, inUse, valueOf, type Monster } from './book.ts';
import { headerOf, ROSTER_KEYS } from './layout/columns.ts';
import { DEFAULT_RULE_SET } from './rule-sets.ts';
import { TABLES, type SheetPlan } from './layout/plan.ts';
import { tableSheet } from './layout/sheets.ts';

const MONSTER_ID = 'Id';
const STAT_BLOCK = 'Stat Block';
const HEADER = [...ROSTER_KEYS[DEFAULT_RULE_SET].map(headerOf), STAT_BLOCK, MONSTER_ID];

/** Where each part of a monster goes in a row. No formula reads the library, so its zeros need no spelling out. */
function placesIn(header: readonly Cell[]) {
  const [id, text] = [header.indexOf(MONSTER_ID), header.indexOf(STAT_BLOCK)];
  if (id < 0 || text < 0) throw new Declined(`The library needs its ${MONSTER_ID} and ${STAT_BLOCK} columns.`);
  const fields = Object.entries(valueOf(rosterColumns(header))).filter(([, at]) => at >= 0);
  return { id, text, fields: fields as [keyof RosterEntry, number][] };
}

export function libraryRows(header: readonly Cell[], monsters: readonly Monster[]): Cell[][] {
  const places = placesIn(header);
  return monsters.map(({ id, entry, text }) => {
    const row = header.map((): Cell => '');
    [row[places.id], row[places.text]] = [id, text];
    for (const [key, at] of places.fields) row[at] = entry[key] ?? '';
    return row;
  });
}

/** The monster in each row, or `undefined` for an empty row. One that the GM typed in has its name for an id. */
export function monstersIn([header = [], ...rows]: Range): (Monster | undefined)[] {
  const { id, text, fields } = placesIn(header);
  const textOf = (cell: Cell) => (typeof cell === 'object' ? '' : String(cell ?? ''));
  return rows.map((row) => {
    if (!inUse(row)) return undefined;
    const entry = Object.fromEntries(fields.flatMap(([key, at]) => (row[at] === '' ? [] : [[key, row[at]]])));
    const name = textOf(entry.name);
    return { id: textOf(row[id]) || name, entry: { ...entry, name }, text: textOf(row[text]) };
  });
}

export function librarySheet(monsters: readonly Monster[]): SheetPlan {
  const table = tableSheet([HEADER, ...libraryRows(HEADER, monsters)], rosterColumns);
  return { ...table, title: 'Library', table: TABLES.library };
}

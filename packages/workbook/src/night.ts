import type { Cell, Range } from '@woundbook/engine';
import { inUse, valueOf, type Book, type Night } from './book.ts';
import { HEADER, TITLE } from './layout/palette.ts';
import { columnLetters, type SheetPlan } from './layout/plan.ts';
import { spillOf } from './layout/status.ts';

/** The record of a night that is being closed. The first night's `number` is 1. */
export function nightOf({ roster, log, rules, rulings }: Book, number: number, closed = new Date()): Night {
  const history = valueOf(spillOf('WOUNDS_HISTORY', [roster, log, rules, rulings]));
  return {
    title: `Night ${number}, closed ${closed.toLocaleDateString(undefined, { dateStyle: 'long' })}`,
    log: log.map((row, at) => [...row, history[at]?.[0] ?? '']).filter(inUse),
    status: valueOf(spillOf('WOUNDS_TRACK', [roster, log, rules, rulings])),
    roster: roster.filter(inUse),
    rulings: rulings.filter(inUse),
  };
}

/** A closed night's sheet is known by its first cell, so its tab may be renamed. Any other cell gives `undefined`. */
function nightNumber(firstCell: Cell): number | undefined {
  const [, number] = (typeof firstCell === 'string' && /^Night (\d+), closed\b/.exec(firstCell)) || [];
  return number === undefined ? undefined : Number(number);
}

/** One more than the highest, since earlier nights may have been deleted. */
export function nextNightNumber(titles: readonly string[]): number {
  return Math.max(0, ...titles.map((title) => nightNumber(title) ?? 0)) + 1;
}

/** Those of some sheets that hold a closed night, the oldest first. */
export function nightsAmong<Sheet>(sheets: readonly Sheet[], firstCell: (sheet: Sheet) => Cell): Sheet[] {
  const number = (sheet: Sheet) => nightNumber(firstCell(sheet)) ?? NaN;
  return sheets.filter((sheet) => number(sheet) >= 0).toSorted((a, b) => number(a) - number(b));
}

/** The title, then the four tables with an empty row above each. */
export function nightSheet({ title, log, status, roster, rulings }: Night): SheetPlan {
  const rows: (readonly Cell[])[] = [[title]];
  const headers = [log, status, roster, rulings].map((table) => {
    const top = rows.push([]) + 1;
    for (const row of table) rows.push(row);
    return [`A${top}:${columnLetters(Math.max(1, table[0]?.length ?? 1) - 1)}${top}`, HEADER] as const;
  });
  return {
    title: `Night ${nightNumber(title) ?? 1}`,
    columns: (log[0] ?? []).map(() => ({ width: 18 })),
    rows,
    depth: 1,
    styles: [['A1', TITLE], ...headers],
  };
}

function tableOf(blocks: readonly Range[]): Range {
  const rows = blocks.flat();
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0);
  return rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ''));
}

/** A night from its sheet's cells. Its tables are found by their headers, so rows that the GM has added stay in. */
export function readNight([first, ...rows]: Range): Night {
  const title = first?.[0];
  const blocks: (readonly Cell[])[][] = [];
  rows.forEach((row, at) => {
    if (!inUse(row)) return;
    if (!inUse(rows[at - 1] ?? [])) blocks.push([]);
    blocks.at(-1)?.push(row);
  });
  const startOf = (firstHeader: string, from: number) =>
    Math.max(
      from,
      blocks.findIndex((block, at) => at >= from && block[0]?.[0] === firstHeader),
    );
  const status = startOf('Name', 1);
  const rulings = startOf('Switch', status + 2);
  return {
    title: typeof title === 'string' ? title : '',
    log: tableOf(blocks.slice(0, status)),
    status: tableOf(blocks.slice(status, status + 1)),
    roster: tableOf(blocks.slice(status + 1, rulings)),
    rulings: tableOf(blocks.slice(rulings)),
  };
}

import { logColumns, rosterColumns, type Cell } from '@woundbook/engine';
import { LOG_COLUMNS, ROSTER_COLUMNS, toCell, type Column } from '@woundbook/engine/sheet';
import { valueOf } from '@woundbook/workbook';
import type { Session, Splice } from '../session/session.ts';
import { Conflict, rowMatches } from '../store/index.ts';

/** One of a table's columns. The GM's own have no key. */
export interface Field {
  readonly at: number;
  readonly label: string;
  readonly key?: string;
  readonly column?: Column;
}

/** What has been typed, by column. The other cells are left exactly as they are. */
export type Draft = Readonly<Partial<Record<number, string>>>;

export function textOf(cell: Cell): string {
  return typeof cell === 'object' && cell !== null ? JSON.stringify(cell) : String(cell ?? '');
}

export const cellsText = (row: readonly Cell[]) => row.map(textOf).filter(Boolean).join(' · ');

export function fieldsOf(table: 'roster' | 'log', header: readonly Cell[]): Field[] {
  const columns: Readonly<Record<string, Column>> = table === 'log' ? LOG_COLUMNS : ROSTER_COLUMNS;
  const places = valueOf<Readonly<Record<string, number>>>((table === 'log' ? logColumns : rosterColumns)(header));
  const keys = new Map(Object.entries(places).map(([key, at]) => [at, key]));
  return header.flatMap((cell, at): Field[] => {
    const key = keys.get(at);
    const column = key && columns[key];
    if (column) return [{ at, key, column, label: column.headers[0] }];
    return textOf(cell) ? [{ at, label: textOf(cell) }] : [];
  });
}

/** Only what is plainly a number becomes one, so `007` and `+5` stay as they were typed. */
function cellOf(text: string, column: Column | undefined): Cell {
  const value = String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
  return column ? toCell(column, value) : value;
}

export function drafted(row: readonly Cell[], fields: readonly Field[], draft: Draft): Cell[] {
  const cells = [...row];
  for (const { at, column } of fields) if (draft[at] !== undefined) cells[at] = cellOf(draft[at].trim(), column);
  return cells;
}

/** A row as it was when its form was opened. */
export interface Opened {
  readonly at: number;
  readonly row: readonly Cell[];
}

/** Makes the change, unless the log's row has moved or changed while its form was open. */
export async function editOpened(
  session: Session,
  { at, row }: Opened,
  splices: readonly Splice[],
  label: string,
): Promise<boolean> {
  if (rowMatches(session.state.campaign?.book.log[at], row)) return session.edit(splices, label);
  session.say({ text: `Not changed: ${label}. ${new Conflict().message}`, failed: true });
  return false;
}

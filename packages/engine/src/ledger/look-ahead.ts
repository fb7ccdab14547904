import { isBlank } from '../input/cell.ts';
import { attempt } from '../input/refusal.ts';
import type { Table } from '../input/table.ts';
import type { CellReaders } from './cell-readers.ts';
import type { LogKey } from './log-columns.ts';
import { cellAt, checkWork } from './log-table.ts';
import type { Presence } from './presence.ts';

interface Ahead {
  readonly read: CellReaders;
  readonly presence: Presence;
  readonly work: number;
}

/** Refuses at once a log whose rows from index `from` on would plainly pass the limit. */
export function checkTargets({ read, work }: Ahead, { cells, end, columns }: Table<LogKey>, from: number): void {
  let total = work;
  for (let at = from; at < end; at++) {
    const target = cellAt(cells[at] ?? [], columns.target);
    const reach = isBlank(target) ? undefined : attempt(() => read.target.get(target));
    if (reach?.ok) checkWork((total += reach.value.members.length));
  }
}

/**
 * Looks over the rows from index `from` on, as has to be done once before they are applied, since a first `join`
 * reaches back. Returns the number of the first earlier row whose meaning they change, or Infinity.
 */
export function lookAhead(ledger: Ahead, table: Table<LogKey>, from: number): number {
  const { read, presence } = ledger;
  const { cells, end, columns, firstRow } = table;
  let changed = Infinity;
  for (let at = from; at < end && columns.event >= 0; at++) {
    const row = cells[at] ?? [];
    const reader = read.moveIn(row[columns.event]);
    if (!reader?.move) continue;
    // A bad row changes nothing, and so is nobody's first.
    const reach = attempt(() => {
      reader.amount.get(cellAt(row, columns.amount));
      reader.change.get(cellAt(row, columns.details));
      return read.reach(reader, cellAt(row, columns.target));
    });
    if (reach.ok) changed = Math.min(changed, presence.expect(reach.value, reader.move, firstRow + at));
  }
  return changed;
}

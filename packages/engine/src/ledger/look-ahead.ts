import { isBlank } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt } from '../input/refusal.ts';
import type { Table } from '../input/table.ts';
import type { CellReaders } from './cell-readers.ts';
import type { LogKey } from './log-columns.ts';
import { cellAt, checkWork } from './log-table.ts';
import type { Member } from './member.ts';
import type { Presence } from './presence.ts';

interface Ahead {
  readonly read: CellReaders;
  readonly presence: Presence;
  readonly everyone: readonly Member[];
  readonly work: number;
}

/** A bad `Target` is slow to read and reaches nobody, so after this many the count is left to the replay. */
const MOST_BAD_TARGETS = 1000;

/** Refuses, before any work is done, what would plainly pass the limit. */
function checkTargets({ read, work }: Ahead, { cells, end, columns }: Table<LogKey>, from: number): void {
  let total = work;
  for (let at = from, bad = 0; at < end && bad < MOST_BAD_TARGETS && total <= LIMITS.logTargets; at++) {
    const target = cellAt(cells[at] ?? [], columns.target);
    if (isBlank(target)) continue;
    const reach = attempt(() => read.target.get(target));
    if (reach.ok) total += reach.value.members.length;
    else bad += 1;
  }
  checkWork(total);
}

/**
 * Looks over the rows from index `from` on, as has to be done once before they are applied, since a first `join`
 * reaches back. Returns the number of the first earlier row whose meaning they change, or Infinity.
 */
export function lookAhead(ledger: Ahead, table: Table<LogKey>, from: number): number {
  const { read, presence, everyone, work } = ledger;
  const { cells, end, columns, firstRow } = table;
  if (work + (end - from) * everyone.length > LIMITS.logTargets) checkTargets(ledger, table, from);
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

import { isBlank, isDash, type Cell } from '../input/cell.ts';
import { cellAt, type LogTable } from './log-table.ts';
import type { Member } from './member.ts';
import type { Remark } from './row.ts';

/** Where damage and healing have a column each, the one that a row does not use often holds a dash. */
function isEmpty(cell: Cell): boolean {
  return isBlank(cell) || isDash(cell);
}

function saysHeal(event: Cell): boolean {
  return typeof event === 'string' && /^\s*heal(?:ing|ed)?\s*$/i.test(event);
}

/** What a row's `Healing` column heals: its amount, if the row has no other and tells of nothing else. */
export function healingIn({ columns, healing }: LogTable, cells: readonly Cell[]): Cell {
  if (healing === undefined || isEmpty(cells[healing]) || !isEmpty(cellAt(cells, columns.amount))) return undefined;
  const event = cellAt(cells, columns.event);
  return isBlank(event) || saysHeal(event) ? cells[healing] : undefined;
}

/** For a row that {@link healingIn} gives nothing for. A column that only repeats what `heal` rows say is the GM's own. */
export function unusedHealing(
  { columns, healing = -1 }: LogTable,
  cells: readonly Cell[],
  [member]: readonly Member[],
): Remark[] {
  if (!member || isEmpty(cells[healing]) || saysHeal(cellAt(cells, columns.event))) return [];
  const text =
    'the Healing in this row is not applied, since the row tells of something else; give it a row of its own';
  return [{ member, kind: 'reminder', code: 'left-over', text }];
}

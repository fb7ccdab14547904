import { cached } from '../input/cached.ts';
import { isBlank, isDash, toNumber, type Cell } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import type { Problem } from '../input/problem.ts';
import { shorten } from '../input/refusal.ts';
import { columnHeaded, type Table } from '../input/table.ts';
import type { RosterKey } from '../roster/columns.ts';
import { usualHitPoints } from '../rules/common/hit-points.ts';
import type { Member } from './member.ts';

/** As it is folded: `Current HP`, `HP (now)`, `Hit points left`. */
export const CURRENT_HP =
  /^(?:(?:cur(?:r|rent)?|remaining)(?:hps?|hitpoints)|(?:hps?|hitpoints)(?:cur(?:r|rent)?|now|left|remaining)|current)$/;

/** A `Current HP` that is not the creature's maximum. Either figure may be unknown. */
export interface Shortfall {
  readonly header: string;
  readonly cell: Cell;
  readonly current: number | undefined;
  readonly max: number | undefined;
}

const columnOf = cached((roster: Table<RosterKey>) => columnHeaded(roster, CURRENT_HP));

export function shortfallOf(roster: Table<RosterKey>, { row, body: { creature } }: Member): Shortfall | undefined {
  const column = columnOf(roster);
  const cell = roster.cells[row - roster.firstRow]?.[column];
  if (isBlank(cell) || isDash(cell)) return undefined;
  // `31/64` and `31 of 64` repeat the maximum.
  const figure = toNumber(typeof cell === 'string' ? cell.replace(/\s*(?:\/|of)\s*\d+\s*$/, '') : cell);
  // Excel makes a date of `3/12`.
  const current = figure !== undefined && figure <= LIMITS.amount ? figure : undefined;
  const max = creature.hp ?? (creature.hitDice && usualHitPoints(creature));
  if (current !== undefined && max !== undefined && current >= max) return undefined;
  return { header: (roster.cells[roster.header]![column] as string).trim(), cell, current, max };
}

/** The log is the only state, so a figure in the roster is never applied. Nor is it passed over. */
export function currentHpReminders(roster: Table<RosterKey>, member: Member): Problem[] {
  const short = member.logged ? undefined : shortfallOf(roster, member);
  if (!short) return [];
  const { header, cell, current, max } = short;
  const figure =
    current === undefined ? (typeof cell === 'string' ? `"${shorten(cell)}"` : 'no number of hit points') : current;
  const known = current !== undefined && max !== undefined;
  const message = `${header} is ${figure}${known ? ` of ${max}` : ''}, but ${member.name} starts unhurt. Log what is lost, or clear that cell.`;
  return [{ kind: 'reminder', code: known ? 'to-do' : 'unreadable', column: 'currentHp', message }];
}

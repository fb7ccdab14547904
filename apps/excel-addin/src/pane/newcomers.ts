import { track, type CreatureStatus, type RosterEntry } from '@woundbook/engine';
import { rosterRows, valueOf, type Book } from '@woundbook/workbook';

export interface Arrival {
  /** The newcomers as they would stand, each copy apart. */
  readonly creatures: readonly CreatureStatus[];
  /** Why they cannot be added as they are. */
  readonly problems: readonly string[];
}

const pools = (creature: CreatureStatus | undefined) => JSON.stringify({ ...creature, reminders: [], problems: [] });

/**
 * What adding some entries to the roster would do. The log is replayed over the whole roster, so a newcomer could
 * take a name that earlier rows rely on, or be caught by an earlier row that names its side.
 */
export function arrival(book: Book, entries: readonly RosterEntry[], present: readonly CreatureStatus[]): Arrival {
  const roster = [...book.roster, ...rosterRows(book.roster[0] ?? [], entries)];
  const fresh = valueOf(track({ ...book, roster, log: [] })).creatures.slice(present.length);
  const after = valueOf(track({ ...book, roster })).creatures;
  const unreadable = fresh.flatMap(({ name, problems }) =>
    problems.map((it) => `${name}: ${it.replace(/^Roster row \d+: /, '')}`),
  );
  if (unreadable.length > 0) return { creatures: fresh, problems: unreadable };

  const caught = fresh.filter((creature, at) => pools(creature) !== pools(after[present.length + at]));
  const disturbed = present.filter((creature, at) => pools(creature) !== pools(after[at]));
  const names = (creatures: readonly CreatureStatus[]) => creatures.map(({ name }) => name).join(', ');
  const problems = [
    caught.length > 0 &&
      `Earlier log rows that name its side, its name or "all" would also hit ${names(caught)}. Change the side or name, or close the night first.`,
    disturbed.length > 0 &&
      `This name or side would change what earlier log rows did to ${names(disturbed)}. Choose another.`,
  ];
  return { creatures: fresh, problems: problems.filter((it) => it !== false) };
}

import type { LogEntry, Range } from '@woundbook/engine';
import { Declined, logRows, valueOf, type Book, type Night } from '@woundbook/workbook';
import { andThen, openBook, type CampaignState } from '../session/campaign.ts';
import type { Splice } from '../session/session.ts';
import { endOf } from '../store/index.ts';

/** The rows that carry some creatures into a new log, with the fight ended. */
function carried({ open, fight, book }: CampaignState, roster: Range, names: ReadonlySet<string>): LogEntry[] {
  const ending: LogEntry[] = fight ? [{ event: 'end fight' }] : [];
  const everyone = andThen(open, ending, () => valueOf(open.carryForward())).slice(ending.length);
  const theirs = everyone.flatMap((entry) => {
    const target = (entry.target ?? '').split(', ').filter((name) => names.has(name));
    return target.length > 0 ? [{ ...entry, target: target.join(', ') }] : [];
  });
  const header = book.log[0] ?? [];
  return valueOf(openBook({ ...book, roster, log: [header, ...logRows(header, theirs)] }).open.carryForward());
}

/** Copies share a roster row, so they leave only together. */
export function planClosing(campaign: CampaignState, leaving: readonly string[]): Splice[] {
  const { book, creatures } = campaign;
  const kept = new Set(creatures.filter(({ name }) => !leaving.includes(name)).map(({ row }) => row - 1));
  const gone = [...new Set(creatures.map(({ row }) => row - 1))].filter((at) => !kept.has(at));
  const staying = new Set(creatures.filter(({ row }) => kept.has(row - 1)).map(({ name }) => name));
  const roster = book.roster.filter((_, at) => !gone.includes(at));
  const log = logRows(book.log[0] ?? [], carried(campaign, roster, staying));
  return [
    { table: 'log', at: 1, count: endOf(book.log) - 1, rows: log },
    ...gone.toReversed().map((at): Splice => ({ table: 'roster', at, count: 1, rows: [] })),
  ];
}

/** A closed night, replayed. */
export function reopen({ rules }: Book, { roster, rulings, log }: Night): CampaignState {
  return openBook({ rules, rulings, roster, log: log.map((row) => row.slice(0, -1)) });
}

/** The changes that bring back creatures whom a closed night left behind, as they then were. */
export function planReturn(book: Book, night: CampaignState, names: readonly string[]): Splice[] {
  const [header = [], ...rows] = night.book.roster;
  const wanted = new Set(night.creatures.filter(({ name }) => names.includes(name)).map(({ row }) => row - 2));
  const theirs = rows.filter((_, at) => wanted.has(at));
  const now = book.roster[0] ?? [];
  const lost = header.find((name, at) => !now.includes(name) && theirs.some((row) => row[at]));
  if (typeof lost === 'string')
    throw new Declined(`The roster no longer has a ${lost} column. Add one, then try again.`);
  const log = logRows(book.log[0] ?? [], carried(night, [header, ...theirs], new Set(names)));
  const roster = theirs.map((row) => now.map((name) => row[header.indexOf(name)] ?? null));
  const splices: Splice[] = [
    { table: 'roster', at: endOf(book.roster), count: 0, rows: roster },
    { table: 'log', at: endOf(book.log), count: 0, rows: log },
  ];
  return splices.filter((it) => it.rows.length > 0);
}

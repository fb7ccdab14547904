import type { RosterEntry, RuleSetId } from '@woundbook/engine';
import { newBook, rosterRows, type Book } from '@woundbook/workbook';
import { Table } from '../src/players/table.ts';
import { Session } from '../src/session/session.ts';
import { MemoryCampaign } from './memory.ts';

export { Table };

export function bookOf(roster: readonly RosterEntry[], rules: RuleSetId = 'wv'): Book {
  const book = newBook(rules);
  const rows = rosterRows(book.roster[0]!, roster).map((row) => row.map((cell) => cell ?? ''));
  return { ...book, roster: [...book.roster, ...rows] };
}

/** The GM's side of a table, with no screen, over a campaign in memory. */
export async function hostTable(book: Book, run?: string) {
  const stored = new MemoryCampaign(book);
  const session = new Session(stored.open(), 'https://example.test/');
  await session.start();
  return { stored, session, table: new Table(session, run) };
}

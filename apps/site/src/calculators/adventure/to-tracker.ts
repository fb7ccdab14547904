import type { RosterKey } from '@woundbook/engine/sheet';
import { rememberWritten } from '@woundbook/tracker/adventure';
import { newBook, ROSTER_KEYS, toRows } from '@woundbook/workbook';
import { href } from '../../links.ts';
import { Database } from '../../tracker/storage/database.ts';
import { Shelf } from '../../tracker/storage/shelf.ts';
import type { Chapter } from './answer.ts';

/** Makes a new campaign of the adventure, with its fixes, and goes there. */
export async function openInTracker({ fight: { rules, rulings: changed = [] }, entries, asWritten }: Chapter) {
  const blank = newBook(rules);
  const keys = [...new Set([...ROSTER_KEYS[rules], ...entries.flatMap((it) => Object.keys(it) as RosterKey[])])];
  const [roster, written] = [entries, asWritten].map((some) => toRows(keys, some));
  const rulings = blank.rulings.map((row) => changed.find(([name]) => name === row[0]) ?? row);
  rememberWritten(written!, roster!);
  const book = { ...blank, rulings, roster: roster! };
  const id = await new Shelf(new Database()).add('My adventure', { book, nights: [], library: [] });
  location.assign(href(`tracker/#${id}`));
}

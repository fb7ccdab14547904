import { newBook, ROSTER_KEYS, toRows } from '@woundbook/workbook';
import { href } from '../../links.ts';
import { Database } from '../../tracker/storage/database.ts';
import { Shelf } from '../../tracker/storage/shelf.ts';
import type { Chapter } from './answer.ts';

/** Makes a new campaign of the adventure, with its fixes, and goes there. */
export async function openInTracker({ fight: { rules, rulings: changed = [] }, entries }: Chapter) {
  const blank = newBook(rules);
  const rulings = blank.rulings.map((row) => changed.find(([name]) => name === row[0]) ?? row);
  const book = { ...blank, rulings, roster: toRows(ROSTER_KEYS[rules], entries) };
  const id = await new Shelf(new Database()).add('My adventure', { book, nights: [], library: [] });
  location.assign(href(`tracker/#${id}`));
}

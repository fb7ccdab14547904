import type { Range } from '@woundbook/engine';
import { TABLE_NAMES, type TableName } from '@woundbook/tracker/store';
import { Declined, monstersNewTo, readFormat, type Book, type Monster } from '@woundbook/workbook';
import { keysUnder, type Cover, type Reading, type Writing } from './database.ts';

/** A table is kept in pages, so that an entry rewrites only the last and a long log is read in few requests. */
const PAGE_ROWS = 100;

export async function readCover(reading: Reading, id: string): Promise<Cover> {
  const cover = await reading.objectStore('covers').get(id);
  if (!cover) throw new Declined('This campaign is not in this browser. It may have been erased, or kept in another.');
  return cover;
}

export async function readBook(reading: Reading, { id, rules }: Cover): Promise<Book> {
  const table = async (name: TableName) => (await reading.objectStore('pages').getAll(keysUnder(id, name))).flat();
  return { rules, roster: await table('roster'), log: await table('log'), rulings: await table('rulings') };
}

export function formatOf({ format = 2 }: Cover): number {
  return readFormat(format);
}

export async function upgraded(book: Book, cover: Cover) {
  return (await import('@woundbook/workbook/upgrade')).upgrade(book, formatOf(cover));
}

async function writeTable(writing: Writing, id: string, name: TableName, rows: Range, before: Range): Promise<void> {
  const pages = writing.objectStore('pages');
  for (let at = 0; at < Math.max(rows.length, before.length); at += PAGE_ROWS) {
    let row = at;
    while (row < at + PAGE_ROWS && rows[row] === before[row]) row++;
    if (row === at + PAGE_ROWS) continue;
    const key: [string, TableName, number] = [id, name, at / PAGE_ROWS];
    await (at < rows.length ? pages.put(rows.slice(at, at + PAGE_ROWS), key) : pages.delete(key));
  }
}

/** Writes the pages in which a book differs from the one that is stored. */
export async function writeBook(writing: Writing, id: string, book: Book, before?: Book): Promise<void> {
  for (const name of TABLE_NAMES)
    if (book[name] !== before?.[name]) await writeTable(writing, id, name, book[name], before?.[name] ?? []);
}

/** The note grows at its end, so it too is kept in pages. */
const PAGE_CHARACTERS = 20_000;

export async function readNote(reading: Reading, { id, note }: Cover): Promise<string> {
  return note ?? (await reading.objectStore('notes').getAll(keysUnder(id))).join('');
}

export async function writeNote(writing: Writing, id: string, note: string, before: string): Promise<void> {
  const notes = writing.objectStore('notes');
  for (let at = 0; at < Math.max(note.length, before.length); at += PAGE_CHARACTERS) {
    const page = note.slice(at, at + PAGE_CHARACTERS);
    if (page !== before.slice(at, at + PAGE_CHARACTERS))
      await (page ? notes.put(page, [id, at]) : notes.delete([id, at]));
  }
}

/** Every campaign's file holds the library, so none of them has everything once that has changed. */
export async function outdateFiles(writing: Writing): Promise<void> {
  const covers = writing.objectStore('covers');
  for (const cover of await covers.getAll()) await covers.put({ ...cover, revision: cover.revision + 1 });
}

/** Passes over those that the library has, as when a saved file is opened again. Gives those that it had and added. */
export async function writeMonsters(writing: Writing, monsters: readonly Monster[]) {
  const library = writing.objectStore('monsters');
  const had = await library.getAll();
  const added = monstersNewTo(had, monsters);
  await Promise.all(added.map(async (it) => library.add(it)));
  if (added.length > 0) await outdateFiles(writing);
  return { had, added };
}

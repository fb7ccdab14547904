import { applyClosing, applyEdit, type CampaignStore, type Edit } from '@woundbook/tracker/store';
import { Declined, type Book, type Night } from '@woundbook/workbook';
import type { Cover, Database, Reading } from './database.ts';
import { readBook, readCover, writeBook, writeMonsters } from './records.ts';

interface Held {
  readonly cover: Cover;
  readonly book: Book;
}

interface Change {
  readonly book: Book;
  readonly note?: string | undefined;
  readonly night?: Night;
}

/** One campaign in the browser's database. `seen` is given its cover after each read and write. */
export function browserStore(database: Database, id: string, seen: (cover: Cover) => void = () => {}): CampaignStore {
  let held: Held | undefined;

  function hold(now: Held): Held {
    seen(now.cover);
    return (held = now);
  }

  async function current(reading: Reading): Promise<Held> {
    const cover = await readCover(reading, id);
    return { cover, book: cover.revision === held?.cover.revision ? held.book : await readBook(reading, cover) };
  }

  /** The check and the write share a transaction, so no other tab can come between them. */
  async function change(work: (book: Book) => Change): Promise<void> {
    const written = await database.write(id, async (writing) => {
      const before = await current(writing);
      const { book, note = before.cover.note, night } = work(before.book);
      const { nights, revision } = before.cover;
      const cover: Cover = {
        ...before.cover,
        note,
        nights: night ? [...nights, night.title] : nights,
        revision: revision + 1,
        changed: Date.now(),
      };
      await writeBook(writing, id, book, before.book);
      if (night) await writing.objectStore('nights').add(night, [id, nights.length]);
      await writing.objectStore('covers').put(cover);
      return { cover, book };
    });
    hold(written);
  }

  const edit = (it: Edit, appending = false) =>
    change((book) => ({ book: applyEdit(book, it, appending), note: it.note }));

  return {
    async read() {
      const { book, cover } = hold(await database.read(current));
      return { book, note: cover.note };
    },
    append: (it) => edit(it, true),
    remove: (it) => edit(it),
    replace: (it) => edit(it),
    subscribe: (changed) => database.watch((other) => other === id && changed()),

    closeNight: (closing) => change((book) => ({ book: applyClosing(book, closing), note: '', night: closing.night })),
    listNights: () => database.read(async (reading) => (await readCover(reading, id)).nights),
    readNight: (title) =>
      database.read(async (reading) => {
        const { nights } = await readCover(reading, id);
        const night = await reading.objectStore('nights').get([id, nights.indexOf(title)]);
        if (!night) throw new Declined(`There is no closed night named ${title}.`);
        return night;
      }),

    readLibrary: () => database.read((reading) => reading.objectStore('monsters').getAll()),
    addMonsters: (monsters) => database.write(id, (writing) => writeMonsters(writing, monsters)),
    removeMonsters: (ids) =>
      database.write(id, async (writing) => {
        const library = writing.objectStore('monsters');
        const keys = await Promise.all(ids.map((it) => library.index('id').getKey(it)));
        await Promise.all(keys.filter((key) => key !== undefined).map(async (key) => library.delete(key)));
      }),
  };
}

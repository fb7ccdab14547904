import { applyEdit, Conflict, type CampaignStore, type Edit } from '@woundbook/tracker/store';
import { Declined, FORMAT, shownFor, statusTable, upgrade, type Book } from '@woundbook/workbook';
import { EVERY_CAMPAIGN, type Cover, type Database, type Reading } from './database.ts';
import { formatOf, outdateFiles, readBook, readCover, writeBook, writeMonsters } from './records.ts';

interface Held {
  readonly cover: Cover;
  readonly book: Book;
}

/** One campaign in the browser's database. */
export function browserStore(database: Database, id: string): CampaignStore {
  let held: Held | undefined;
  let keptShown: string | undefined;

  async function current(reading: Reading): Promise<Held> {
    const cover = await readCover(reading, id);
    return { cover, book: cover.revision === held?.cover.revision ? held.book : await readBook(reading, cover) };
  }

  /** The check and the write share a transaction, so no other tab can come between them. */
  async function write(edit: Edit): Promise<void> {
    held = await database.write(id, async (writing) => {
      const before = await current(writing);
      const book = applyEdit(before.book, edit);
      const nights = [...before.cover.nights];
      await writeBook(writing, id, book, before.book);
      if (edit.reopens && nights.pop() !== edit.reopens) throw new Conflict();
      if (edit.reopens) await writing.objectStore('nights').delete([id, nights.length]);
      if (edit.closes) await writing.objectStore('nights').add(edit.closes, [id, nights.push(edit.closes.title) - 1]);
      // It is kept again as soon as the edit is on show.
      await writing.objectStore('shown').delete(id);
      keptShown = undefined;
      const revision = before.cover.revision + 1;
      const cover: Cover = {
        ...before.cover,
        rules: book.rules,
        note: edit.note,
        nights,
        revision,
        changed: Date.now(),
      };
      await writing.objectStore('covers').put(cover);
      return { cover, book };
    });
  }

  /** Another tab may have got there first. */
  async function upgraded({ cover, book: saved }: Held): Promise<Held> {
    const { book, shown } = await upgrade(saved, formatOf(cover));
    return database.write(id, async (writing) => {
      const now = await readCover(writing, id);
      if (formatOf(now) < FORMAT) {
        await writeBook(writing, id, book, saved);
        if (shown) await writing.objectStore('shown').put(shown, id);
        await writing.objectStore('covers').put({ ...now, format: FORMAT });
      }
      return current(writing);
    });
  }

  return {
    async read() {
      const found = await database.read(current);
      held = formatOf(found.cover) < FORMAT ? await upgraded(found) : found;
      return { book: held.book, note: held.cover.note };
    },
    write,
    subscribe: (changed) =>
      database.watch((about, elsewhere) => {
        if (elsewhere && about === EVERY_CAMPAIGN) changed('library');
        else if (elsewhere && about === id) changed();
      }),

    readShown: () => database.read((reading) => reading.objectStore('shown').get(id)),
    keepShown(book, creatures) {
      const shown = shownFor(book, statusTable(creatures));
      if (shown.check === keptShown) return;
      keptShown = shown.check;
      database
        .writeQuietly((writing) => writing.objectStore('shown').put(shown, id))
        .catch(() => (keptShown = undefined));
    },

    listNights: () => database.read(async (reading) => (await readCover(reading, id)).nights),
    readNight: (title) =>
      database.read(async (reading) => {
        const { nights } = await readCover(reading, id);
        const night = await reading.objectStore('nights').get([id, nights.indexOf(title)]);
        if (!night) throw new Declined(`There is no closed night named ${title}.`);
        return night;
      }),

    readLibrary: () => database.read((reading) => reading.objectStore('monsters').getAll()),
    addMonsters: (monsters) =>
      database.write(EVERY_CAMPAIGN, async (writing) => (await writeMonsters(writing, monsters)).added.length),
    removeMonsters: (ids) =>
      database.write(EVERY_CAMPAIGN, async (writing) => {
        const library = writing.objectStore('monsters');
        const keys = await Promise.all(ids.map((it) => library.index('id').getKey(it)));
        await Promise.all(keys.filter((key) => key !== undefined).map(async (key) => library.delete(key)));
        await outdateFiles(writing);
      }),
  };
}

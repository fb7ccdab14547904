import { LOG_COLUMNS } from '@woundbook/engine/sheet';
import { applyEdit, Conflict, type CampaignStore, type Edit } from '@woundbook/tracker/store';
import { Declined, FORMAT, headerOf, shownFor, statusTable, type Book, type Shown } from '@woundbook/workbook';
import { EVERY_CAMPAIGN, type Cover, type Database, type Reading } from './database.ts';
import {
  formatOf,
  outdateFiles,
  readBook,
  readCover,
  readNote,
  upgraded,
  writeBook,
  writeMonsters,
  writeNote,
} from './records.ts';

/** The record of what is shown takes a look at every row, so it waits until the change has been drawn. */
const SHOWN_DELAY = 100;

interface Held {
  readonly cover: Cover;
  readonly book: Book;
  readonly note: string;
}

/** One campaign in the browser's database. */
export function browserStore(database: Database, id: string): CampaignStore {
  let held: Held | undefined;
  let keptShown: string | undefined;
  let shownTimer: ReturnType<typeof setTimeout> | undefined;

  async function current(reading: Reading): Promise<Held> {
    const cover = await readCover(reading, id);
    if (cover.revision === held?.cover.revision) return { ...held, cover };
    return { cover, book: await readBook(reading, cover), note: await readNote(reading, cover) };
  }

  /** The check and the write share a transaction, so no other tab can come between them. */
  async function write(edit: Edit): Promise<void> {
    held = await database.write(id, async (writing) => {
      const before = await current(writing);
      const book = applyEdit(before.book, edit);
      const nights = [...before.cover.nights];
      await writeBook(writing, id, book, before.book);
      await writeNote(writing, id, edit.note, before.cover.note === undefined ? before.note : '');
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
        note: undefined,
        nights,
        revision,
        changed: Date.now(),
      };
      await writing.objectStore('covers').put(cover);
      return { cover, book, note: edit.note };
    });
  }

  /** Another tab may have got there first. */
  async function keepUpgraded({ cover, book: saved }: Held): Promise<Held> {
    const { book, shown } = await upgraded(saved, cover);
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

  function keep(shown: Shown): void {
    if (shown.check === keptShown) return;
    keptShown = shown.check;
    database
      .writeQuietly((writing) => writing.objectStore('shown').put(shown, id))
      .catch(() => (keptShown = undefined));
  }

  return {
    noteLimit: Infinity,
    async read() {
      const found = await database.read(current);
      held = formatOf(found.cover) < FORMAT ? await keepUpgraded(found) : found;
      return { book: held.book, note: held.note };
    },
    write,
    // A campaign that came from a workbook has only the columns that its GM kept.
    async addColumn(key) {
      const { book, note } = await database.read(current);
      const table = key in LOG_COLUMNS ? 'log' : 'roster';
      const rows = book[table].map((row, at) => [...row, at > 0 ? '' : headerOf(key)]);
      await write({ expected: book, note, splices: [{ table, at: 0, count: rows.length, rows }] });
    },
    subscribe: (changed) =>
      database.watch((about, elsewhere) => {
        if (elsewhere && about === EVERY_CAMPAIGN) changed('library');
        else if (elsewhere && about === id) changed();
      }),

    readShown: () => database.read((reading) => reading.objectStore('shown').get(id)),
    keepShown(book, creatures) {
      clearTimeout(shownTimer);
      shownTimer = setTimeout(() => keep(shownFor(book, statusTable(creatures))), SHOWN_DELAY);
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

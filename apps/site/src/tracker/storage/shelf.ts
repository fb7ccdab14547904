import { FORMAT, monstersNewTo, type WholeCampaign } from '@woundbook/workbook';
import { EVERY_CAMPAIGN, keysUnder, type Cover, type Database } from './database.ts';
import { formatOf, readBook, readCover, upgraded, writeBook, writeMonsters } from './records.ts';

/** Every campaign in this browser. They share one library. */
export class Shelf {
  readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** The latest to change comes first. */
  async list(): Promise<Cover[]> {
    const covers = await this.database.read((reading) => reading.objectStore('covers').getAll());
    return covers.sort((a, b) => b.changed - a.changed);
  }

  /** Gives the list now and after each change. Gives the way to stop. */
  follow(show: (covers: Cover[]) => void, fail: (thrown: unknown) => void = () => {}): () => void {
    const look = () => void this.list().then(show, fail);
    look();
    return this.database.watch(look);
  }

  /** Always makes a new campaign, numbered if its name is taken, and gives its id. `saved` is the date of its file. */
  async add(
    name: string,
    { book, nights, library, shown }: WholeCampaign,
    { saved = 0, source }: Pick<Cover, 'source'> & { saved?: number } = {},
  ): Promise<string> {
    const id = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
    await this.database.write(library.length > 0 ? EVERY_CAMPAIGN : id, async (writing) => {
      const { had } = await writeMonsters(writing, library);
      const isWhole = monstersNewTo(library, had).length === 0;
      const covers = writing.objectStore('covers');
      const taken = new Set((await covers.getAll()).map((it) => it.name));
      let free = name;
      for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
      await covers.add({
        id,
        name: free,
        rules: book.rules,
        format: FORMAT,
        nights: nights.map(({ title }) => title),
        revision: 0,
        changed: Date.now(),
        ...(source && { source }),
        ...(saved > 0 && { saved: { at: saved, revision: isWhole ? 0 : undefined } }),
      });
      await writeBook(writing, id, book);
      if (shown) await writing.objectStore('shown').add(shown, id);
      for (const [at, night] of nights.entries()) await writing.objectStore('nights').add(night, [id, at]);
    });
    return id;
  }

  /** A campaign as it stands at one moment, for saving to a file. */
  async read(id: string): Promise<WholeCampaign & { cover: Cover }> {
    const whole = await this.database.read(async (reading) => {
      const cover = await readCover(reading, id);
      return {
        cover,
        book: await readBook(reading, cover),
        nights: await reading.objectStore('nights').getAll(keysUnder(id)),
        library: await reading.objectStore('monsters').getAll(),
        shown: await reading.objectStore('shown').get(id),
      };
    });
    return formatOf(whole.cover) < FORMAT ? { ...whole, ...(await upgraded(whole.book, whole.cover)) } : whole;
  }

  mark(id: string, marks: Partial<Pick<Cover, 'name' | 'saved' | 'deleted'>>): Promise<Cover> {
    return this.database.write(id, async (writing) => {
      const cover = { ...(await readCover(writing, id)), ...marks };
      await writing.objectStore('covers').put(cover);
      return cover;
    });
  }

  /** Removes a deleted campaign for good. One that another tab has since restored is left. */
  erase(id: string): Promise<void> {
    return this.database.write(id, async (writing) => {
      if (!(await readCover(writing, id)).deleted) return;
      await writing.objectStore('covers').delete(id);
      await writing.objectStore('shown').delete(id);
      await writing.objectStore('pages').delete(keysUnder(id));
      await writing.objectStore('notes').delete(keysUnder(id));
      await writing.objectStore('nights').delete(keysUnder(id));
    });
  }
}

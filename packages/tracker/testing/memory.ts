import { Declined, monstersNewTo, shownFor, statusTable, type Book, type Night, type Shown } from '@woundbook/workbook';
import { applyEdit } from '../src/store/edits.ts';
import type { CampaignStore, Monster } from '../src/store/store.ts';

/** A campaign held in memory, which several stores may share as several tabs would. */
export class MemoryCampaign {
  book: Book;
  note = '';
  shown: Shown | undefined;
  nights: Night[] = [];
  library: Monster[] = [];
  /** How long each reply takes, in milliseconds. */
  delay = 0;
  /** While this is set, every request fails with it. */
  failure: string | undefined;
  readonly #listeners = new Map<(sureOf?: 'library') => void, CampaignStore>();

  constructor(book: Book) {
    this.book = book;
  }

  open(): CampaignStore {
    const write = <T>(work: () => T, part?: 'library') =>
      this.#reply(() => {
        const result = work();
        for (const [changed, owner] of this.#listeners) if (owner !== store) changed(part);
        return result;
      });
    const store: CampaignStore = {
      noteLimit: 30_000,
      read: () => this.#reply(() => ({ book: this.book, note: this.note })),
      write: (edit) =>
        write(() => {
          [this.book, this.note] = [applyEdit(this.book, edit), edit.note];
          this.nights = this.nights.filter(({ title }) => title !== edit.reopens).concat(edit.closes ?? []);
        }),
      subscribe: (changed) => {
        this.#listeners.set(changed, store);
        return () => this.#listeners.delete(changed);
      },
      readShown: () => this.#reply(() => this.shown),
      keepShown: (book, creatures) => void (this.shown = shownFor(book, statusTable(creatures))),
      listNights: () => this.#reply(() => this.nights.map(({ title }) => title)),
      readNight: (title) =>
        this.#reply(() => {
          const night = this.nights.find((it) => it.title === title);
          if (!night) throw new Declined(`There is no closed night named ${title}.`);
          return night;
        }),
      readLibrary: () => this.#reply(() => this.library),
      addMonsters: (monsters) =>
        write(() => {
          const fresh = monstersNewTo(this.library, monsters);
          this.library = [...this.library, ...fresh];
          return fresh.length;
        }, 'library'),
      removeMonsters: (ids) =>
        write(() => void (this.library = this.library.filter(({ id }) => !ids.includes(id))), 'library'),
    };
    return store;
  }

  async #reply<T>(work: () => T): Promise<T> {
    if (this.delay > 0) await new Promise((resolve) => setTimeout(resolve, this.delay));
    if (this.failure) throw new Error(this.failure);
    return work();
  }
}

import type { Monster } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import { groupBy } from '../creatures.ts';
import { reasonOf, type Session } from '../session/session.ts';
import type { CampaignStore } from '../store/index.ts';

export type NewMonster = Omit<Monster, 'id'>;

/** Entries are compared by their filled cells, since a workbook gives them back in its own order and without blanks. */
function likeness({ entry, text }: NewMonster): string {
  const cells = Object.entries(entry).filter(([, value]) => value !== undefined && value !== '');
  return JSON.stringify([text, cells.map((cell) => cell.join(' ')).sort()]);
}

/** A store's monsters, read once for every view and card that shows them. */
export class Library {
  monsters: readonly Monster[] | undefined;
  /** Why they could not be read. */
  problem: string | undefined;
  readonly listeners = new Set<() => void>();
  readonly #store: CampaignStore;
  #reading: Promise<void> | undefined;
  #byName: Map<string, Monster[]> | undefined;

  constructor(store: CampaignStore) {
    this.#store = store;
    // Reading thousands of monsters after each edit elsewhere would be slow, so that waits until they are wanted.
    store.subscribe(() => (this.#reading = undefined));
  }

  /** Reads them, unless those that it has are sure to be current. */
  refresh(): Promise<void> {
    return (this.#reading ??= this.#store.readLibrary().then(
      (monsters) => this.#show(monsters),
      (thrown: unknown) => {
        this.#reading = undefined;
        this.#show(this.monsters, reasonOf(thrown));
      },
    ));
  }

  /** The latest to be kept comes last. */
  named(name: string): readonly Monster[] {
    this.#byName ??= new Map(groupBy(this.monsters ?? [], ({ entry }) => entry.name.toLowerCase()));
    return this.#byName.get(name.toLowerCase()) ?? [];
  }

  /** Keeps those that it does not have already, and gives their number. */
  async keep(monsters: readonly NewMonster[]): Promise<number> {
    const known = new Set((await this.#store.readLibrary()).map(likeness));
    const batch = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    const fresh = monsters
      .filter((monster) => known.size < known.add(likeness(monster)).size)
      .map(({ entry, text }, at) => ({ id: `m${batch}-${at}`, entry, text }));
    if (fresh.length > 0) await this.#change(this.#store.addMonsters(fresh));
    return fresh.length;
  }

  remove(monsters: readonly Monster[]): Promise<void> {
    return this.#change(this.#store.removeMonsters(monsters.map(({ id }) => id)));
  }

  async #change(written: Promise<void>): Promise<void> {
    await written;
    this.#reading = undefined;
    await this.refresh();
  }

  #show(monsters: readonly Monster[] | undefined, problem?: string): void {
    [this.monsters, this.problem, this.#byName] = [monsters, problem, undefined];
    for (const changed of this.listeners) changed();
  }
}

const LIBRARIES = new WeakMap<Session, Library>();

export function useLibrary(session: Session): Library {
  const library = LIBRARIES.get(session) ?? new Library(session.store);
  LIBRARIES.set(session, library);
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    library.listeners.add(changed);
    if (library.monsters) changed();
    else void library.refresh();
    return () => library.listeners.delete(changed);
  }, [library]);
  return library;
}

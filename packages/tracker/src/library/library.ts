import type { Monster } from '@woundbook/workbook';
import { useEffect, useState } from 'preact/hooks';
import { groupBy } from '../creatures.ts';
import { reasonOf, type Session } from '../session/session.ts';
import type { CampaignStore } from '../store/index.ts';

export type NewMonster = Omit<Monster, 'id'>;

/** A store's monsters, read once for every view and card that shows them. */
export class Library {
  monsters: readonly Monster[] | undefined;
  /** Why they could not be read. */
  problem: string | undefined;
  readonly listeners = new Set<() => void>();
  readonly #store: CampaignStore;
  #reading: Promise<void> | undefined;
  #byName: Map<string, Monster[]> | undefined;

  constructor(session: Session) {
    this.#store = session.store;
    // Reading thousands of monsters after any edit elsewhere would be slow, so that waits until they are wanted.
    session.store.subscribe(() => (this.#reading = undefined));
    let seen = session.state.libraryChanges;
    session.subscribe(() => {
      if (seen !== session.state.libraryChanges) void this.#readAgain();
      seen = session.state.libraryChanges;
    });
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
    const batch = `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
    const kept = await this.#store.addMonsters(
      monsters.map(({ entry, text }, at) => ({ id: `m${batch}-${at}`, entry, text })),
    );
    if (kept > 0) await this.#readAgain();
    return kept;
  }

  #readAgain(): Promise<void> {
    this.#reading = undefined;
    return this.refresh();
  }

  #show(monsters: readonly Monster[] | undefined, problem?: string): void {
    [this.monsters, this.problem, this.#byName] = [monsters, problem, undefined];
    for (const changed of this.listeners) changed();
  }
}

const LIBRARIES = new WeakMap<Session, Library>();

export function useLibrary(session: Session): Library {
  const library = LIBRARIES.get(session) ?? new Library(session);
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

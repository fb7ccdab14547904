import type { Cell, Range } from '@woundbook/engine';
import type { Book } from '@woundbook/workbook';
import { describe, expect, test, vi } from 'vitest';
import { Conflict, editOf, endOf, type CampaignStore, type TableName } from '../src/store/index.ts';

/** A campaign kept somewhere, with the means to make that place misbehave. */
export interface Rig {
  readonly store: CampaignStore;
  /** Another store on the same campaign: a second tab, a co-author, or the same one after a reload. */
  another(): Promise<CampaignStore> | CampaignStore;
  /** Makes replies slow from now on. */
  slow(milliseconds: number): void;
  /** Makes every write fail, until the function that it gives is called. */
  fail(): () => void;
}

/** Each table has a column of the GM's own. A rig may add columns, and rulings, as its format requires. */
export const CONTRACT_BOOK: Book = {
  rules: 'wv',
  rulings: [
    ['Switch', 'Value'],
    ['regeneration-and-death', 'dies'],
  ],
  roster: [
    ['Name', 'Side', 'Hit Dice', 'Con', 'Player'],
    ['Ash', 'Party', '3d10', 14, 'first seat'],
    ['Orc', 'Foes', '1d10', 12, ''],
  ],
  log: [
    ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source', 'Scene'],
    ['Ash', '', 5, '', '', '', '', 'the bridge'],
  ],
};

const inUse = (table: Range) => table.slice(0, endOf(table));
const bookOf = async (store: CampaignStore) => (await store.read()).book;
const rowOf = (book: Book, table: TableName, cells: Record<string, Cell>) =>
  (book[table][0] ?? []).map((header) => cells[header as string] ?? '');
const adding = (book: Book, table: TableName, ...rows: Record<string, Cell>[]) =>
  editOf(
    book,
    table,
    endOf(book[table]),
    0,
    rows.map((cells) => rowOf(book, table, cells)),
  );
const hit = (book: Book, amount: number) => adding(book, 'log', { Target: 'Orc', Amount: amount });

async function column(store: CampaignStore, table: TableName, name: string): Promise<Cell[]> {
  const [header = [], ...rows] = inUse((await bookOf(store))[table]);
  return rows.map((row) => row[header.indexOf(name)]);
}

function closing(book: Book) {
  const { log, roster, rulings } = book;
  const status = [
    ['Name', 'Vigor'],
    ['Ash', 17],
  ];
  return {
    expected: book,
    night: { title: 'Night 1, closed 2 January 2027', log: inUse(log), status, roster: inUse(roster), rulings },
    log: [rowOf(book, 'log', { Target: 'Ash', Event: 'carry', Details: 'vigor lost 5' })],
    leaving: [2],
  };
}

/** What every `CampaignStore` must do. `start` puts a book somewhere new for each test. */
export function describeStore(name: string, start: (book: Book) => Promise<Rig> | Rig): void {
  async function begin() {
    const rig = await start(CONTRACT_BOOK);
    return { rig, store: rig.store, book: await bookOf(rig.store) };
  }

  describe(name, () => {
    test("reads the campaign, with the GM's own columns and no note", async () => {
      const { store } = await begin();
      expect(await store.read()).toMatchObject({ book: { rules: 'wv' }, note: '' });
      expect(await column(store, 'roster', 'Player')).toEqual(['first seat', '']);
      expect(await column(store, 'log', 'Scene')).toEqual(['the bridge']);
    });

    test('keeps an entry of several rows, and its note, over a reload', async () => {
      const { rig, store, book } = await begin();
      await store.append({
        ...adding(book, 'log', { Target: 'Orc', Amount: 3 }, { Target: 'Orc', Amount: 4 }),
        note: 'n',
      });
      const again = await rig.another();
      expect(await column(again, 'log', 'Amount')).toEqual([5, 3, 4]);
      expect((await again.read()).note).toBe('n');
    });

    test('keeps text as text', async () => {
      const { store, book } = await begin();
      const texts = ['=1+1', '+14/+9', '1/2', '007', "'quoted", 'TRUE'];
      await store.append(adding(book, 'log', ...texts.map((Details) => ({ Target: 'Orc', Details }))));
      expect(await column(store, 'log', 'Details')).toEqual(['', ...texts]);
    });

    test('leaves a null cell blank, and lets it match anything', async () => {
      const { store, book } = await begin();
      const unsure = (row: readonly Cell[]) => row.with(book.log[0]!.indexOf('Scene'), null);
      const edit = hit(book, 3);
      await store.append({ ...edit, previous: unsure(edit.previous), rows: edit.rows.map(unsure) });
      expect(await column(store, 'log', 'Scene')).toEqual(['the bridge', '']);
    });

    test('removes every row of a table, and takes them back', async () => {
      const { store, book } = await begin();
      await store.remove(editOf(book, 'log', 1, 1, []));
      const empty = await bookOf(store);
      expect(endOf(empty.log)).toBe(1);
      await store.append(editOf(empty, 'log', 1, 0, book.log.slice(1, 2)));
      expect(inUse((await bookOf(store)).log)).toEqual(inUse(book.log));
    });

    test('adds, changes, inserts and removes roster rows', async () => {
      const { store, book } = await begin();
      const row = (Name: string) => [rowOf(book, 'roster', { Name, 'Hit Dice': '1d8', Con: 10 })];
      await store.append(editOf(book, 'roster', 3, 0, row('Imp')));
      await store.replace(editOf(await bookOf(store), 'roster', 2, 1, row('Ogre')));
      await store.replace(editOf(await bookOf(store), 'roster', 1, 0, row('Bryn')));
      expect(await column(store, 'roster', 'Name')).toEqual(['Bryn', 'Ash', 'Ogre', 'Imp']);
      await store.remove(editOf(await bookOf(store), 'roster', 3, 1, []));
      expect(await column(store, 'roster', 'Name')).toEqual(['Bryn', 'Ash', 'Imp']);
      expect(await column(store, 'roster', 'Player')).toEqual(['', 'first seat', '']);
    });

    test('changes a ruling', async () => {
      const { store, book } = await begin();
      const at = book.rulings.findIndex(([name]) => name === 'regeneration-and-death');
      await store.replace(editOf(book, 'rulings', at, 1, [book.rulings[at]!.with(1, 'holds-off')]));
      expect((await bookOf(store)).rulings[at]?.[1]).toBe('holds-off');
    });

    test("never writes over someone else's change", async () => {
      const { rig, store, book } = await begin();
      const other = await rig.another();
      await other.append(hit(book, 3));
      await expect(store.append({ ...hit(book, 4), note: 'late' })).rejects.toBeInstanceOf(Conflict);
      await expect(store.closeNight(closing(book))).rejects.toBeInstanceOf(Conflict);
      await other.replace(editOf(await bookOf(other), 'log', 1, 1, hit(book, 6).rows));
      await expect(store.remove(editOf(book, 'log', 1, 1, []))).rejects.toBeInstanceOf(Conflict);
      await expect(store.replace(editOf(book, 'log', 1, 1, hit(book, 7).rows))).rejects.toBeInstanceOf(Conflict);
      expect(await column(store, 'log', 'Amount')).toEqual([6, 3]);
      expect((await store.read()).note).toBe('');
      expect(await store.listNights()).toEqual([]);
    });

    test('refuses rows that were laid out under another header', async () => {
      const { store, book } = await begin();
      const edit = hit(book, 3);
      await expect(store.append({ ...edit, header: edit.header.toReversed() })).rejects.toBeInstanceOf(Conflict);
    });

    test("tells of someone else's change until told to stop", async () => {
      const { rig, store, book } = await begin();
      const [changed, stopped] = [vi.fn(), vi.fn()];
      const stop = store.subscribe(changed);
      store.subscribe(stopped)();
      await store.read();
      await (await rig.another()).append(hit(book, 3));
      await vi.waitFor(() => expect(changed).toHaveBeenCalled(), 5000);
      expect(stopped).not.toHaveBeenCalled();
      stop();
    });

    test('has stored a slow write by the time that it answers', async () => {
      const { rig, store, book } = await begin();
      rig.slow(400);
      await store.append(hit(book, 3));
      rig.slow(0);
      expect(await column(await rig.another(), 'log', 'Amount')).toEqual([5, 3]);
    });

    test('changes nothing when a write fails, says why, and works afterwards', async () => {
      const { rig, store, book } = await begin();
      const mend = rig.fail();
      await expect(store.append({ ...hit(book, 3), note: 'lost' })).rejects.toThrow(/\w/);
      await expect(store.remove(editOf(book, 'log', 1, 1, []))).rejects.toThrow(/\w/);
      await expect(store.closeNight(closing(book))).rejects.toThrow(/\w/);
      mend();
      expect(await store.read()).toEqual({ book, note: '' });
      await store.append(hit(book, 4));
      expect(await column(store, 'log', 'Amount')).toEqual([5, 4]);
    });

    test('closes a night, and reads it back', async () => {
      const { rig, store, book } = await begin();
      await store.append({ ...hit(book, 3), note: 'n' });
      const closed = closing(await bookOf(store));
      await store.closeNight(closed);
      const again = await rig.another();
      expect(await column(again, 'log', 'Event')).toEqual(['carry']);
      expect(await column(again, 'roster', 'Name')).toEqual(['Ash']);
      expect((await again.read()).note).toBe('');
      expect(await again.listNights()).toEqual([closed.night.title]);
      expect(await again.readNight(closed.night.title)).toEqual(closed.night);
    });

    test('keeps a library apart from the roster, with what two people add to it', async () => {
      const { rig, store, book } = await begin();
      const monster = (name: string) => ({ id: `id-${name}`, entry: { name, con: 12 }, text: `${name}\nhp 5 (1d8+1)` });
      const other = await rig.another();
      expect(await store.readLibrary()).toEqual([]);
      await store.addMonsters([monster('Imp'), monster('Ogre')]);
      await other.addMonsters([monster('Wolf')]);
      await store.removeMonsters(['id-Imp', 'id-gone']);
      expect(await other.readLibrary()).toEqual([monster('Ogre'), monster('Wolf')]);
      expect(await bookOf(store)).toEqual(book);
    });
  });
}

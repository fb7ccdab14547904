import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { track, orThrow } from '@woundbook/engine';
import { Session } from '@woundbook/tracker';
import { appended } from '@woundbook/tracker/store';
import { CONTRACT_BOOK, describeStore, editOf } from '@woundbook/tracker/testing/contract';
import type { Book } from '@woundbook/workbook';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { isSaved } from '../save-status.ts';
import { Database, VERSION, type Cover, type Writing } from './database.ts';
import { Shelf } from './shelf.ts';
import { browserStore } from './store.ts';

afterEach(() => void vi.restoreAllMocks());

class SlowDatabase extends Database {
  delay = 0;

  override write<T>(id: string, work: (writing: Writing) => Promise<T>): Promise<T> {
    return this.delay ? wait(this.delay).then(() => super.write(id, work)) : super.write(id, work);
  }
}

async function begin(book: Book = CONTRACT_BOOK) {
  const name = crypto.randomUUID();
  const database = new SlowDatabase(name);
  const shelf = new Shelf(database);
  const id = await shelf.add('Fens', { book, nights: [], library: [] });
  const another = () => browserStore(new Database(name), id);
  return { name, database, shelf, id, store: browserStore(database, id), another };
}

/** The cover is written last, so the rows of the failed write have already gone in. */
function fillStorage(): () => void {
  // oxlint-disable-next-line typescript/unbound-method -- It is called on its store below.
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...args) {
    if (this.name === 'covers') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, args);
  });
  return () => spy.mockRestore();
}

const hitRow = (amount: number) => ['Orc', '', amount, '', '', '', '', ''];
const hit = (book: Book, amount: number) => editOf(book, appended(book, 'log', [hitRow(amount)]));
const withLog = (rows: number) => ({
  ...CONTRACT_BOOK,
  log: [CONTRACT_BOOK.log[0]!, ...Array.from({ length: rows }, (_, at) => hitRow(at + 1))],
});

describeStore('a campaign in the browser', async (book) => {
  const { store, another, database } = await begin(book);
  return { store, another, slow: (milliseconds) => (database.delay = milliseconds), fail: fillStorage };
});

test('any edits across pages read back the same in a new tab', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(220), fc.nat(220)), { maxLength: 6 });
  const property = fc.asyncProperty(edits, async (edits) => {
    const { store, another } = await begin(withLog(250));
    const expected = withLog(250).log;
    for (const [place, removed, added] of edits) {
      const at = 1 + (place % expected.length);
      const rows = Array.from({ length: added }, (_, row) => hitRow(1000 * at + row));
      await store.write(editOf((await store.read()).book, { table: 'log', at, count: removed, rows }));
      expected.splice(at, removed, ...rows);
    }
    expect((await another().read()).book.log).toEqual(expected);
  });
  await fc.assert(property, { seed: 14, numRuns: 25 });
});

test('taking out a whole bestiary can be undone in a new tab, and redone in the next', async () => {
  const { store, another } = await begin();
  const monsters = Array.from({ length: 300 }, (_, at) => ({
    id: `m${at}`,
    entry: { name: `Beast ${at}` },
    text: 'claws '.repeat(200),
  }));
  const tab = async () => {
    const session = new Session(another(), '');
    await session.refresh();
    return session;
  };
  await store.addMonsters(monsters);
  await (await tab()).takeOut(monsters, 'Take out 300');
  await (await tab()).undo();
  expect(await store.readLibrary()).toEqual(monsters);
  await (await tab()).redo();
  expect(await store.readLibrary()).toEqual([]);
});

test('an entry after 10,000 rows reads none of them, and writes one page', async () => {
  const { store } = await begin(withLog(10_000));
  const { book } = await store.read();
  const [put, getAll] = [vi.spyOn(IDBObjectStore.prototype, 'put'), vi.spyOn(IDBObjectStore.prototype, 'getAll')];
  await store.write(hit(book, 3));
  expect(put.mock.contexts.map((it) => (it as IDBObjectStore).name)).toEqual(['pages', 'covers']);
  expect(getAll).not.toHaveBeenCalled();
});

test('of two tabs that log at the same moment, one is stored and the other is told', async () => {
  const { store, another } = await begin();
  const { book } = await store.read();
  const results = await Promise.allSettled([store.write(hit(book, 3)), another().write(hit(book, 4))]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await another().read()).book.log).toHaveLength(3);
});

test('full storage and blocked storage are named', async () => {
  const { store } = await begin();
  const { book } = await store.read();
  fillStorage();
  await expect(store.write(hit(book, 3))).rejects.toThrow('storage is full');
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  await expect(new Shelf(new Database('blocked')).list()).rejects.toThrow('blocking storage');
});

test('a tab makes way for a newer version, and then writes nothing', async () => {
  const { name, store } = await begin();
  const { book } = await store.read();
  const newer = await openDB(name, VERSION + 1);
  await expect(store.write(hit(book, 3))).rejects.toThrow('A newer Woundbook');
  expect(await newer.getAll('covers')).toMatchObject([{ revision: 0 }]);
});

test('a deleted campaign is whole until it is erased, and a copy never takes its place', async () => {
  const { shelf, id } = await begin();
  const copy = await shelf.add('Fens', { book: withLog(2), nights: [], library: [] });
  await shelf.erase(id);
  await shelf.mark(id, { deleted: true });
  expect((await shelf.read(id)).book).toEqual(CONTRACT_BOOK);
  await shelf.erase(id);
  expect(await shelf.list()).toMatchObject([{ id: copy, name: 'Fens (2)' }]);
  expect((await shelf.read(copy)).book).toEqual(withLog(2));
});

test("a file's monsters join the library once, other tabs hear of them, and only a file with all of them has everything", async () => {
  const { shelf, another } = await begin();
  const heard = vi.fn();
  another().subscribe(heard);
  const open = (name: string, ...names: string[]) => {
    const library = names.map((it) => ({ id: `${name} ${it}`, entry: { name: it }, text: '' }));
    return shelf.add(name, { book: CONTRACT_BOOK, nights: [], library }, { saved: 1 });
  };
  const whole = async () =>
    (await shelf.list())
      .filter(isSaved)
      .map(({ name }) => name)
      .sort();
  await open('Laptop', 'Imp');
  await open('Tablet', 'Imp');
  expect(await whole()).toEqual(['Laptop', 'Tablet']);
  await open('Phone', 'Ogre');
  expect(await whole()).toEqual([]);
  expect((await another().readLibrary()).map(({ entry }) => entry.name)).toEqual(['Imp', 'Ogre']);
  await vi.waitFor(() => expect(heard).toHaveBeenCalledWith('library'));
});

/** A database of version 1, which held format 2. Gives its name. */
async function restored(file: string): Promise<string> {
  const fixture = readFileSync(new URL(`../../../tests/fixtures/${file}`, import.meta.url), 'utf8');
  const stores = JSON.parse(fixture) as Record<string, [IDBValidKey, unknown][]>;
  const old = await openDB(file, 1, {
    upgrade(database) {
      database.createObjectStore('covers', { keyPath: 'id' });
      database.createObjectStore('pages');
      database.createObjectStore('nights');
      database.createObjectStore('monsters', { autoIncrement: true }).createIndex('id', 'id', { unique: true });
    },
  });
  for (const [store, records] of Object.entries(stores))
    for (const [key, value] of records) await old.put(store, value, store === 'covers' ? undefined : key);
  old.close();
  return file;
}

test('a version 1 database opens whole', async () => {
  const { cover, book, nights, library } = await new Shelf(new Database(await restored('database-1.json'))).read(
    'fens',
  );
  expect(cover.name).toBe('The Fens');
  expect(orThrow(track(book)).creatures).toMatchObject([{ name: 'Ash', vigor: 13, maxVigor: 21, wounds: 28 }]);
  expect(nights.map(({ title }) => title)).toEqual(['Night 1, closed 2 January 2027']);
  expect(library.map(({ entry }) => entry.name)).toEqual(['Marsh Brute']);
});

test('a campaign that was kept in format 2 opens whole in two tabs, and can be kept as it was', async () => {
  const name = await restored('format-2-database.json');
  const shelf = new Shelf(new Database(name));
  const [{ id }] = (await shelf.list()) as [Cover];
  const tab = async () => {
    const session = new Session(browserStore(new Database(name), id), '');
    await session.refresh();
    return session;
  };
  const before = await shelf.read(id);
  const [one, other] = await Promise.all([tab(), tab()]);
  expect({ ...(await shelf.read(id)), cover: before.cover }).toEqual(before);
  expect([before.nights.length, before.library.length]).toEqual([1, 1]);
  expect(other.state.corrections?.changed.map((it) => it.name)).toEqual(['Ash']);

  await one.settleCorrections('keep');
  const { state } = await tab();
  expect([state.corrections, state.campaign?.creatures.map(({ hp }) => hp)]).toEqual([undefined, [10, 26, 36]]);
  await expect.poll(async () => (await shelf.read(id)).shown).toMatchObject({ rows: 6 });
});

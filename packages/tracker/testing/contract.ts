import type { Cell, Range } from '@woundbook/engine';
import type { Book } from '@woundbook/workbook';
import { describe, expect, test, vi } from 'vitest';
import { Session } from '../src/session/session.ts';
import {
  appended,
  Conflict,
  endOf,
  type CampaignStore,
  type Edit,
  type Splice,
  type TableName,
} from '../src/store/index.ts';

/** A campaign kept somewhere, with the means to make that place misbehave. */
export interface Rig {
  readonly store: CampaignStore;
  /** Another store on the same campaign: a second tab, a co-author, or the same one after a reload. */
  another(): Promise<CampaignStore> | CampaignStore;
  /** Makes replies slow from now on. */
  slow(milliseconds: number): void;
  /** Makes every write fail, until the function that it gives is called. */
  fail(): () => void;
  /** It has no transactions, so a write that falls between another's check and its batch cannot be noticed. */
  readonly takesTurns?: boolean;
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
export const editOf = (expected: Book, ...splices: Splice[]): Edit => ({ expected, splices, note: '' });
const adding = (book: Book, table: TableName, ...rows: Record<string, Cell>[]) =>
  appended(
    book,
    table,
    rows.map((cells) => rowOf(book, table, cells)),
  );
const hit = (book: Book, amount: number) => editOf(book, adding(book, 'log', { Target: 'Orc', Amount: amount }));
const removing = (table: TableName, at: number): Splice => ({ table, at, count: 1, rows: [] });

/** Gives Ash a new name, in both tables. */
const renaming = (book: Book): Splice[] =>
  (['roster', 'log'] as const).flatMap((table) =>
    book[table].flatMap((row, at) => (row[0] === 'Ash' ? { table, at, count: 1, rows: [row.with(0, 'Ashe')] } : [])),
  );

/** Carries Ash forward, and leaves the orc behind. */
const carrying = (book: Book): Splice[] => [
  {
    ...adding(book, 'log', { Target: 'Ash', Event: 'carry', Details: 'vigor lost 5' }),
    at: 1,
    count: endOf(book.log) - 1,
  },
  removing('roster', 2),
];

/** A tab that hears nothing of the others until it has to look. */
async function tabOn(store: CampaignStore): Promise<Session> {
  const session = new Session(store, '');
  await session.refresh();
  return session;
}

async function column(store: CampaignStore, table: TableName, name: string): Promise<Cell[]> {
  const [header = [], ...rows] = inUse((await bookOf(store))[table]);
  return rows.map((row) => row[header.indexOf(name)]);
}

function closing(book: Book): Edit {
  const { log, roster, rulings } = book;
  const status = [
    ['Name', 'Vigor'],
    ['Ash', 17],
  ];
  const closes = { title: 'Night 2, closed 2 January 2027', log: inUse(log), status, roster: inUse(roster), rulings };
  return { ...editOf(book, ...carrying(book)), closes };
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
      await store.write({
        ...editOf(book, adding(book, 'log', { Target: 'Orc', Amount: 3 }, { Target: 'Orc', Amount: 4 })),
        note: 'n',
      });
      const again = await rig.another();
      expect(await column(again, 'log', 'Amount')).toEqual([5, 3, 4]);
      expect((await again.read()).note).toBe('n');
    });

    test('keeps another rule set over a reload, and refuses it for a campaign that has changed', async () => {
      const { rig, store, book } = await begin();
      await store.write({ ...editOf(book), rules: 'hp' });
      expect(await bookOf(await rig.another())).toEqual({ ...book, rules: 'hp' });
      await expect(store.write({ ...editOf(book), rules: 'war' })).rejects.toThrow(Conflict);
    });

    test('keeps text as text', async () => {
      const { store, book } = await begin();
      const texts = ['=1+1', '+14/+9', '1/2', '007', "'quoted", 'TRUE'];
      await store.write(editOf(book, adding(book, 'log', ...texts.map((Details) => ({ Target: 'Orc', Details })))));
      expect(await column(store, 'log', 'Details')).toEqual(['', ...texts]);
    });

    test('leaves a null cell blank, and lets it match anything', async () => {
      const { store, book } = await begin();
      const unsure = (row: readonly Cell[]) => row.with(book.log[0]!.indexOf('Scene'), null);
      const log = book.log.with(1, unsure(book.log[1]!));
      await store.write(editOf({ ...book, log }, appended(book, 'log', [log[1]!])));
      expect(await column(store, 'log', 'Scene')).toEqual(['the bridge', '']);
    });

    test('removes every row of a table, and takes them back', async () => {
      const { store, book } = await begin();
      await store.write(editOf(book, removing('log', 1)));
      const empty = await bookOf(store);
      expect(endOf(empty.log)).toBe(1);
      await store.write(editOf(empty, appended(empty, 'log', book.log.slice(1, 2))));
      expect(inUse((await bookOf(store)).log)).toEqual(inUse(book.log));
    });

    test('adds, changes, inserts and removes roster rows, all in one edit', async () => {
      const { store, book } = await begin();
      const row = (Name: string) => [rowOf(book, 'roster', { Name, 'Hit Dice': '1d8', Con: 10 })];
      const put = (at: number, count: number, name: string): Splice => ({
        table: 'roster',
        at,
        count,
        rows: row(name),
      });
      await store.write(
        editOf(book, put(3, 0, 'Imp'), put(4, 0, 'Rat'), put(2, 1, 'Ogre'), put(1, 0, 'Bryn'), removing('roster', 4)),
      );
      expect(await column(store, 'roster', 'Name')).toEqual(['Bryn', 'Ash', 'Ogre', 'Rat']);
      expect(await column(store, 'roster', 'Player')).toEqual(['', 'first seat', '', '']);
    });

    test('changes a ruling', async () => {
      const { store, book } = await begin();
      const at = book.rulings.findIndex(([name]) => name === 'regeneration-and-death');
      await store.write(
        editOf(book, { table: 'rulings', at, count: 1, rows: [book.rulings[at]!.with(1, 'holds-off')] }),
      );
      expect((await bookOf(store)).rulings[at]?.[1]).toBe('holds-off');
    });

    test("never writes over someone else's change", async () => {
      const { rig, store, book } = await begin();
      const other = await rig.another();
      await other.write(hit(book, 3));
      for (const edit of [
        hit(book, 4),
        closing(book),
        editOf(book, ...renaming(book)),
        editOf(book, removing('log', 1)),
      ])
        await expect(store.write({ ...edit, note: 'late' })).rejects.toBeInstanceOf(Conflict);
      expect(await column(store, 'log', 'Amount')).toEqual([5, 3]);
      expect(await column(store, 'roster', 'Name')).toEqual(['Ash', 'Orc']);
      expect((await store.read()).note).toBe('');
      expect(await store.listNights()).toEqual([]);
    });

    test('refuses a hit on someone who has just left the roster', async () => {
      const { rig, store, book } = await begin();
      await (await rig.another()).write(editOf(book, removing('roster', 2)));
      await expect(store.write(hit(book, 3))).rejects.toBeInstanceOf(Conflict);
    });

    test('refuses rows that were laid out under another header', async () => {
      const { store, book } = await begin();
      const log = book.log.with(0, book.log[0]!.toReversed());
      await expect(store.write(hit({ ...book, log }, 3))).rejects.toBeInstanceOf(Conflict);
    });

    test("tells of someone else's change until told to stop", async () => {
      const { rig, store, book } = await begin();
      const [changed, stopped] = [vi.fn(), vi.fn()];
      const stop = store.subscribe(changed);
      store.subscribe(stopped)();
      await store.read();
      await (await rig.another()).write(hit(book, 3));
      await vi.waitFor(() => expect(changed).toHaveBeenCalled(), 5000);
      expect(stopped).not.toHaveBeenCalled();
      stop();
    });

    test('has stored a slow write by the time that it answers', async () => {
      const { rig, store, book } = await begin();
      rig.slow(400);
      await store.write(editOf(book, ...renaming(book)));
      rig.slow(0);
      const { roster, log } = await bookOf(await rig.another());
      expect([roster[1]?.[0], log[1]?.[0]]).toEqual(['Ashe', 'Ashe']);
    });

    test('changes nothing when a write fails, says why, and works afterwards', async () => {
      const { rig, store, book } = await begin();
      const mend = rig.fail();
      await expect(store.write({ ...hit(book, 3), note: 'lost' })).rejects.toThrow(/\w/);
      await expect(store.write(editOf(book, ...renaming(book)))).rejects.toThrow(/\w/);
      await expect(store.write(closing(book))).rejects.toThrow(/\w/);
      mend();
      expect(await store.read()).toMatchObject({ book, note: '' });
      expect(await store.listNights()).toEqual([]);
      await store.write(hit(book, 4));
      expect(await column(store, 'log', 'Amount')).toEqual([5, 4]);
    });

    test('closes a night, and reads it back', async () => {
      const { rig, store, book } = await begin();
      await store.write({ ...hit(book, 3), note: 'n' });
      const closed = closing(await bookOf(store));
      await store.write(closed);
      const again = await rig.another();
      expect(await column(again, 'log', 'Event')).toEqual(['carry']);
      expect(await column(again, 'roster', 'Name')).toEqual(['Ash']);
      expect((await again.read()).note).toBe('');
      expect(await again.listNights()).toEqual([closed.closes!.title]);
      expect(await again.readNight(closed.closes!.title)).toEqual(closed.closes);
    });

    test('a rename takes in the hit that another tab has just logged, and is one step of undo', async () => {
      const { rig, store } = await begin();
      const [one, other] = [await tabOn(store), await tabOn(await rig.another())];
      await other.log([{ target: 'Ash', amount: 2 }], 'Ash 2');
      expect(await one.change('Rename', ({ book }) => renaming(book))).toBe(true);
      expect(await column(store, 'log', 'Target')).toEqual(['Ashe', 'Ashe']);
      expect(await other.log([{ target: 'Ash', amount: 4 }], 'Ash 4')).toBe(false);
      await one.undo();
      expect(await column(store, 'log', 'Target')).toEqual(['Ash', 'Ash']);
      expect(await column(store, 'roster', 'Name')).toEqual(['Ash', 'Orc']);
    });

    test('a fix brings the columns that the roster lacks, and is one step of undo', async ({ skip }) => {
      const { rig, store } = await begin();
      if (!store.addColumn) skip();
      const tab = await tabOn(store);
      const changes = [{ row: 3, name: 'Orc', set: { hp: 3, asWritten: 'HP: blank' }, edits: [] }];
      expect(await tab.command('Fix', ({ open }) => open.applyFix(changes))).toBe(true);
      expect(await column(await rig.another(), 'roster', 'As Written')).toEqual(['', 'HP: blank']);
      await tab.undo();
      expect(await column(store, 'roster', 'HP')).toEqual(['', '']);
      expect(await column(store, 'roster', 'Player')).toEqual(['first seat', '']);
    });

    test('two tabs that each log 20 of the same hit at once store all 40', async () => {
      const { rig, store } = await begin();
      const tabs = [await tabOn(store), await tabOn(await rig.another())];
      const hits: Promise<boolean>[] = [];
      for (let at = 0; at < 40; at++) {
        if (rig.takesTurns) await hits.at(-1);
        hits.push(tabs[at % 2]!.log([{ target: 'Orc', amount: 1 }], 'Orc 1'));
      }
      expect(await Promise.all(hits)).not.toContain(false);
      expect(await column(store, 'log', 'Amount')).toHaveLength(1 + 40);
    });

    test('a stalled hit is stored, though another tab has since logged the very same', async () => {
      const { rig, store } = await begin();
      const [one, other] = [await tabOn(store), await tabOn(await rig.another())];
      const mend = rig.fail();
      const stalled = one.log([{ target: 'Orc', amount: 3 }], 'Orc 3');
      await vi.waitFor(() => expect(one.state.stalled).toBeDefined(), 5000);
      mend();
      await other.log([{ target: 'Orc', amount: 3 }], 'Orc 3');
      one.resume(true);
      expect(await stalled).toBe(true);
      expect(await column(store, 'log', 'Amount')).toEqual([5, 3, 3]);
    });

    test('a closed night is undone after a reload, but not once the next night has an entry', async () => {
      const { rig, store } = await begin();
      const tab = await tabOn(store);
      await tab.log(
        [
          { target: 'Orc', amount: 3 },
          { target: 'Orc', amount: 4 },
        ],
        'Two hits',
      );
      const { roster, log } = await bookOf(store);
      await tab.closeNight(({ book }) => carrying(book));
      const reloaded = await tabOn(await rig.another());
      expect([reloaded.played, await reloaded.undo(), await store.listNights()]).toEqual([false, true, []]);
      const reopened = await bookOf(store);
      expect([inUse(reopened.roster), inUse(reopened.log)]).toEqual([inUse(roster), inUse(log)]);
      await reloaded.undo();
      expect(await column(store, 'log', 'Amount')).toEqual([5]);

      await reloaded.closeNight(({ book }) => carrying(book));
      await reloaded.log([{ target: 'Ash', amount: 1 }], 'Ash 1');
      await reloaded.undo();
      expect([reloaded.can('undo'), (await store.listNights()).length]).toEqual([false, 1]);
    });

    test('the night after a lone Night 2 is Night 3', async () => {
      const { store, book } = await begin();
      await store.write(closing(book));
      await (await tabOn(store)).closeNight(() => []);
      const titles = await store.listNights();
      expect(titles.map((title) => title.split(',')[0])).toEqual(['Night 2', 'Night 3']);
      expect((await store.readNight(titles[1]!)).log[1]).toContain('carry');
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

    test('keeps one of each monster, whatever its id, and an edited one beside its old self', async () => {
      const { store } = await begin();
      const imp = { id: 'a', entry: { name: 'Imp', con: 12 }, text: 'Imp\nhp 5' };
      await store.addMonsters([imp]);
      const fromElsewhere = { id: 'b', entry: { con: '12', name: 'Imp', dr: '' }, text: 'Imp\r\nhp 5' };
      expect(await store.addMonsters([fromElsewhere, { ...imp, entry: { name: 'Imp', con: 14 } }])).toBe(1);
      expect(await store.readLibrary()).toMatchObject([imp, { id: 'a-2', entry: { con: 14 } }]);
    });

    test('345 monsters that are taken out return at Undo, which leaves the last hit alone', async () => {
      const { store } = await begin();
      const monsters = Array.from({ length: 345 }, (_, at) => ({
        id: `m${at}`,
        entry: { name: `Imp ${at}` },
        text: 'x'.repeat(500),
      }));
      await store.addMonsters(monsters);
      const tab = await tabOn(store);
      await tab.takeOut(monsters, 'Take out');
      await tab.log([{ target: 'Orc', amount: 3 }], 'Orc 3');
      await tab.refresh();
      await tab.undo();
      expect(await store.readLibrary()).toEqual([]);
      await tab.undo();
      expect(await store.readLibrary()).toEqual(monsters);
      expect(await column(store, 'log', 'Amount')).toEqual([5]);
      await tab.redo();
      expect(await store.readLibrary()).toEqual([]);
    });
  });
}

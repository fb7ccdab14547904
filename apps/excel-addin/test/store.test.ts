import { appended, Conflict, endOf, spliced, type Splice } from '@woundbook/tracker/store';
import { describeStore, editOf } from '@woundbook/tracker/testing/contract';
import { nightOf, rosterRows, trimmed, type Book } from '@woundbook/workbook';
import { writeCampaignFile } from '@woundbook/workbook/xlsx';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DEFAULT_SITE } from '../build/identity.ts';
import { OfficeStore, SNAPSHOT_DELAY } from '../src/office/store.ts';
import { campaignBook, Spreadsheet } from '../testing/pane.ts';
import { changesContents, inExcel, isWrite, log, sessionOn } from './excel.ts';
import { amounts, hit, roster, small } from './small-campaign.ts';

const saved = async (book: Book) =>
  Spreadsheet.open(await writeCampaignFile({ book, nights: [], library: [] }, { site: DEFAULT_SITE }));

describeStore('a campaign in a workbook', async (book) => {
  const { host, store } = inExcel(await saved(book));
  return {
    store,
    takesTurns: true,
    another: () => new OfficeStore(host.connect()),
    slow: (milliseconds) => (host.delay = milliseconds),
    fail() {
      host.failAt = isWrite;
      return () => (host.failAt = undefined);
    },
  };
});

afterEach(() => void vi.useRealTimers());

describe('new rows', () => {
  test.each([true, false])('go under the table, which takes them in (AutoCorrect: %s)', async (growsTables) => {
    const { book, store } = await small();
    book.configure({ growsTables });
    await log(store, hit(1), hit(2), hit(3));
    await log(store, hit(4));
    expect(book.status().Ash).toMatchObject({ Vigor: 5 });
  });

  test("push down what the GM keeps under the table, and keep the GM's formulas", async () => {
    const { book, store } = await small();
    book.type('Log', 'D2', [['=B2*2']]);
    book.type('Log', 'A5', [['Mine']]);
    await log(store, hit(1), hit(2), hit(3));
    expect(book.read('Log', 'A5:A7')).toEqual(['Ash', '', 'Mine']);

    const shown = (await store.read()).book;
    await store.write(editOf(shown, { table: 'log', at: 1, count: 1, rows: [shown.log[1]!.with(1, 6)] }));
    expect(book.read('Log', 'B2:D2')).toEqual([6, '', 12]);
  });

  test('can be taken back when a column of text has made text of a number', async () => {
    const { book, store } = await small();
    const shown = (await store.read()).book;
    const row = appended(shown, 'log', [['Ash', 7, 2, null]]);
    await store.write(editOf(shown, row));
    expect(book.read('Log', 'C3')).toEqual(['2']);
    await store.write(editOf(spliced(shown, [row]), { ...row, count: 1, rows: [] }));
    expect(amounts(book)).toEqual([5]);
  });

  test('are refused, with the reason, while a cell is being edited or the sheet is protected', async () => {
    const { book, host, store } = await small();
    const edit = editOf((await store.read()).book, { table: 'log', at: 2, count: 0, rows: [['Ash', 7, '', '']] });
    const finish = host.editCell();
    await expect(store.write(edit)).rejects.toThrow('A cell is being edited');
    finish();
    book.protectedSheets.add('Log');
    await expect(store.write(edit)).rejects.toThrow('protected');
  });

  test('get back a column that they need', async () => {
    const { book, store } = await small();
    const session = await sessionOn(store);
    await session.change('Add', ({ book: now }) => [
      appended(now, 'roster', rosterRows(now.roster[0]!, [{ name: 'Imp', will: '', encounter: 'Cellar' }])),
    ]);
    expect(book.read('Roster', 'D4')).toEqual(['Cellar']);
    expect(book.read('Roster', 'A1:E1')).toEqual(['Name', 'Max Vigor', 'Con', 'Encounter', '']);
  });
});

test('a switch that the rulings lack gets a row, and the formulas read it', async () => {
  const { book, store } = inExcel(
    await saved({
      rules: 'wv',
      roster,
      log: [['Target']],
      rulings: [
        ['Switch', 'Value'],
        ['combat-fee', 'off'],
      ],
    }),
  );
  book.type('Rulings', 'A8', [['Mine']]);
  await store.write(
    editOf((await store.read()).book, { table: 'rulings', at: 2, count: 0, rows: [['extra-hit-points', 'drop']] }),
  );
  expect((await store.read()).book.rulings.at(-1)).toEqual(['extra-hit-points', 'drop']);
  expect(book.read('Rulings', 'A8:C9')).toEqual(['extra-hit-points', 'drop', 'keep, drop', 'Mine', '', '']);
  expect(book.dropDowns.get('Rulings!B8')).toBe('keep,drop');
});

describe("Excel's own undo", () => {
  const snapshot = (book: Spreadsheet) => book.records('Snapshot', 'A3')[0]?.Vigor;

  test('takes back an entry and its Snapshot in one step, and nothing is written again', async () => {
    const { book, host, store } = await small();
    vi.useFakeTimers();
    await log(store, hit(1), hit(2));
    await vi.advanceTimersByTimeAsync(SNAPSHOT_DELAY.afterOurs);
    expect([snapshot(book), book.history.depth]).toEqual([12, 1]);

    host.byHand(() => book.history.undo());
    await sessionOn(store);
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    expect([amounts(book), snapshot(book), book.history.depth]).toEqual([[5], 15, 0]);
  });

  test('reaches what the GM has just typed, and a late Snapshot that is undone stays undone', async () => {
    const { book, host, store } = await small();
    vi.useFakeTimers();
    host.byHand(() => book.type('Log', 'A3', [['Ash', 4]]));
    await sessionOn(store);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([snapshot(book), book.history.depth]).toEqual([15, 1]);
    await vi.advanceTimersByTimeAsync(SNAPSHOT_DELAY.afterTheirs);
    expect(snapshot(book)).toBe(11);

    host.byHand(() => book.history.undo());
    await sessionOn(store);
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    expect([snapshot(book), book.history.depth]).toEqual([15, 1]);
  });
});

describe('Snapshot', () => {
  const names = (book: Spreadsheet) => book.read('Snapshot', 'A4:A9');

  test.each([6, 7])('pushes down a note in row %i as the roster grows, and leaves it as that shrinks', async (row) => {
    const { book, store } = await small();
    book.type('Snapshot', `A${row}`, [['Gold', 120, 30]]);
    const session = await sessionOn(store);
    vi.useFakeTimers();
    await session.change('Add', (now) => [
      appended(now.book, 'roster', [
        ['Imp', 5, 10],
        ['Rat', 5, 10],
      ]),
    ]);
    await vi.advanceTimersByTimeAsync(SNAPSHOT_DELAY.afterOurs);
    const notes = row === 6 ? ['Gold', ''] : ['', 'Gold'];
    expect(names(book)).toEqual(['Ash', 'Orc', 'Imp', 'Rat', ...notes]);
    await session.undo();
    await vi.advanceTimersByTimeAsync(SNAPSHOT_DELAY.afterOurs);
    expect(names(book)).toEqual(['Ash', 'Orc', '', '', ...notes]);
  });

  test.each([
    ['Log', 'B2'],
    ['Log', 'B3'],
    ['Roster', 'B2'],
    ['Snapshot', 'B4'],
  ])("that differs after the GM's own edit of %s!%s is not taken for another release's", async (sheet, address) => {
    const { book, store } = await small();
    book.type('Log', 'A3', [['Ash']]);
    book.type(sheet, address, [[9]]);
    expect(await store.readShown()).toBeDefined();
    expect((await sessionOn(store)).state.corrections).toBeUndefined();
  });
});

describe('an edit to both tables', () => {
  async function begin() {
    const excel = await small();
    const { book: shown } = await excel.store.read();
    const splices: Splice[] = [
      {
        table: 'log',
        at: 1,
        count: 1,
        rows: [
          ['Ashe', 5, '', ''],
          ['Ashe', 1, '', ''],
        ],
      },
      { table: 'roster', at: 1, count: 1, rows: [['Ashe', 20, 14]] },
      { table: 'roster', at: 2, count: 1, rows: [] },
    ];
    const tables = () => [
      excel.book.records('Roster').map(({ Name }) => Name),
      excel.book.records('Log').map(({ Target }) => Target),
    ];
    return { ...excel, tables, edit: editOf(shown, ...splices) };
  }
  const [before, after] = [
    [['Ash', 'Orc'], ['Ash']],
    [['Ashe'], ['Ashe', 'Ashe']],
  ];

  test("is one batch, so a pane that closes leaves all of it or none, and one step of Excel's undo", async () => {
    const { book, host, store, edit, tables } = await begin();
    const seen = new Set<string>();
    host.loseReply = () => !seen.add(JSON.stringify(tables()));
    await store.write(edit);
    expect([...seen]).toEqual([before, after].map((it) => JSON.stringify(it)));
    host.byHand(() => book.history.undo());
    expect(tables()).toEqual(before);
  });

  test("is not put off by a formula of the GM's in the roster that follows the log", async () => {
    const { book, store } = await small();
    book.type('Roster', 'C2', [['=9+Log!B2']]);
    await store.write(
      editOf(
        (await store.read()).book,
        { table: 'log', at: 1, count: 1, rows: [['Ash', 6, '', '']] },
        { table: 'roster', at: 2, count: 1, rows: [] },
      ),
    );
    expect(book.records('Roster')).toMatchObject([{ Name: 'Ash', Con: 15 }]);
  });

  test('is taken back when only one of the sheets is protected', async () => {
    const { book, store, edit, tables } = await begin();
    book.protectedSheets.add('Roster');
    await expect(store.write(edit)).rejects.toThrow('protected');
    expect(tables()).toEqual(before);
  });

  test.each([0, 1, 2])('is made once at a second try, if Excel goes away at write %i', async (writes) => {
    const { host, store, edit, tables } = await begin();
    let seen = 0;
    host.failAt = (step) => seen > writes || (changesContents(step) && seen++ === writes);
    await expect(store.write(edit)).rejects.toThrow('internal error');
    host.failAt = undefined;
    await store.write(edit);
    expect(tables()).toEqual(after);
  });

  test('is not made twice when only the reply was lost', async () => {
    const { host, store, edit, tables } = await begin();
    let lost = false;
    host.loseReply = (step) => (lost ||= changesContents(step));
    await expect(store.write(edit)).rejects.toThrow('No reply');
    host.loseReply = undefined;
    await store.read();
    await store.write(edit);
    expect(tables()).toEqual(after);
  });
});

describe('closing the night', () => {
  async function begin() {
    const excel = await small();
    await log(excel.store, hit(1), hit(2));
    const { book: expected } = await excel.store.read();
    return {
      ...excel,
      closing: {
        ...editOf(expected, { table: 'log', at: 1, count: 3, rows: [['Ash', 8, '', null]] }),
        closes: nightOf(expected, 1),
      },
    };
  }

  test('loses nothing, whichever write fails, and whether or not Excel recovers', async () => {
    let failures = 0;
    for (let failed = true, writes = 0; failed; writes++) {
      for (const recovers of [true, false]) {
        const { book, host, store, closing } = await begin();
        let seen = 0;
        host.failAt = (step) => (recovers || seen <= writes ? changesContents(step) && seen++ === writes : true);
        await store.write(closing).catch(() => failures++);
        failed = seen > writes;
        host.failAt = undefined;

        expect(book.status().Ash).toMatchObject({ Vigor: 12 });
        const isClosed = endOf((await store.read()).book.log) === 2;
        if (isClosed) expect(await store.readNight(closing.closes.title)).toEqual(closing.closes);
        else if (recovers) expect(await store.listNights()).toEqual([]);
      }
    }
    expect(failures).toBeGreaterThan(5);
  });

  test('stops for a row that is typed while the archive is being written', async () => {
    const { book, host, store, closing } = await begin();
    host.failAt = (step) => {
      if ('set' in step && step.set === 'showGridlines') book.type('Log', 'A5', [['Orc', 3]]);
      return false;
    };
    await expect(store.write(closing)).rejects.toBeInstanceOf(Conflict);
    expect(amounts(book)).toEqual([5, 1, 2, 3]);
    expect(await store.listNights()).toEqual([]);
  });
});

test('a library gains the columns that a new monster needs', async () => {
  const { book, store } = await small();
  await store.addMonsters([{ id: 'a', entry: { name: 'Imp' }, text: '' }]);
  book.type('Library', 'B1', [['Mine']]);
  await store.addMonsters([{ id: 'b', entry: { name: 'Rat', side: 'Foes' }, text: '' }]);
  expect((await store.readLibrary())[1]?.entry).toEqual({ name: 'Rat', side: 'Foes' });
});

test('a library larger than one request is kept whole, apart from the formulas', async () => {
  const { book, store } = await small();
  book.configure({ mostCells: 100 });
  const monsters = Array.from({ length: 300 }, (_, at) => ({
    id: `m${at}`,
    entry: { name: `Imp ${at}`, fort: 0 },
    text: 'x'.repeat(20_000),
  }));
  await store.addMonsters(monsters);
  await store.removeMonsters(
    monsters
      .slice(1, -1)
      .map(({ id }) => id)
      .filter((id) => id !== 'm7'),
  );
  expect(await store.readLibrary()).toEqual([monsters[0], monsters[7], monsters[299]]);
  expect(trimmed((await store.read()).book.roster)).toEqual(roster);
  expect(book.status().Ash).toMatchObject({ Vigor: 15 });
});

describe('a change of rule set', () => {
  const hurt = {
    roster: [
      ['Name', 'Hit Dice', 'HP', 'Con'],
      ['Ash', '5d10+10', 40, 14],
    ],
    log: [
      ['Target', 'Amount'],
      ['Ash', 44],
    ],
  };

  test('gives Status its bars, and leaves no old column in Snapshot', async () => {
    const { book, store } = inExcel(await campaignBook('wv', hurt));
    await (await sessionOn(store)).changeRules('hp');
    expect(book.read('Rulings', 'B3:C3')).toEqual(['hp', 'Plain Hit Points']);
    expect(book.read('Status', 'A1:B2')).toEqual(['HP left', 'Nonlethal', -4 / 40, 0]);
    await vi.waitFor(() => expect(book.read('Snapshot', 'H3:J3')).toEqual(['Problems', '', '']));
    expect(book.records('Snapshot', 'A3')).toMatchObject([{ HP: -4, Conditions: expect.stringContaining('dying') }]);
  });

  test("is refused where Snapshot would grow over the GM's cells", async () => {
    const { book, store } = inExcel(await campaignBook('hp', hurt));
    book.type('Snapshot', 'J4', [['Mine']]);
    expect(await (await sessionOn(store)).changeRules('wv')).toBe(false);
    expect([...book.read('Rulings', 'B3'), ...book.read('Snapshot', 'J4')]).toEqual(['hp', 'Mine']);
  });
});

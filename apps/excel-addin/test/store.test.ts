import { Conflict, editOf, endOf } from '@woundbook/tracker/store';
import { describeStore } from '@woundbook/tracker/testing/contract';
import { DEFAULT_SITE, nightOf, trimmed, type Book } from '@woundbook/workbook';
import { writeCampaignFile } from '@woundbook/workbook/xlsx';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { OfficeStore, SNAPSHOT_DELAY } from '../src/office/store.ts';
import { campaignBook, Spreadsheet } from '../testing/pane.ts';
import { changesContents, inExcel, isWrite, log } from './excel.ts';

const saved = async (book: Book) =>
  Spreadsheet.open(await writeCampaignFile({ book, nights: [], library: [] }, { site: DEFAULT_SITE }));

describeStore('a campaign in a workbook', async (book) => {
  const { host, store } = inExcel(await saved(book));
  return {
    store,
    another: () => new OfficeStore(host.connect()),
    slow: (milliseconds) => (host.delay = milliseconds),
    fail() {
      host.failAt = isWrite;
      return () => (host.failAt = undefined);
    },
  };
});

const roster = [
  ['Name', 'Max Vigor', 'Con'],
  ['Ash', 20, 14],
  ['Orc', 10, 12],
];
const small = async () =>
  inExcel(
    await campaignBook('wv', {
      roster,
      log: [
        ['Target', 'Amount', 'Dice', 'Double'],
        ['Ash', 5, '', ''],
      ],
    }),
  );
const amounts = (book: Spreadsheet) => book.records('Log').map(({ Amount }) => Amount);
const hit = (amount: number) => ({ target: 'Ash', amount });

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
    await store.replace(editOf(shown, 'log', 1, 1, [shown.log[1]!.with(1, 6)]));
    expect(book.read('Log', 'B2:D2')).toEqual([6, '', 12]);
  });

  test('can be taken back when a column of text has made text of a number', async () => {
    const { book, store } = await small();
    const shown = (await store.read()).book;
    const edit = editOf(shown, 'log', 2, 0, [['Ash', 7, 2, null]]);
    await store.append(edit);
    expect(book.read('Log', 'C3')).toEqual(['2']);
    await store.remove({ ...edit, expected: edit.rows, rows: [] });
    expect(amounts(book)).toEqual([5]);
  });

  test('are refused, with the reason, while a cell is being edited or the sheet is protected', async () => {
    const { book, host, store } = await small();
    const edit = editOf((await store.read()).book, 'log', 2, 0, [['Ash', 7, '', '']]);
    const finish = host.editCell();
    await expect(store.append(edit)).rejects.toThrow('A cell is being edited');
    finish();
    book.protectedSheets.add('Log');
    await expect(store.append(edit)).rejects.toThrow('protected');
  });

  test('get back a column that they need', async () => {
    const { book, store } = await small();
    await store.read();
    expect(await store.upgradeFor('roster', [{ name: 'Imp', con: 10, will: '' }])).toBe(false);
    expect(await store.upgradeFor('roster', [{ name: 'Imp', encounter: 'Cellar' }])).toBe(true);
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
  await store.append(editOf((await store.read()).book, 'rulings', 2, 0, [['extra-hit-points', 'drop']]));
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
    await store.read();
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    expect([amounts(book), snapshot(book), book.history.depth]).toEqual([[5], 15, 0]);
  });

  test('reaches what the GM has just typed, and a late Snapshot that is undone stays undone', async () => {
    const { book, host, store } = await small();
    vi.useFakeTimers();
    host.byHand(() => book.type('Log', 'A3', [['Ash', 4]]));
    await store.read();
    await vi.advanceTimersByTimeAsync(60_000);
    expect([snapshot(book), book.history.depth]).toEqual([15, 1]);
    await vi.advanceTimersByTimeAsync(SNAPSHOT_DELAY.afterTheirs);
    expect(snapshot(book)).toBe(11);

    host.byHand(() => book.history.undo());
    await store.read();
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    expect([snapshot(book), book.history.depth]).toEqual([15, 1]);
  });
});

describe('closing the night', () => {
  async function begin() {
    const excel = await small();
    await log(excel.store, hit(1), hit(2));
    const { book: expected } = await excel.store.read();
    return { ...excel, closing: { expected, night: nightOf(expected, 1), log: [['Ash', 8, '', null]], leaving: [] } };
  }

  test('loses nothing, whichever write fails, and whether or not Excel recovers', async () => {
    let failures = 0;
    for (let failed = true, writes = 0; failed; writes++) {
      for (const recovers of [true, false]) {
        const { book, host, store, closing } = await begin();
        let seen = 0;
        host.failAt = (step) => (recovers || seen <= writes ? changesContents(step) && seen++ === writes : true);
        await store.closeNight(closing).catch(() => failures++);
        failed = seen > writes;
        host.failAt = undefined;

        expect(book.status().Ash).toMatchObject({ Vigor: 12 });
        const isClosed = endOf((await store.read()).book.log) === 2;
        if (isClosed) expect(await store.readNight(closing.night.title)).toEqual(closing.night);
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
    await expect(store.closeNight(closing)).rejects.toBeInstanceOf(Conflict);
    expect(amounts(book)).toEqual([5, 1, 2, 3]);
    expect(await store.listNights()).toEqual([]);
  });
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

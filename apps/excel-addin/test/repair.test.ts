import { newBook, SAMPLES } from '@woundbook/workbook';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FormulaWatch, type Fault } from '../src/office/formulas.ts';
import { ENTERED, Incomplete } from '../src/office/read.ts';
import { repair } from '../src/office/repair.ts';
import { campaignBook, Spreadsheet } from '../testing/pane.ts';
import { changesContents, inExcel } from './excel.ts';

const sample = newBook('war', SAMPLES.war);
const titles = (book: Spreadsheet) => book.workbook.worksheets.map(({ name }) => name);
const bars = (book: Spreadsheet) => book.read('Status', 'A1:B3');

afterEach(() => void vi.useRealTimers());

describe('a new campaign', () => {
  test("leaves the GM's own sheets alone, and has drop-downs down whole columns", async () => {
    const { book, run } = inExcel(await Spreadsheet.open());
    for (const name of ['Log', 'status']) book.workbook.addWorksheet(name).getCell('A1').value = 'Mine';
    await run({}, (context) => repair(context, sample, '', ENTERED));

    expect([...book.read('Log', 'A1:B2'), ...book.read('status', 'A1:C1')].join('')).toBe('MineMine');
    expect(book.status('Status (2)')).toEqual((await campaignBook('war')).status());
    expect(book.dropDowns.get("'Log (2)'!A2:A1048576")).toBe('=WoundbookCreatures');
  });

  test.each([true, false])('is whole or absent, whichever write fails (Excel recovers: %s)', async (recovers) => {
    const whole = await campaignBook('war');
    let failures = 0;
    for (let writes = 0; writes === failures; writes++) {
      const { book, host, run, store } = inExcel(await Spreadsheet.open());
      let seen = 0;
      host.failAt = (step) => (recovers || seen <= writes ? changesContents(step) && seen++ === writes : true);
      await run({}, (context) => repair(context, sample, '', ENTERED)).catch(() => failures++);
      host.failAt = undefined;

      const found: unknown = await store.read().catch((thrown: unknown) => thrown);
      expect(found instanceof Incomplete).toBe(writes < failures);
      if (found instanceof Incomplete) {
        if (recovers) expect([titles(book), found.missing]).toEqual([['Sheet1'], ENTERED]);
        await run({}, (context) => repair(context, sample, '', found.missing));
      }
      const status = titles(book).findLast((title) => title.startsWith('Status')) ?? '';
      expect(book.status(status)).toEqual(whole.status());
      expect(book.read(status, 'A1:B3')).toEqual(bars(whole));
    }
    expect(failures).toBeGreaterThan(30);
  });
});

describe('repair', () => {
  test('fills emptied bars, and moves a formula whose cell the GM has taken', async () => {
    const { book, run } = inExcel(await campaignBook('war'));
    const before = bars(book);
    book.type('Status', 'A1', [
      ['', '', '=OLD_WOUNDS_TRACK(1)'],
      ['', ''],
    ]);
    book.type('Log', 'I1', [['My notes']]);
    await run({}, (context) => repair(context, sample, ''));
    expect(bars(book)).toEqual(before);
    expect(book.read('Log', 'I1:K1')).toEqual(['My notes', '', 'History']);
  });

  test('keeps a cell that is in the way of Status, which gets a new sheet', async () => {
    const { book, run } = inExcel(await campaignBook('war'));
    book.type('Status', 'D3', [['Mine']]);
    await run({}, (context) => repair(context, sample, ''));
    expect(book.read('Status', 'D3')).toEqual(['Mine']);
    expect(book.status('Status (2)')).toEqual((await campaignBook('war')).status());
  });
});

describe('the watch on the formulas', () => {
  async function watch(excel: Partial<Spreadsheet['excel']>) {
    const { book, host, run } = inExcel(await campaignBook('wv'));
    book.configure(excel);
    vi.useFakeTimers();
    const told: (Fault | undefined)[] = [];
    new FormulaWatch(run, '', (fault) => told.push(fault)).look();
    return { book, host, told, wait: (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000) };
  }

  test('writes nothing to formulas that work', async () => {
    const { book, told, wait } = await watch({});
    await wait(60);
    expect([told, book.changes]).toEqual([[undefined], 0]);
  });

  test('binds a file that names no add-in, without a word', async () => {
    const { book, told, wait } = await watch({ bound: false });
    expect(book.read('Status', 'C1')).toEqual(['#NAME?']);
    await wait(60);
    expect([...book.read('Status', 'C1'), ...book.read('Log', 'I1')]).toEqual(['Name', 'History']);
    expect(told.filter(Boolean)).toEqual([]);
  });

  test('waits for functions that are slow to register', async () => {
    const { book, told, wait } = await watch({ registered: false });
    await wait(10);
    book.configure({ registered: true });
    await wait(60);
    expect(told).toEqual([undefined]);
  });

  test('tells of functions that never register, and takes it back if they do', async () => {
    const { book, host, told, wait } = await watch({ registered: false });
    await wait(60);
    expect(told).toEqual(['unbound']);
    host.byHand(() => book.configure({ registered: true }));
    await wait(5);
    expect(told).toEqual(['unbound', undefined]);
  });

  test('notices a formula that is typed over later', async () => {
    const { book, host, told, wait } = await watch({});
    await wait(60);
    host.byHand(() => book.type('Log', 'I1', [['oops']]));
    await wait(5);
    expect(told).toEqual([undefined, 'broken']);
  });

  test('knows a call that is too large for Excel on the web', async () => {
    const { told, wait } = await watch({ mostCells: 100 });
    await wait(5);
    expect(told).toEqual(['too-large']);
  });
});

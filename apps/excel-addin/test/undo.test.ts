// Excel's undo, where it refuses a group and where it has none for add-ins.
import { nightOf } from '@woundbook/workbook';
import { editOf } from '@woundbook/tracker/testing/contract';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { OfficeStore, SNAPSHOT_DELAY } from '../src/office/store.ts';
import type { Step } from '../testing/office/protocol.ts';
import { campaignBook } from '../testing/pane.ts';
import { inExcel, isWrite, log, sessionOn } from './excel.ts';
import { hit } from './small-campaign.ts';

const CAMPAIGN = {
  roster: [
    ['Name', 'Max Vigor', 'Con'],
    ['Ash', 20, 14],
  ],
  log: [
    ['Target', 'Event', 'Amount', 'Details'],
    ['Ash', '', 5, ''],
  ],
};

async function begin(keepsUndo = true) {
  const excel = inExcel(await campaignBook('wv', CAMPAIGN), keepsUndo);
  const amounts = () => excel.book.records('Log').map(({ Amount }) => Amount);
  return { ...excel, amounts, snapshot: () => excel.book.records('Snapshot', 'A3')[0]?.Vigor };
}

/** Accepts every write after the first few. */
function writesAfter(allowed: number) {
  let seen = 0;
  return (step: Step) => isWrite(step) && seen++ >= allowed;
}

afterEach(() => void vi.useRealTimers());

describe('an undo group that Excel refuses', () => {
  test.each([0, 1, 2, 3, 4, 5])(
    'at write %i is written ungrouped, once, with its note and Snapshot',
    async (allowed) => {
      const { host, store, amounts, snapshot } = await begin();
      const session = await sessionOn(store);
      host.ungroupable = writesAfter(allowed);
      expect(await session.log([hit(1), hit(2)], 'Hits')).toBe(true);
      await expect.poll(snapshot).toBe(12);
      expect(await session.log([hit(4)], 'Hit')).toBe(true);
      await expect.poll(snapshot).toBe(8);
      expect(amounts()).toEqual([5, 1, 2, 4]);

      expect(await (await sessionOn(new OfficeStore(host.connect()))).undo()).toBe(true);
      expect(amounts()).toEqual([5, 1, 2]);
    },
  );

  test.each([0, 1])('at write %i of closing the night leaves one closed night', async (allowed) => {
    const { host, store, amounts } = await begin();
    await log(store, hit(1));
    const { book } = await store.read();
    host.ungroupable = writesAfter(allowed);
    await store.write({
      ...editOf(book, { table: 'log', at: 1, count: 2, rows: [['Ash', '', 6, '']] }),
      closes: nightOf(book, 1),
    });
    expect(amounts()).toEqual([6]);
    expect(await store.listNights()).toHaveLength(1);
  });

  test('with an internal error is not asked for again by Try again', async () => {
    const { host, store, amounts } = await begin();
    host.failOnce(isWrite);
    await expect(log(store, hit(1))).rejects.toThrow('internal error');
    host.ungroupable = () => expect.unreachable('a second group');
    await log(store, hit(1));
    expect(amounts()).toEqual([5, 1]);
  });
});

describe('before ExcelApi 1.20', () => {
  test('the GM can still undo long after typing, and the next entry brings Snapshot up to date', async () => {
    const { book, host, store, snapshot } = await begin(false);
    vi.useFakeTimers();
    const session = await sessionOn(store);
    await session.log([hit(1)], 'Hit');
    await vi.advanceTimersByTimeAsync(1000);
    host.byHand(() => book.type('Log', 'A4', [['Ash', '', 4]]));
    await session.refresh();
    await sessionOn(new OfficeStore(host.connect(), { keepsUndo: false }));
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    expect([snapshot(), book.history.depth]).toEqual([14, 1]);

    await session.log([hit(2)], 'Hit');
    await vi.advanceTimersByTimeAsync(1000);
    expect([snapshot(), book.history.depth]).toEqual([8, 0]);
  });
});

test.each([true, false])(
  'a reload straight after an entry writes its Snapshot (ExcelApi 1.20: %s)',
  async (keepsUndo) => {
    const { host, store, snapshot } = await begin(keepsUndo);
    vi.useFakeTimers();
    await log(store, hit(1));
    vi.clearAllTimers();
    expect(snapshot()).toBe(15);
    await sessionOn(new OfficeStore(host.connect(), { keepsUndo }));
    await vi.advanceTimersByTimeAsync(1000);
    expect(snapshot()).toBe(14);
  },
);

import { Conflict } from '@woundbook/tracker/store';
import { editOf } from '@woundbook/tracker/testing/contract';
import { describe, expect, test } from 'vitest';
import type { Host } from '../testing/office/host.ts';
import { Range } from '../testing/office/range.ts';
import type { Spreadsheet } from '../testing/pane.ts';
import { changesContents, log, sessionOn } from './excel.ts';
import { amounts, hit, small } from './small-campaign.ts';

describe("a co-author who writes between the pane's check and its batch", () => {
  /** Acts as the next batch that writes is on its way to Excel. */
  function justBefore(host: Host, act: (book: Spreadsheet) => void): void {
    host.beforeBatch = (steps) => {
      if (!steps.some(changesContents)) return;
      host.beforeBatch = undefined;
      host.byHand(act);
    };
  }

  test.each([
    ['an empty row of the table', 'A3', true, [5, 9, 1]],
    ['the row under the table', 'A4', true, [5, 2, 9, 1]],
    ['the row under a table that does not grow', 'A4', false, [5, 2, 9, 1]],
  ])('keeps a hit in %s, and the entry goes after it', async (_, address, growsTables, expected) => {
    const { book, host, store } = await small();
    book.configure({ growsTables });
    if (address === 'A4') await log(store, hit(2));
    const session = await sessionOn(store);
    justBefore(host, () => book.type('Log', address, [['Orc', 9]]));
    await session.log([hit(1)], 'Hit');
    expect(amounts(book)).toEqual(expected);
    expect(book.status().Orc).toMatchObject({ Vigor: 1 });
  });

  test('keeps a row that they mend as it is deleted', async () => {
    const { book, host, store } = await small();
    await log(store, hit(1), hit(2));
    const deletion = editOf((await store.read()).book, { table: 'log', at: 2, count: 1, rows: [] });
    justBefore(host, () => book.type('Log', 'B3', [[7]]));
    await expect(store.write(deletion)).rejects.toBeInstanceOf(Conflict);
    expect(amounts(book)).toEqual([5, 7, 2]);
  });

  test('keeps a change to the roster, and the log is put back with it', async () => {
    const { book, host, store } = await small();
    const rename = editOf(
      (await store.read()).book,
      { table: 'log', at: 1, count: 1, rows: [['Ashe', 5, '', '']] },
      { table: 'roster', at: 1, count: 1, rows: [['Ashe', 20, 14]] },
    );
    justBefore(host, () => book.type('Roster', 'B2', [[25]]));
    await expect(store.write(rename)).rejects.toBeInstanceOf(Conflict);
    expect(book.status().Ash).toMatchObject({ Vigor: 20, Problems: '' });
  });

  test('deletes the last row, and the entry is logged once', async () => {
    const { book, host, store } = await small();
    await log(store, hit(2), hit(3));
    const session = await sessionOn(store);
    justBefore(host, () => Range.at(book, book.sheet('Log'), 'A4:D4').delete('Up'));
    await session.log([hit(1)], 'Hit');
    expect(amounts(book)).toEqual([5, 2, 1]);
  });
});

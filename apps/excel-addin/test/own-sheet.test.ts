import { readOwnSheet } from '@woundbook/engine/sheet';
import { LOG_KEYS, toRows, valueOf } from '@woundbook/workbook';
import { describe, expect, test } from 'vitest';
import { writeFigures, type FigureRequest } from '../src/office/figures.ts';
import { ENTERED } from '../src/office/read.ts';
import { repair } from '../src/office/repair.ts';
import { readSelection } from '../src/office/selection.ts';
import { ownCampaign } from '../src/pane/own-campaign.ts';
import { campaignBook, Spreadsheet } from '../testing/pane.ts';
import { inExcel, log } from './excel.ts';

/** Ash has 52 vigor and 28 wounds, so half of her hit points is 40 of those 80. */
const PARTY = [
  ['Name', 'Level', 'HP', 'Max HP', 'Con', 'AC'],
  ['Ash', 6, 32, 64, 14, 18],
  ['Bryn', 4, 30, 30, 10, 15],
];
const SIDE_BY_SIDE = PARTY[0]!.map((_, at) => PARTY.map((row) => row[at]!));

async function begin(cells = PARTY) {
  const excel = inExcel(await Spreadsheet.open());
  const { book, run } = excel;
  book.type('Sheet1', 'B3', cells);
  book.selection = ['Sheet1', 'C4'];
  const { creatures } = valueOf(readOwnSheet((await run({}, readSelection)).cells));
  await run({}, (context) => repair(context, ownCampaign('wv', creatures).book, '', ENTERED));
  const write = (address: string, request: Partial<FigureRequest> = {}, sheet = 'Sheet1') => {
    book.selection = [sheet, address];
    return run({}, (context) =>
      writeFigures(context, '', { field: 'Vigor', name: '', roster: ['Ash', 'Bryn'], ...request }),
    );
  };
  return { ...excel, write };
}

test("a campaign starts beside the GM's sheet, with the hurt at the same share of their pools", async () => {
  const { book } = await begin();
  expect(book.status()).toMatchObject({
    Ash: { Vigor: 12, 'Max Vigor': 52, Wounds: 28, Reminders: '' },
    Bryn: { Vigor: 30, Wounds: 20 },
  });
  expect(book.read('Sheet1', 'B3:G5')).toEqual(PARTY.flat());
});

describe('figures on their own sheet', () => {
  test.each([
    ['in rows', PARTY, 'H4:H6'],
    ['side by side', SIDE_BY_SIDE, 'C9:E9'],
  ])('follow the log for characters %s', async (_, cells, address) => {
    const { book, store, write } = await begin(cells);
    expect(await write(address)).toMatchObject({ names: ['Ash', 'Bryn'] });
    await log(store, { target: 'Bryn', amount: 7 });
    expect(book.read('Sheet1', address)).toEqual([12, 23, '']);
  });

  test('replace only the cells that the GM was asked about', async () => {
    const { book, write } = await begin();
    expect(await write('D4:D5')).toEqual({ taken: 'Sheet1!D4:D5' });
    expect(await write('E4', { replacing: 'Sheet1!D4:D5' })).toEqual({ taken: 'Sheet1!E4' });
    expect(book.read('Sheet1', 'D4:E4')).toEqual([32, 64]);
    await write('D4:D5', { replacing: 'Sheet1!D4:D5' });
    expect(book.read('Sheet1', 'D4:D5')).toEqual([12, 30]);
  });

  test('need a name, and never go where they are worked out from', async () => {
    const { book, write } = await begin();
    await expect(write('K1')).rejects.toThrow('Choose whose');
    await expect(write('F2', {}, 'Roster')).rejects.toThrow('one of your own');
    await write('K1', { name: 'Ash', field: 'AC' });
    expect(book.read('Sheet1', 'K1')).toEqual([18]);
  });
});

test('40 creatures and 1,000 rows are within the 10,000 cells that the web may take in one call', async () => {
  const orcs = Array.from({ length: 40 }, (_, at) => ({ name: `Orc ${at + 1}`, maxVigor: 30, con: 10 }));
  const hits = Array.from({ length: 1000 }, (_, at) => ({ target: orcs[at % 40]!.name, amount: 1 }));
  const { roster } = ownCampaign('wv', orcs).book;
  const book = await campaignBook('wv', { roster, log: toRows(LOG_KEYS, hits) });
  book.configure({ mostCells: 10_000 });
  expect(book.status()['Orc 40']).toMatchObject({ Vigor: 5 });
});

import { Workbook } from '@cj-tech-master/excelts';
import { openCampaign } from '@woundbook/engine';
import { cellsIn } from '@woundbook/testing/recalculate';
import { inUse, newBook, TURNS_SETTING, valueOf, type Book } from '@woundbook/workbook';
import { describe, expect, test } from 'vitest';
import { OfficeStore } from '../src/office/store.ts';
import { fixtureFile, Spreadsheet } from '../testing/pane.ts';
import { changesContents, inExcel, log } from './excel.ts';

const open = async (rules = 'wv') => inExcel(await Spreadsheet.open(fixtureFile(1, rules)));
const format = (book: Spreadsheet) => book.read('Rulings', 'B4')[0];
const tidy = ({ log, rulings }: Book) => [log.filter(inUse), rulings.filter(inUse)];

/** Reminders are advice, and may be reworded. */
const pools = (book: Spreadsheet) => Object.values(book.status()).map((row) => ({ ...row, Reminders: '' }));

/** Mid-fight, with two columns of the GM's whose headers now mean something, and a note beside the roster. */
async function midFight() {
  const excel = await open();
  const { book } = excel;
  book.type('Roster', 'AH1', [
    ['Encounter', 'will'],
    ['third', 'leaves all to Bryn'],
  ]);
  book.type('Roster', 'AK2', [['Mine']]);
  const turns = {
    round: 2,
    initiative: [
      ['Ash', 0],
      ['Dara', 17],
      ['Gone', 30],
      ['Brute', 9],
    ],
    current: 'Brute',
    acted: true,
  };
  book.settings.set(TURNS_SETTING, JSON.stringify(turns));
  return excel;
}

// Never regenerate the fixtures. They stand for every campaign that has been saved in their format.
describe.each([1, 2].flatMap((number) => ['wv', 'war'].map((rules) => ({ number, rules }))))(
  'a $rules campaign saved in format $number',
  ({ number, rules }) => {
    test('gives the pools that it was saved with, untouched and after any upgrade', async () => {
      const file = fixtureFile(number, rules);
      const saved = (await new Workbook().xlsx.load(file)).getWorksheet('Status')!;
      const [header = [], ...rows] = Array.from({ length: 30 }, (_, at) =>
        cellsIn(saved, `C${at + 1}:O${at + 1}`).map((cell) => cell.result ?? cell.value ?? ''),
      ).filter(([name]) => name !== '');
      const kept = header.flatMap((name, at) => (name === '' || name === 'Reminders' ? [] : [[name, at] as const]));
      const expected = rows.map((row) => Object.fromEntries(kept.map(([name, at]) => [name, row[at]])));

      const { book, store } = inExcel(await Spreadsheet.open(file));
      await store.read();
      expect(book.changes).toBe(0);
      expect(pools(book)).toMatchObject(expected);
      await log(store, { target: 'Ash', event: 'initiative', amount: 3 });
      expect(format(book)).toBe(2);
      expect(pools(book)).toMatchObject(expected);
    });
  },
);

test('a regenerating creature that died in format 1 stays dead, before the upgrade and after', async () => {
  const { book, store } = await open();
  const column = book.read('Roster', 'A1:AI1').indexOf('Regeneration');
  book.enter(book.sheet('Roster').getCell(2, column + 1), '5 (fire)');
  await log(store, { target: 'Ash', amount: 200 });
  expect([format(book), book.status().Ash?.Conditions]).toEqual([2, 'dead']);
  await log(store, { event: 'rounds', amount: 1 });
  expect([format(book), book.status().Ash?.Conditions]).toEqual([2, 'dead']);
  expect(book.records('Rulings', 'A6').at(-1)).toMatchObject({ Switch: 'regeneration-and-death', Value: 'dies' });
});

test("the upgrade keeps the GM's columns theirs, and moves the fight into the log", async () => {
  const { book, store } = await midFight();
  await log(store, { target: 'Dara', amount: 1 });
  const after = (await store.read()).book;

  expect(book.records('Roster')[0]).toMatchObject({
    "GM's Encounter": 'third',
    "GM's will": 'leaves all to Bryn',
    Encounter: '',
    Will: '',
  });
  expect(book.read('Roster', 'AS2')).toEqual(['Mine']);
  const { fight, creatures, remarks } = valueOf(openCampaign(after)).standing();
  expect(fight).toMatchObject({ round: 2, current: ['Brute'] });
  expect(fight?.order.flatMap(({ initiative }) => initiative ?? [])).toEqual([17, 9, 0]);
  expect(fight?.paid).toEqual(['Brute']);
  expect([creatures[0]?.present, remarks]).toEqual([true, []]);
  expect(book.dropDowns.get('Log!B2:B1048576')).toContain('initiative');
});

test('an upgrade that fails at any write leaves a whole campaign, and ends the same when it is tried again', async () => {
  const whole = await midFight();
  const expected = tidy((await whole.store.read()).book);
  let failures = 0;
  for (let writes = 0; writes === failures; writes++) {
    const { book, host, store } = await midFight();
    host.failOnce(changesContents, writes);
    await log(store, {}).catch(() => failures++);

    const reopened = new OfficeStore(host.connect());
    host.failAt = undefined;
    expect(tidy((await reopened.read()).book)).toEqual(expected);
    await log(reopened, { event: 'rounds' });
    const after = (await reopened.read()).book;
    expect(tidy({ ...after, log: after.log.filter(inUse).slice(0, -1) })).toEqual(expected);
    expect(format(book)).toBe(2);
    expect(book.read('Roster', 'AH1:AI1')).toEqual(["GM's Encounter", "GM's will"]);
    expect(book.read('Roster', 'AJ1:AR1').join()).not.toContain("GM's");
  }
  expect(failures).toBeGreaterThan(15);
});

test('a newer format is refused, and nothing is written', async () => {
  const { book, store } = await open();
  book.type('Rulings', 'B3', [['a rule set of the future'], [3]]);
  const { changes } = book;
  await expect(store.read()).rejects.toThrow('saved in format 3 by a newer Woundbook');
  await expect(store.write({ expected: newBook('wv'), splices: [], note: '' })).rejects.toThrow('format 3');
  expect(book.changes).toBe(changes);
});

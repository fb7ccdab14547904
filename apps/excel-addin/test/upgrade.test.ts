import { Workbook } from '@cj-tech-master/excelts';
import { openCampaign } from '@woundbook/engine';
import { cellsIn } from '@woundbook/testing/recalculate';
import { FORMAT, inUse, newBook, TURNS_SETTING, valueOf, type Book } from '@woundbook/workbook';
import { describe, expect, test, vi } from 'vitest';
import { Outdated } from '../src/office/read.ts';
import { OfficeStore, SNAPSHOT_DELAY } from '../src/office/store.ts';
import { upgradeWorkbook } from '../src/office/upgrade.ts';
import { fixtureFile, Spreadsheet } from '../testing/pane.ts';
import { changesContents, inExcel, log, sessionOn } from './excel.ts';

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
    test('gives the pools that it was saved with, once upgraded, and is not written to before', async () => {
      const file = fixtureFile(number, rules);
      const saved = (await new Workbook().xlsx.load(file)).getWorksheet('Status')!;
      const [header = [], ...rows] = Array.from({ length: 30 }, (_, at) =>
        cellsIn(saved, `C${at + 1}:O${at + 1}`).map((cell) => cell.result ?? cell.value ?? ''),
      ).filter(([name]) => name !== '');
      const kept = header.flatMap((name, at) => (name === '' || name === 'Reminders' ? [] : [[name, at] as const]));
      const expected = rows.map((row) => Object.fromEntries(kept.map(([name, at]) => [name, row[at]])));

      const { book, run, store } = inExcel(await Spreadsheet.open(file));
      await expect(store.read()).rejects.toBeInstanceOf(Outdated);
      await expect(store.write({ expected: newBook('wv'), splices: [], note: '' })).rejects.toBeInstanceOf(Outdated);
      expect([book.changes, book.settings.size]).toEqual([0, 0]);
      await run({}, upgradeWorkbook);
      expect(format(book)).toBe(FORMAT);
      expect((await sessionOn(store)).state.corrections).toBeUndefined();
      expect(pools(book)).toMatchObject(expected);
    });
  },
);

test('a regenerating creature that died in format 1 stays dead', async () => {
  const { book, run, store } = await open();
  const column = book.read('Roster', 'A1:AI1').indexOf('Regeneration');
  book.enter(book.sheet('Roster').getCell(2, column + 1), '5 (fire)');
  await run({}, upgradeWorkbook);
  await log(store, { target: 'Ash', amount: 200 });
  expect(book.status().Ash?.Conditions).toBe('dead');
});

test.each([false, true])(
  'a corrected rule is told from a hand edit, and can be kept out (Snapshot deleted: %s)',
  async (deleted) => {
    const { book, host, run, store } = inExcel(await Spreadsheet.open(fixtureFile(2, 'recovering')));
    book.type('Log', 'C5', [[9]]);
    if (deleted) book.workbook.removeWorksheet(book.sheet('Snapshot').id);
    await run({}, upgradeWorkbook);
    vi.useFakeTimers();
    await sessionOn(store);
    await vi.advanceTimersByTimeAsync(2 * SNAPSHOT_DELAY.afterTheirs);
    vi.useRealTimers();

    const session = await sessionOn(new OfficeStore(host.connect()));
    expect(session.state.corrections?.changed.map(({ name }) => name)).toEqual(['Ash']);
    expect(book.status()).toMatchObject({ Ash: { HP: 40 }, Bryn: { HP: 21 } });
    await session.settleCorrections('keep');
    expect(book.status()).toMatchObject({ Ash: { HP: 10 }, Bryn: { HP: 21 } });
    expect((await sessionOn(store)).state.corrections).toBeUndefined();
  },
);

test("the upgrade keeps the GM's columns theirs, and moves the fight into the log", async () => {
  const { book, run, store } = await midFight();
  await run({}, upgradeWorkbook);
  const after = (await store.read()).book;

  expect(book.records('Roster')[0]).toMatchObject({
    "GM's Encounter": 'third',
    "GM's will": 'leaves all to Bryn',
    Encounter: '',
    Will: '',
  });
  expect(book.read('Roster', 'AK2:CZ2')).toContain('Mine');
  const { fight, creatures, remarks } = valueOf(openCampaign(after)).standing();
  expect(fight).toMatchObject({ round: 2, current: ['Brute'] });
  expect(fight?.order.flatMap(({ initiative }) => initiative ?? [])).toEqual([17, 9, 0]);
  expect(fight?.paid).toEqual(['Brute']);
  expect([creatures[0]?.present, remarks]).toEqual([true, []]);
  expect(book.dropDowns.get('Log!B2:B1048576')).toContain('initiative');
});

test('an upgrade that fails at any write leaves a whole campaign, and ends the same when it is tried again', async () => {
  const whole = await midFight();
  await whole.run({}, upgradeWorkbook);
  const expected = tidy((await whole.store.read()).book);
  let failures = 0;
  for (let writes = 0; writes === failures; writes++) {
    const { book, host, run, store } = await midFight();
    host.failOnce(changesContents, writes);
    await run({}, upgradeWorkbook).catch(() => failures++);
    host.failAt = undefined;
    await run({}, upgradeWorkbook);
    expect(tidy((await store.read()).book)).toEqual(expected);
    expect(book.read('Roster', 'AH1:AI1')).toEqual(["GM's Encounter", "GM's will"]);
    expect(book.read('Roster', 'AJ1:AR1').join()).not.toContain("GM's");
  }
  expect(failures).toBeGreaterThan(15);
});

test('a newer format is refused, and nothing is written', async () => {
  const { book, store } = await open();
  book.type('Rulings', 'B3', [['a rule set of the future'], [99]]);
  const { changes } = book;
  await expect(store.read()).rejects.toThrow('saved in format 99 by a newer Woundbook');
  await expect(store.write({ expected: newBook('wv'), splices: [], note: '' })).rejects.toThrow('format 99');
  expect(book.changes).toBe(changes);
});

import { readFileSync } from 'node:fs';
import { orThrow, track, type CampaignInput } from '@woundbook/engine';
import { correctionsTo, newBook, SAMPLES, statusTable } from '@woundbook/workbook';
import { expect, test } from 'vitest';
import { readJson, writeJson } from './json.ts';

const pools = (campaign: CampaignInput) =>
  orThrow(track(campaign)).creatures.map(({ vigor, wounds }) => [vigor, wounds]);

test.each(['wv', 'war'] as const)(
  'the %s sample is saved as JSON that the engine takes, and opens as it was',
  async (rules) => {
    const book = newBook(rules, SAMPLES[rules]);
    expect(track(JSON.parse(writeJson({ book })) as CampaignInput)).toEqual(track(book));
    expect((await readJson(writeJson({ book }))).book).toEqual(book);
  },
);

test('entries open with their zeros and their rulings', async () => {
  const { book } = await readJson(
    JSON.stringify({
      rulings: { 'extra-hit-points': 'drop', bleedDazes: false },
      roster: [{ name: 'Ash', maxVigor: 0, con: 14 }],
      log: [{ target: 'Ash', amount: 3 }],
    }),
  );
  expect(pools(book)).toEqual([[0, 25]]);
  expect(book.rulings).toContainEqual(['extra-hit-points', 'drop']);
  expect(book.rulings).toContainEqual(['bleed-dazes', false]);
});

test("a program's JSON has the default of a switch that it does not list, whatever else it lists", async () => {
  const rulings = newBook('wv').rulings.filter(([name]) => name !== 'regeneration-and-death');
  const { book, shown } = await readJson(JSON.stringify({ rulings, roster: [] }));
  expect([book.rulings, shown]).toEqual([newBook('wv').rulings, undefined]);
});

test('JSON that was saved in format 2 tells what has changed, even after it is saved again', async () => {
  const opened = await readJson(readFileSync(new URL('../../tests/fixtures/format-2.json', import.meta.url), 'utf8'));
  for (const { book, shown } of [opened, await readJson(writeJson(opened))]) {
    const { creatures, problems } = orThrow(track(book));
    expect([problems, creatures.flatMap((it) => it.problems)]).toEqual([[], []]);
    expect(correctionsTo(book, shown, statusTable(creatures)).map(({ name }) => name)).toEqual(['Ash']);
  }
});

test("rows keep the GM's columns, lose their title, and gain the columns that the tracker writes", async () => {
  const roster = [['The party'], ['Name', 'Player', 'HD', 'Con'], ['Ash', 'first seat', '3d10', 14, 'stray']];
  const { book } = await readJson(
    JSON.stringify({
      roster,
      log: [
        ['Amount', 'Target'],
        [5, 'Ash'],
      ],
    }),
  );
  expect(book.roster[1]?.slice(0, 6)).toEqual(['Ash', 'first seat', '3d10', 14, 'stray', '']);
  expect(book.log[0]).toEqual(['Amount', 'Target', 'Event', 'Dice', 'Details', 'Roll', 'Source']);
  expect(pools(book)).toEqual([[11, 28]]);
});

test.each([
  ['{"roster": [', 'damaged'],
  ['{"name": "left-pad"}', 'not a Woundbook campaign'],
  ['{"roster": [], "saved": {"format": 99}}', 'newer Woundbook'],
  ['null', 'not a Woundbook campaign'],
  ['{"rules": "4e", "roster": []}', '4e'],
])('%s is refused', async (text, cause) => {
  await expect(readJson(text)).rejects.toThrow(cause);
});

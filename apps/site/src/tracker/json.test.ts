import { orThrow, track, type CampaignInput } from '@woundbook/engine';
import { newBook, SAMPLES } from '@woundbook/workbook';
import { expect, test } from 'vitest';
import { readJson, writeJson } from './json.ts';

const pools = (campaign: CampaignInput) =>
  orThrow(track(campaign)).creatures.map(({ vigor, wounds }) => [vigor, wounds]);

test.each(['wv', 'war'] as const)(
  'the %s sample is saved as JSON that the engine takes, and opens as it was',
  (rules) => {
    const book = newBook(rules, SAMPLES[rules]);
    expect(track(JSON.parse(writeJson(book)) as CampaignInput)).toEqual(track(book));
    expect(readJson(writeJson(book))).toEqual(book);
  },
);

test('entries open with their zeros and their rulings', () => {
  const book = readJson(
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

test('a troll that died under the nine rulings of format 1 stays dead', () => {
  const campaign = {
    rulings: newBook('wv').rulings.filter(([name]) => name !== 'regeneration-and-death'),
    roster: [{ name: 'Troll', maxVigor: 10, con: 10, regeneration: '5 (fire)' }],
    log: [{ target: 'Troll', amount: 30 }],
  };
  expect(pools(campaign)).toEqual([[0, 0]]);
  expect(pools(readJson(JSON.stringify(campaign)))).toEqual([[0, 0]]);
  expect(pools(readJson(JSON.stringify({ ...campaign, rulings: {} })))).toEqual([[0, 1]]);
});

test("rows keep the GM's columns, lose their title, and gain the columns that the tracker writes", () => {
  const roster = [['The party'], ['Name', 'Player', 'HD', 'Con'], ['Ash', 'first seat', '3d10', 14, 'stray']];
  const book = readJson(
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
  ['null', 'not a Woundbook campaign'],
  ['{"rules": "4e", "roster": []}', '4e'],
])('%s is refused', (text, cause) => {
  expect(() => readJson(text)).toThrow(cause);
});

import { expect, test } from 'vitest';
import { parseHitDice } from './hit-dice.ts';

test.each([
  ['5d10+15', 5, 15],
  ['(5D10 + 15)', 5, 15],
  ['3 HD; 2d8+1d10+3', 3, 3],
  ['7d8+28 plus 7', 7, 35],
  ['9d6+9 plus 12 false life', 9, 21],
  ['8d8+56 plus 10d4+70', 18, 126],
  ['2d8–2', 2, -2],
  ['6d10++6', 6, 6],
  ['1/4 d8', 0.25, undefined],
  ['½d8+1', 0.5, 1],
  ['d10', 1, undefined],
])('%s is %d dice with a bonus of %s', (text, count, bonus) => {
  expect(parseHitDice(text)).toMatchObject({ count, bonus });
});

test('each kind of die is kept, in order', () => {
  expect(parseHitDice('2d8+1d10').terms).toEqual([
    { count: 2, sides: 8 },
    { count: 1, sides: 10 },
  ]);
});

test.each(['', '7', '3 HD', '2d8 4', '2d8-1d4', '0d8', '1/0 d8', '1½d8', '2d0', '2d8+3 or so', '2d8,5', '10001d8'])(
  '"%s" is refused',
  (text) => {
    expect(() => parseHitDice(text)).toThrow(/^Hit Dice is/);
  },
);

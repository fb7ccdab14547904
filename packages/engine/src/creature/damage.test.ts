import { expect, test } from 'vitest';
import { parseDamage } from './damage.ts';

test.each([
  ['6d6', ['6d6 weapon']],
  ['6D6 Fire', ['6d6 fire']],
  ['2d6+3 cold damage', ['2d6+3 cold']],
  ['1d6+2 plus 2d6', ['1d6+2 weapon', '2d6 weapon']],
  ['1d4+1 plus 1d6 fire plus 1d6', ['1d4+1 weapon', '1d6 fire', '1d6 weapon']],
  ['1d8+3 + 1d6 fire', ['1d8+3 weapon', '1d6 fire']],
  ['1d8+3+1 fire', ['1d8+3 weapon', '1 fire']],
  ['1d6 fire + 1d6 cold', ['1d6 fire', '1d6 cold']],
  ['2d6+1d4 slashing', ['2d6+1d4 slashing']],
  ['2d6+9/19–20/×3', ['2d6+9 weapon']],
  ['2d6+9/19-20 plus 1d6 acid', ['2d6+9 weapon', '1d6 acid']],
])('the dice behind a hit: %s', (text, parts) => {
  const { base, extra } = parseDamage(text);
  expect([base, ...extra].map(({ dice, type }) => `${dice.text} ${type}`)).toEqual(parts);
});

test.each(['', 'fire', '6d6 fier', '1d6 plus', '1d6 plus poison', '1d6 fire 2', '2d6/2'])('"%s" is refused', (text) => {
  expect(() => parseDamage(text)).toThrow(/^Dice is/);
});

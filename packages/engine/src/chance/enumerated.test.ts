import { expect, test } from 'vitest';
import { die, parseDice } from '../dice/index.ts';
import { ATTACK } from './chance.ts';
import { EnumeratedChance } from './enumerated.ts';

function tally(rule: (chance: EnumeratedChance) => number): Record<number, number> {
  const chance = new EnumeratedChance();
  const seen: Record<number, number> = {};
  chance.each(
    () => rule(chance),
    (result, share) => (seen[result] = (seen[result] ?? 0) + share),
  );
  return seen;
}

test('a die that is rolled only sometimes', () => {
  expect(tally((chance) => (chance.check(ATTACK, 11) ? chance.total(ATTACK, die(2)) : 0))).toEqual({
    0: 0.5,
    1: 0.25,
    2: 0.25,
  });
});

test('what cannot happen is not seen', () => {
  const gapped = parseDice('1d2x10');
  expect(tally((chance) => chance.total(ATTACK, gapped))).toEqual({ 10: 0.5, 20: 0.5 });
  expect(tally((chance) => Number(chance.check(ATTACK, -3)))).toEqual({ 1: 1 });
  expect(tally((chance) => Number(chance.check(ATTACK, 25)))).toEqual({ 0: 1 });
});

test('a rule that rolls nothing runs once', () => {
  expect(tally(() => 7)).toEqual({ 7: 1 });
});

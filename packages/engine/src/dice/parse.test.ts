import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../input/refusal.ts';
import { addDice, D20, die, mean, parseDice, plusBonus, repeatDice, rollDice, seededRandom } from './index.ts';

describe('reading dice', () => {
  test.each([
    ['2d6+9', '2d6+9', 11, 21, 2],
    [' 2 D 6\t+ 3\n', '2d6+3', 5, 15, 2],
    ['d%', '1d100', 1, 100, 1],
    ['1d8–1', '1d8-1', 0, 7, 1],
    ['1d20\u00a0−\u00a02', '1d20-2', -1, 18, 1],
    ['２ｄ６＋１０', '2d6+10', 12, 22, 2],
    ['1d20+-5', '1d20-5', -4, 15, 1],
    ['1d20++6', '1d20+6', 7, 26, 1],
    ['1d20--6', '1d20+6', 7, 26, 1],
    ['10-1d6', '10-1d6', 4, 9, 1],
    ['1d8-(1d4+1d6-2)', '1d8-1d4-1d6+2', -7, 8, 3],
    ['1d4×10', '1d4x10', 10, 40, 1],
    ['10*1d4', '1d4x10', 10, 40, 1],
    ['1d8+2X3', '1d8+6', 7, 14, 1],
    ['1d4x-2', '1d4x-2', -8, -2, 1],
    ['3(1d4+1)', '3d4+3', 6, 15, 3],
    ['3 (1d4 + 1)', '3d4+3', 6, 15, 3],
    ['7(2d6)', '14d6', 14, 84, 14],
    ['3x(1d4+1)', '(1d4+1)x3', 6, 15, 1],
    ['6(4d6k3)', '6(4d6kh3)', 18, 108, 18],
    ['(1d6)d6', '(1d6)d6', 1, 36, 3],
    ['(1d3)(2d4+1)', '(1d3)(2d4+1)', 3, 27, 4],
    ['(2+1)d6', '3d6', 3, 18, 3],
    ['4d6kh3', '4d6kh3', 3, 18, 3],
    ['4d6DL1', '4d6dl1', 3, 18, 3],
    ['2d20kl', '2d20kl1', 1, 20, 1],
    ['2d6kh2', '2d6', 2, 12, 2],
    ['(1d4)d6dh1', '(1d4)d6dh1', 0, 18, 1],
    ['1d6+1+1d6', '2d6+1', 3, 13, 2],
    ['0d6', '0', 0, 0, 0],
    ['-0', '0', 0, 0, 0],
    ['5', '5', 5, 5, 0],
    ['1000d1000', '1000d1000', 1000, 1_000_000, 1000],
  ])('%j is %s', (typed, text, min, max, count) => {
    expect(parseDice(typed)).toMatchObject({ text, min, max, count });
  });

  test.each([
    ['', 'Damage is blank'],
    ['2d', '"d" cannot be read'],
    ['2d6+', 'ends too soon'],
    ['(2d6', 'leaves a bracket open'],
    ['2d6)', '")" cannot be read'],
    ['2d6 banana 3', '"banana 3" cannot be read'],
    ['2d6 3', '"3" cannot be read'],
    ['1 0d6', '"0d6" cannot be read'],
    ['2d6\u20093', '"3" cannot be read'],
    ['2d6 d8', '"d8" cannot be read'],
    ['4d6d1', '"d1" cannot be read'],
    ['1d6 damage', '"damage" cannot be read'],
    ['1d6²', '"²" cannot be read'],
    ['1d6+1½', '"½" cannot be read'],
    ['1d6x1.5', '".5" cannot be read'],
    ['1d8/19-20', '"/19-20" cannot be read'],
    ['2d6+9 (19-20)', '"(19-20)" cannot be read'],
    ['16 (2d6+9)', 'an average followed by its dice; expected 2d6+9 alone'],
    ['2d6kh3', 'keeps more dice than it rolls'],
    ['(1d4-2)d6', 'can be negative'],
    ['1d0', '1 to 1,000 sides'],
    ['1d1001', '1 to 1,000 sides'],
    ['1001d6', 'at most 1,000 dice'],
    ['600d6+600d8', 'at most 1,000 dice'],
    ['40(30d6)', 'at most 1,000 dice'],
    ['(2d1000)d6', 'at most 1,000 dice'],
    ['1d6x999999x999999', '1,000,000,000,000'],
  ])('%j is refused', (typed, message) => {
    expect(() => parseDice(typed, 'Damage')).toThrow(message);
  });

  test('overlong numbers and expressions are refused', () => {
    expect(() => parseDice('9'.repeat(400))).toThrow('1,000,000,000,000');
    expect(() => parseDice(`${'1+'.repeat(250)}1`)).toThrow('at most 500 characters');
  });

  test('the deepest brackets that fit are read', () => {
    expect(parseDice(`${'('.repeat(249)}d6${')'.repeat(249)}`).text).toBe('1d6');
    expect(() => parseDice('('.repeat(500))).toThrow('ends too soon');
  });

  test('any text is either refused or read as dice that roll within their bounds and read back the same', async () => {
    const piece = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom('d6', '2d4', '3', '0', '+', '-', '+d8', '-2', 'x', '(d4)', '(d3-1)') },
      { weight: 2, arbitrary: fc.constantFrom('(', ')', 'd', '%', 'kh', 'dl1', ' ', '–', '999', 'x999999') },
      { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 1 }) },
    );
    const random = seededRandom(1);
    let read = 0;
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
        const result = attempt(() => parseDice(pieces.join('')));
        if (!result.ok) return;
        read++;
        const { text, min, max, count } = result.value;
        expect(parseDice(text)).toMatchObject({ text, min, max, count });
        for (const value of [rollDice(result.value, random), mean(result.value)]) {
          expect(value >= min - 1e-6 && value <= max + 1e-6).toBe(true);
        }
        expect([min, max].every(Number.isSafeInteger)).toBe(true);
      }),
      { seed: 1, numRuns: 10_000 },
    );
    expect(read).toBeGreaterThan(1000);
  });
});

describe('combining dice', () => {
  test.each([
    ['2d6+9', 2, '4d6+18'],
    ['1d8+1d6-1', 3, '3d8+3d6-3'],
    ['10-1d6', 2, '20-2d6'],
    ['1d4x10+1', 2, '2(1d4x10)+2'],
    ['2d6kh1', 2, '2(2d6kh1)'],
    ['2d6+9', 1, '2d6+9'],
    ['2d6+9', 0, '0'],
  ])('%s rolled %i times is %s', (typed, times, text) => {
    expect(repeatDice(parseDice(typed), times).text).toBe(text);
  });

  test('sneak attack joins like dice and follows unlike ones', () => {
    expect(addDice(parseDice('1d6+2'), parseDice('2d6')).text).toBe('3d6+2');
    expect(addDice(parseDice('1d8+2'), parseDice('2d6+1d4+1')).text).toBe('1d8+2d6+1d4+3');
  });

  test('a bonus moves the bounds and leaves the original alone', () => {
    expect(plusBonus(D20, -3)).toMatchObject({ text: '1d20-3', min: -2, max: 17, count: 1 });
    expect(D20).toEqual(die(20));
  });
});

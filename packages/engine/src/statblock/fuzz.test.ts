import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAttacks } from '../roster/attack.ts';
import { parseDamage } from '../creature/damage.ts';
import { parseDefences, parseRegeneration } from '../creature/defences.ts';
import { parseHitDice } from '../creature/hit-dice.ts';
import { attempt } from '../input/refusal.ts';
import { readMonsters } from './index.ts';

const PIECES = [
  ...' \n\t()[]<>&*_|,;:/.+-–×"½Ø'.split(''),
  ...'0|1|20|99999999999999999999|d|1d6|x3|19-20|a|Ogre| or | and | plus |fire|touch|nonlethal|swarm|cold iron|&#x|&#99999;'.split(
    '|',
  ),
  ...'CR 1|XP 400|N Large ooze|Init +1|AC 12, touch 9|hp 9 (2d8)|Hit Dice:\t1d8\t2d8|DR 5/|Immune |Resist |Melee |Ranged '.split(
    '|',
  ),
  ...'bite +1 (1d6|Str 1, Dex 1, Con 1|Feats |SQ |Gear chainmail|Base Statistics|regeneration 5|Name,HP,Melee,DR\n'.split(
    '|',
  ),
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const RUNS = { seed: 20, numRuns: 1500 };

const NONE = { dr: '', resist: '', immune: '', vulnerable: '' };
const PARSERS: ((text: string) => unknown)[] = [
  parseAttacks,
  parseDamage,
  parseHitDice,
  parseRegeneration,
  ...Object.keys(NONE).map((key) => (text: string) => parseDefences({ ...NONE, [key]: text })),
];

test('a cell parser reads or refuses, and never crashes', async () => {
  await fc.assert(
    fc.property(soup, (text) => {
      for (const parse of PARSERS) {
        const result = attempt(() => parse(text));
        if (!result.ok) expect(result.error.message).toContain('; expected ');
      }
    }),
    RUNS,
  );
});

test('whatever the importer writes for attacks and defences, a roster can read', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom('', 'hp 9 (2d8)\n', 'hp 9 (2d8)\nMelee ', 'hp 9 (2d8)\nRanged a +1 (1d6'),
      soup,
      (start, text) => {
        const result = attempt(() => [...readMonsters(start + text)]);
        for (const { entry } of result.ok ? result.value : []) {
          expect(entry.name).not.toBe('');
          expect(() => parseAttacks(entry.attack ?? '')).not.toThrow();
          expect(() => parseDefences({ ...NONE, ...entry })).not.toThrow();
        }
      },
    ),
    RUNS,
  );
});

// A pattern that took quadratic time on any of these would not finish.
test.each(PIECES)('a long run of %j is passed over', (piece) => {
  const text = `${piece.repeat(60_000 / piece.length)}\n\nLast CR 1\nXP 400\nN Small fey\nhp 5 (1d8+1)`;
  const result = attempt(() => [...readMonsters(text)]);
  expect(result.ok && result.value.length).toBeGreaterThan(0);
});

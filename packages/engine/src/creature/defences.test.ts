import { expect, test } from 'vitest';
import { parseDefences, parseRegeneration, type DefenceTexts } from './defences.ts';

const read = (texts: Partial<DefenceTexts>) =>
  parseDefences({ dr: '', resist: '', immune: '', vulnerable: '', ...texts });

test.each([
  ['10/cold iron and good', [{ amount: 10, overcomeBy: [['cold iron', 'good']] }]],
  ['DR 5/Silvered or Law', [{ amount: 5, overcomeBy: [['silver'], ['lawful']] }]],
  ['5/—', [{ amount: 5, overcomeBy: [] }]],
  ['3', [{ amount: 3, overcomeBy: [] }]],
  ['15/+2', [{ amount: 15, overcomeBy: [['magic']] }]],
  ['5/wood', [{ amount: 5, overcomeBy: [['wood']] }]],
  [
    '10/magic, 2/-',
    [
      { amount: 10, overcomeBy: [['magic']] },
      { amount: 2, overcomeBy: [] },
    ],
  ],
])('DR %s', (dr, reductions) => {
  expect(read({ dr }).reductions).toEqual(reductions);
});

test.each([
  ['acid 5, Fire 10', { acid: 5, fire: 10 }],
  ['cold and fire 10', { cold: 10, fire: 10 }],
  ['resistance to cold 10 and sonic 5', { cold: 10, sonic: 5 }],
  ['10 fire; 5 lightning', { fire: 10, electricity: 5 }],
  ['fire 10 cold 5', { fire: 10, cold: 5 }],
])('Resist %s', (resist, amounts) => {
  expect(Object.fromEntries(read({ resist }).resist)).toEqual(amounts);
});

test.each([
  ['fire, poison, sleep', ['fire', 'poison', 'asleep', 'sleep']],
  ['slashing and piercing weapons', ['slashing', 'piercing']],
  ['weapon damage', ['weapon', 'bludgeoning', 'piercing', 'slashing', 'precision']],
  ['ooze traits', ['critical hits', 'precision', 'paralyzed', 'asleep', 'sleep', 'stunned', 'poison']],
  ['sneak attack, energy drain, ability damage', ['precision', 'energy drain', 'ability damage']],
  ['energy and ability drain', ['energy drain', 'ability drain']],
  ['elec., crits, bleed', ['electricity', 'critical hits', 'bleed']],
  ['sonic energy', ['sonic']],
  ['fire cold poison', ['fire', 'cold', 'poison']],
  ['fear effects', ['cowering', 'frightened', 'panicked', 'shaken', 'fear']],
  ['cold iron, magic, gaze attacks, lightning bolt', ['magic']],
])('Immune %s', (immune, kinds) => {
  expect([...read({ immune }).immune]).toEqual(kinds);
});

test('a weakness to sunlight or cold iron is no vulnerability to a kind of damage', () => {
  expect([...read({ vulnerable: 'vulnerability to fire, sunlight, cold iron' }).vulnerable]).toEqual(['fire']);
});

test.each<[Partial<DefenceTexts>, RegExp]>([
  [{ dr: '10/sliver' }, /Did you mean "silver"/],
  [{ dr: 'magic' }, /^DR is/],
  [{ dr: '10/magic (ranged only)' }, /only sometimes/],
  [{ resist: 'fire' }, /fire has no amount/],
  [{ resist: 'fier 10' }, /^Resist is/],
  [{ immune: 'electricty' }, /Did you mean "electricity"/],
])('%j is refused', (texts, message) => {
  expect(() => read(texts)).toThrow(message);
});

test.each([
  ['5', 5, []],
  ['5 (acid or fire)', 5, ['acid', 'fire']],
  ['regeneration 10 (good weapons and spells, silver weapons)', 10, ['good', 'silver']],
  ['2/cold iron', 2, ['cold iron']],
])('Regeneration %s', (text, amount, stoppedBy) => {
  expect(parseRegeneration(text)).toEqual({ amount, stoppedBy });
});

test.each(['fire', '1d6', '2.5'])('Regeneration "%s" is refused', (text) => {
  expect(() => parseRegeneration(text)).toThrow(/^Regeneration is/);
});

import { expect, test } from 'vitest';
import type { Problem } from '../input/problem.ts';
import { attempt } from '../input/refusal.ts';
import { parseAction, parseActions } from './action.ts';
import { parseAttacks } from './attack.ts';
import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import { effectText } from '../creature/effect.ts';
import { saveText } from '../creature/save.ts';

function brief(it: Consequence): string {
  const save = it.save ? ` [${saveText(it.save)}]` : '';
  if (it.event === 'effect') return `${effectText(it.effect)} for ${it.time?.text ?? 'ever'}x${it.roundsEach}${save}`;
  if (it.event === 'deed') return it.name + save;
  if (it.event !== 'damage') return `${it.event} ${it.dice.text}${save}`;
  return [it.damage.base, ...it.damage.extra].map(({ dice, type }) => `${dice.text} ${type}`).join(' + ') + save;
}

test.each<[string, string, Partial<CreatureAction>]>([
  [
    'fireball (7d6 fire, Reflex DC 17 half, 2/day)',
    '7d6 fire [Reflex DC 17 half]',
    { area: true, uses: 2, helps: false },
  ],
  ['blast (30-ft. cone; DC 17, Reflex half; 7d6 fire damage) twice a day', '7d6 fire [Reflex DC 17 half]', { uses: 2 }],
  ['magic missile (4d4+4 force, at will)', '4d4+4 force', { area: false, uses: undefined }],
  ['ray (ranged touch +5, 4d6 fire)', '4d6 fire', { roll: { bonus: 5, touch: true, ranged: true } }],
  ['gore (attack +9, 2d6+4)', '2d6+4 weapon', { roll: { bonus: 9, touch: false, ranged: false } }],
  ['channel energy (heal 4d6, area, 5/day)', 'heal 4d6', { helps: true, area: true }],
  ['inflict (touch +6, 2d8+5 negative, Will DC 15 half)', 'negative 2d8+5 [Will DC 15 half]', { area: false }],
  [
    'hold person (paralyzed 7 rounds, Will DC 16 negates)',
    'paralyzed: paralyzed, mind-affecting for 7x1 [Will DC 16 negates]',
    { helps: false },
  ],
  ['rage (self, rage 18 rounds, free, 1/day)', 'rage for 18x1', { self: true, helps: true, takes: 'free' }],
  ['haste (7 rounds, 5 targets)', 'haste for 7x1', { helps: true, targets: 5 }],
  [
    'chant (attack +1 morale, damage +1 morale, 2 minutes)',
    'chant: attack +1 morale, damage +1 morale for 2x10',
    { helps: true },
  ],
  ['hex (hex: Will -2, AC -1 for 1 hour, Will DC 15)', 'hex: will -2, ac -1 for 1x600 [Will DC 15]', { helps: false }],
  ['burst (1d8 sonic plus stunned 1 round, Fort DC 15 negates)', '1d8 sonic; stunned for 1x1 [Fort DC 15 negates]', {}],
  [
    'smite (5d8 holy plus blinded 1 round, Will DC 15 half)',
    '5d8 spell [Will DC 15 half]; blinded for 1x1 [Will DC 15 half]',
    {},
  ],
  ['strike (4d6 fire plus 4d6 divine, Reflex half DC 18)', '4d6 fire + 4d6 spell [Reflex DC 18 half]', {}],
  ['enervation (ray +7, 1d4 negative levels)', 'negative level 1d4', {}],
  ['false life (self, temp 1d10+7)', 'temp 1d10+7', {}],
  ['rend (1d6+7, after 2 claws hit)', '1d6+7 weapon', { trigger: expect.any(Function), takes: 'free' }],
])('%s', (text, does, terms) => {
  const action = parseAction(text);
  expect(action.consequences.map(brief).join('; ')).toBe(does);
  expect(action).toMatchObject(terms);
});

test.each([
  ['every 1d4 rounds', 1, 4],
  ['usable once every 2 minutes', 20, 20],
  ['1/hour', 600, 600],
])('"%s" is a recharge', (part, min, max) => {
  expect(parseAction(`breath (2d6 fire, ${part})`).recharge).toMatchObject({ min, max });
});

test.each([
  ['blast (7d6 fier)', 'Did you mean "fire"?'],
  ['blast (7d6 fire, Reflx DC 17 half)', 'Did you mean "reflex"?'],
  ['blast (7d6 fire, DC 17)', 'the kind of save'],
  ['blast (7d6 fire, Reflex half)', 'a DC'],
  ['blast (7d6 fire, 2/day, 3/day)', 'only one'],
  ['blast (7d6 fire, 2/week)', '"2/week"'],
  ['blast (7d6 fire, 3 rounds)', '"3 rounds"'],
  ['blast 2/day (7d6 fire)', 'a name and its parts'],
  ['blast (7d6 fire, heal 3)', 'does both'],
  ['hold (paralized 3 rounds)', 'Did you mean "paralyzed"?'],
  ['tongues (1/day)', 'something that it does'],
  ['tongues', 'a name and its parts'],
  ['Zap (2 cold)', 'twice'],
])('"%s" is named, and the other actions stand', (text, message) => {
  const remarks: Problem[] = [];
  expect(parseActions(`zap (1 fire); ${text}; mend (heal 1)`, remarks).map(({ name }) => name)).toEqual([
    'zap',
    'mend',
  ]);
  expect(remarks).toMatchObject([{ kind: 'reminder', message: expect.stringContaining(message) }]);
});

test('a comma or a line break also parts actions', () => {
  expect(parseActions('zap (1 fire), mend (heal 1)\nhex (shaken 1 round)', [])).toHaveLength(3);
});

test.each([
  ['1d6 negative plus 1d6 Con drain, Fort DC 17 negates', 'con drain 1d6 [Fort DC 17 negates]'],
  ['1d6 plus 2 negative levels and 1d4 bleed', 'negative level 2; bleed 1d4'],
  ['1d6 plus bleed 2 plus 1 Con (DC 14 Fortitude negates)', 'bleed 2; con damage 1 [Fort DC 14 negates]'],
  ['1d6/19-20 plus paralysis [1d4+1 rounds, Fort DC 13]', 'paralyzed for 1d4+1x1 [Fort DC 13]'],
  ['1d6 plus blinded permanently, Will DC 9 negates and grab', 'blinded for everx1 [Will DC 9 negates]; grab'],
  ['1d6 plus 2d6 fire, Reflex DC 15 half', '2d6 fire [Reflex DC 15 half]'],
  ['1d6+1d4 Con', 'con damage 1d4'],
  ['1d4 Con drain', 'con drain 1d4'],
  ['1d6 plus poison (Fort DC 15, 1d2 Con) and paralysis', ''],
])('the riders of (%s)', (bracket, expected) => {
  expect(parseAttacks(`bite +6 (${bracket})`)[0]?.[0]?.riders?.map(brief).join('; ') ?? '').toBe(expected);
});

/** The text with one letter dropped, doubled or changed, or two swapped, or a stray word put in, after its first bracket. */
function slipsOf(text: string): string[] {
  return Array.from(text, (letter, at) => {
    const [before, after] = [text.slice(0, at), text.slice(at + 1)];
    if (at <= text.indexOf('(')) return [];
    if (letter === ' ') return [`${before} zorp ${after}`];
    if (!/[a-z]/i.test(letter) || /\d/.test(after.charAt(0))) return [];
    const swapped = /^[a-z]/i.test(after) ? [before + after[0] + letter + after.slice(1)] : [];
    return [before + after, before + letter + letter + after, `${before}q${after}`, ...swapped];
  }).flat();
}

/** The slips that change what is read, with no word about it. */
function silentSlips(text: string, read: (text: string, remarks: Problem[]) => unknown): string[] {
  const clean = JSON.stringify(read(text, []));
  return slipsOf(text).filter((slip) => {
    const remarks: Problem[] = [];
    const result = attempt(() => read(slip, remarks));
    return result.ok && remarks.length === 0 && JSON.stringify(result.value) !== clean;
  });
}

test.each([
  'fireball (7d6 fire, Reflex DC 17 half, 2/day)',
  'breath (6d10 cold, area, every 1d4 rounds)',
  'inflict (ranged touch +6, 2d8+5 negative, Will DC 15 negates, swift)',
  'cure (heal 3d8+7, 5 targets)',
  'rage (self, rage 18 rounds, free)',
])('a slip in %s is read through, or named', (text) => {
  const read = (text: string, remarks: Problem[]) =>
    parseActions(text, remarks).map((action) => ({
      ...action,
      text: '',
      consequences: action.consequences.map(brief),
    }));
  expect(silentSlips(text, read)).toEqual([]);
});

test.each([
  'touch +6 (1d6 negative plus 1d6 Con drain, Fort DC 17 negates)',
  'claw +3 (1d6 plus paralyzed 1d4 rounds, Will DC 13 negates)',
  'slam +4 (1d4 plus 2 negative levels and 1d6 bleed)',
  'sap +4 (1d6 nonlethal plus 2d6 sneak attack)',
])('a slip in %s is read through, or named', (text) => {
  const read = (text: string, remarks: Problem[]) =>
    parseAttacks(text, 'Attack', remarks)
      .flat()
      .map((weapon) => ({ ...weapon, leftOut: [], riders: weapon.riders?.map(brief) }));
  expect(silentSlips(text, read)).toEqual([]);
});

import { adventure, orThrow } from '@woundbook/engine';
import { expect, test } from 'vitest';
import type { Form } from '../form/address.ts';
import { answerAdventure } from './answer.ts';
import { ADVENTURE } from './fields.ts';
import { take, writeFixes } from './fixes.ts';

const ask = (changes: Form) => answerAdventure({ ...ADVENTURE.example, ...changes });

const block = (name: string) =>
  `${name} CR 1\nAC 12\nhp 9 (2d8)\nFort +1, Ref +1, Will +1\nMelee bite +2 (1d4)\nStr 9, Dex 9, Con 10\n\n`;

function encountersOf(chapter: string, without = '') {
  const { encounters } = orThrow(adventure(ask({ chapter, without }).answer!.value.fight, { fights: 1, fixes: false }));
  return encounters.map(({ encounter, foes, problem }) => [
    encounter,
    problem ?? foes.map((it) => `${it.count} ${it.name}`).join(', '),
  ]);
}

test('a heading gathers the blocks under it, and one with no heading fights alone', () => {
  expect(encountersOf(`${block('Wolf')}## Encounter 2: The ford\n${block('Eel')}${block('Wolf')}`)).toEqual([
    ['Wolf', '1 Wolf'],
    ['The ford', '1 Eel, 1 Wolf (2)'],
  ]);
});

test('a foe that cannot be read stops its own encounter, until it is left out', () => {
  const chapter = `A1. Ford (CR 1)\n${block('Eel')}A2. Crypt (CR 3)\nEels (2)\nhp 9 each\nGhoul\nhp 13 (see page 40)`;
  const ford = ['A1. Ford', '1 Eel'];

  expect(encountersOf(chapter)).toEqual([ford]);
  expect(ask({ chapter }).answer!.headline).toMatch(/1 encounter, and 1 that cannot be read$/);
  expect(encountersOf(chapter, 'Ghoul')).toEqual([ford, ['A2. Crypt', '2 Eels']]);
});

test('a table keeps its own Encounter column', () => {
  const table = 'Name,Encounter,Count,HD,Con,AC,Ref,Will,Attack\nRat,Cellar,3,1d8,10,12,1,1,bite +1 (1d3)';

  expect(encountersOf(table)).toEqual([['Cellar', '3 Rat']]);
});

test('a fix to one of two wolves outlasts an edit, and waits through another rule set or other numbers', () => {
  const chapter = `Encounter: A\n${block('Wolf')}Encounter: B\n${block('Wolf')}`;
  const { entries } = ask({ chapter }).answer!.value;
  const changes = [{ row: 0, name: entries.at(-1)!.name, set: { maxVigor: 3 }, edits: [] }];
  const fixes = writeFixes([take(changes, 'wv', entries)]);
  const lastOf = (changes: Form) => ask({ chapter, fixes, rules: 'wv', ...changes }).answer!.value.entries.at(-1)!;

  expect(lastOf({ chapter: `Encounter: New\n${block('Eel')}${chapter}\n` }).maxVigor).toBe(3);
  expect(lastOf({ rules: 'war' }).maxVigor).not.toBe(3);
  expect(lastOf({ chapter: chapter.replaceAll('hp 9', 'hp 12') }).maxVigor).not.toBe(3);
});

test.each<[Form, string]>([
  [{ party: '' }, 'party'],
  [{ chapter: 'Encounter: Empty room' }, 'chapter'],
  [{ fixes: '[{"encoun' }, 'fixes'],
])('%j is a problem with %s alone', (changes, key) => {
  expect(Object.keys(ask(changes).problems)).toEqual([key]);
});

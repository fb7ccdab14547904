import { adventure, orThrow } from '@woundbook/engine';
import { expect, test } from 'vitest';
import type { Form } from '../form/address.ts';
import { answerAdventure } from './answer.ts';
import { ADVENTURE } from './fields.ts';

const ask = (changes: Form) => answerAdventure({ ...ADVENTURE.example, ...changes });

const block = (name: string) =>
  `${name} CR 1\nAC 12\nhp 9 (2d8)\nFort +1, Ref +1, Will +1\nMelee bite +2 (1d4)\nStr 9, Dex 9, Con 10\n\n`;

function encountersOf(chapter: string) {
  const { encounters } = orThrow(adventure(ask({ chapter }).answer!.value.fight, { fights: 1, fixes: false }));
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

test('a table keeps its own Encounter column', () => {
  const table = 'Name,Encounter,Count,HD,Con,AC,Ref,Will,Attack\nRat,Cellar,3,1d8,10,12,1,1,bite +1 (1d3)';

  expect(encountersOf(table)).toEqual([['Cellar', '3 Rat']]);
});

test.each<[Form, string]>([
  [{ party: '' }, 'party'],
  [{ chapter: 'Encounter: Empty room' }, 'chapter'],
  [{ chapter: `Encounter: A\n${block('Eel')}Encounter: a\n${block('Rat')}` }, 'chapter'],
  [{ fixes: '[{"encoun' }, 'fixes'],
])('%j is a problem with %s alone', (changes, key) => {
  expect(Object.keys(ask(changes).problems)).toEqual([key]);
});

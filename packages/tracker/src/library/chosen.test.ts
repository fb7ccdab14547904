import { convert, orThrow } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { stoppedEncounters, withEdits } from './chosen.ts';

const CHAPTER = orThrow(
  convert(`Encounter 1
Rat CR 1\nAC 12\nhp 9 (2d8)\nStr 9, Dex 9, Con 10
Encounter 2
Rats (3)\nhp 9 each
Ghoul\nhp 13 (see page 40)`),
);

test("the second chapter's Encounter 1 is not the first's", () => {
  const found = withEdits(CHAPTER, new Map(), ['Party', '', 'Encounter 1']);
  expect(found.map(({ entry }) => entry.encounter)).toEqual(['Encounter 1 (2)', 'Encounter 2', 'Encounter 2']);
});

test('a foe that cannot be read stops its own encounter, until it is left out', () => {
  expect([...stoppedEncounters(withEdits(CHAPTER, new Map(), []))]).toEqual(['Encounter 2']);
  expect([...stoppedEncounters(withEdits(CHAPTER, new Map([['Ghoul', { leftOut: true }]]), []))]).toEqual([]);
});

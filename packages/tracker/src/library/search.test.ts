import { expect, test } from 'vitest';
import { searchOf } from './search.ts';

const search = searchOf(
  (
    [
      ['Hobgoblin', '1/2', 'humanoid (goblinoid)'],
      ['Goblin', '1/3', 'humanoid (goblinoid)'],
      ['Bugbear', 2, 'humanoid (goblinoid)'],
      ['Dragon, Young Red', 10, 'dragon (fire)'],
      ["Will-o'-Wisp", 6, 'aberration (air)'],
      ['Spéctre', 7, 'undead'],
      ['Guard 3', '', ''],
    ] as const
  ).map(([name, cr, type]) => ({ id: name, entry: { name, cr: String(cr), type }, text: '' })),
);

test.each([
  ['gob', ['Goblin', 'Bugbear', 'Hobgoblin']],
  ['red dragon', ['Dragon, Young Red']],
  ['will o wisp', ["Will-o'-Wisp"]],
  ['SPECTRE', ['Spéctre']],
  ['undead', ['Spéctre']],
  ['undead cr', ['Spéctre']],
  ['goblins', ['Goblin', 'Bugbear', 'Hobgoblin']],
  ['CR 1/2', ['Hobgoblin']],
  ['cr½', ['Hobgoblin']],
  ['2', ['Bugbear']],
  ['cr 6–7', ['Spéctre', "Will-o'-Wisp"]],
  ['humanoid, 1/2 to 2', ['Bugbear', 'Hobgoblin']],
  ['7+', ['Dragon, Young Red', 'Spéctre']],
  ['guard 3', ['Guard 3']],
  ['undead 3', []],
])('"%s" finds %j', (query, names) => {
  expect(search(query).map(({ id }) => id)).toEqual(names);
});

test('an empty search lists everyone by name', () => {
  expect(
    search(' ')
      .map(({ id }) => id[0])
      .join(''),
  ).toBe('BDGGHSW');
});

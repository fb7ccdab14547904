import { expect, test } from 'vitest';
import { renameInLog } from './renaming.ts';

const HEADER = ['Target', 'Event', 'Amount', 'Details', 'Source', 'Notes'];

test('the log follows a new name wherever it names the creature, and nowhere else', () => {
  const log = [
    HEADER,
    ['Ashen Hound', '', 1, '', '', ''],
    ['Bryn, ash', '', 5, 'fire', 'Ash: ash staff', 'Ash'],
    ['Bryn', 'initiative', '', 'after Ash', '', ''],
    ['Bryn', 'effect', '', 'Ash', '', ''],
  ];
  expect(renameInLog(log, ['Ash'], ['$& Rowan'])).toEqual([
    {
      table: 'log',
      at: 2,
      count: 2,
      rows: [
        ['Bryn, $& Rowan', '', 5, 'fire', '$& Rowan: ash staff', 'Ash'],
        ['Bryn', 'initiative', '', 'after $& Rowan', '', ''],
      ],
    },
  ]);
});

test('a goblin that becomes three keeps its wounds as the first', () => {
  const [splice] = renameInLog([HEADER, ['Goblin', '', 3]], ['Goblin'], ['Goblin 1', 'Goblin 2', 'Goblin 3']);
  expect(splice?.rows).toEqual([['Goblin 1', '', 3]]);
});

test('a name with a comma is followed in a list', () => {
  const [splice] = renameInLog([HEADER, ['Ash, Bear, Brown', '', 3]], ['Bear, Brown'], ['Bruin']);
  expect(splice?.rows).toEqual([['Ash, Bruin', '', 3]]);
});

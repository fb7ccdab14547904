import { expect, test } from 'vitest';
import { orThrow, track } from '../index.ts';

/** Each creature is `Name/Side/Encounter`. */
function partyIn(...written: string[]): string[] {
  const roster = written.map((text) => {
    const [name = '', side, encounter] = text.split('/');
    return { name, side, encounter, hitDice: '1d8', con: 10 };
  });
  return orThrow(track({ roster })).creatures.flatMap(({ name, inParty }) => (inParty ? name : []));
}

test.each(['Party', 'the party', 'PCs', 'players', 'HEROES'])('those whose Side is %s are the party', (side) => {
  expect(partyIn('Orc/Orcs', 'Mule', `Ash/${side}`, `Guide/${side}/Ford`)).toEqual(['Ash', 'Guide']);
});

test('[common.encounters/party] where no Side says so, the party is those with neither a Side nor an Encounter', () => {
  expect(partyIn('Orc/Orcs', 'Troll//Bridge', 'Ash', 'Bryn')).toEqual(['Ash', 'Bryn']);
});

test('failing that, it is the first side without an Encounter', () => {
  expect(partyIn('Troll/Foes/Bridge', 'Ash/Company', 'Orc/Orcs', 'Bryn/company')).toEqual(['Ash', 'Bryn']);
});

test('a roster of encounters alone has no party', () => {
  expect(partyIn('Troll//Bridge', 'Orc/Orcs/Camp')).toEqual([]);
});

test('a row for Party reaches the party, whatever its side is called', () => {
  const roster = [
    { name: 'Ash', side: 'Heroes', hitDice: '1d8', con: 10 },
    { name: 'Troll', hitDice: '1d8', con: 10 },
  ];
  const { creatures } = orThrow(track({ roster, log: [{ target: 'Party', event: 'effect', details: 'bless' }] }));
  expect(creatures.map(({ side, effects }) => [side, effects.length])).toEqual([
    ['Heroes', 1],
    ['Others', 0],
  ]);
});

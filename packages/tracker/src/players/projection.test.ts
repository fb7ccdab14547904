import { orThrow, track, type LogEntry, type RosterEntry } from '@woundbook/engine';
import { expect, test } from 'vitest';
import { playersView } from './projection.ts';

const ASH = { name: 'Ash', hitDice: '3d10', con: 14 };
const OGRE = { name: 'Ogre', encounter: 'The secret door', hitDice: '4d8+8', hp: 30, con: 15, ac: 17 };
const JOINS = { target: 'Ogre', event: 'join' } as const;

const viewOf = (log: LogEntry[], roster: RosterEntry[] = [ASH, OGRE], rules: 'wv' | 'war' = 'wv') =>
  playersView(orThrow(track({ rules, roster, log })));

test('the party has its pools, and anyone away is not there', () => {
  expect(viewOf([{ target: 'Ash', amount: 5 }]).creatures).toMatchObject([
    { name: 'Ash', pools: { vigor: 11, maxVigor: 16, wounds: 28 } },
  ]);
});

test('a foe who has just come in looks unhurt', () => {
  expect(viewOf([JOINS]).creatures[1]).toEqual({ name: 'Ogre', look: 'unhurt', conditions: [] });
});

test.each([
  [10, 'grazed'],
  [11, 'winded'],
  [23, 'hurt'],
  [37, 'wounded'],
  [52, 'dead'],
])('after %i damage a foe with 22 vigor and 30 wounds looks %s', (amount, look) => {
  expect(viewOf([JOINS, { target: 'Ogre', amount }]).creatures[1]?.look).toBe(look);
});

test.each(['wv', 'war'] as const)('under %s nothing of a foe is sent but its name, turn and words', (rules) => {
  const log: LogEntry[] = [
    JOINS,
    { target: 'Ogre', event: 'initiative', amount: 19 },
    { target: 'Ash', event: 'initiative', amount: 4 },
    { target: 'Ogre', event: 'turn' },
    { target: 'Ogre', event: 'temp', amount: 2, source: 'a secret amulet' },
    { target: 'Ogre', amount: 12, dice: '1d8', details: 'crit' },
  ];
  const view = viewOf(log, [ASH, OGRE], rules);
  expect(view).toMatchObject({ round: 1, creatures: [{ name: 'Ogre', turn: 'now' }, { name: 'Ash' }] });
  expect(JSON.stringify(view.creatures[0])).not.toMatch(/\d/);
  expect(JSON.stringify(view)).not.toContain('secret');
});

test('where no side is plainly the party, nobody has numbers', () => {
  const roster = [
    { ...OGRE, encounter: '', side: 'Raiders' },
    { ...ASH, side: 'The Company' },
  ];
  expect(JSON.stringify(viewOf([], roster))).not.toMatch(/\d/);
});

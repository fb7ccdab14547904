import { expect, test } from 'vitest';
import { attack, explainPools, orThrow, type RosterEntry } from '../index.ts';

const ASH = { name: 'Ash', hitDice: '5d10+10', hp: 37, con: 14, ac: 10 };

test.each<['wv' | 'war', RosterEntry, string, string]>([
  ['wv', ASH, 'wv.vigor', '27 of its 37 hit points are from its dice, and become vigor'],
  ['wv', ASH, 'wv.wounded', '41 damage takes it to its threshold of 14'],
  ['wv', { ...ASH, feats: 'Toughness' }, 'wv.toughness', 'Toughness adds 5 wound points'],
  ['wv', { ...ASH, hitDice: '1/2 d8', hp: 2 }, 'wv.vigor', 'a creature with less than one Hit Die has no vigor'],
  ['war', { ...ASH, size: 'Huge' }, 'war.wound-points', 'Con 14 at Huge size gives 56 wound points'],
  ['war', { ...ASH, con: '-' }, 'war.no-constitution', 'without Con, its Hit Dice give 50 wound points'],
])('under %s, %j cites %s', (rules, entry, rule, text) => {
  expect(orThrow(explainPools({ rules, roster: [entry] }))).toContainEqual({ rule, text, changes: [] });
});

test.each(['wv', 'war'] as const)('under %s, a 20 against the immune says why it stays a plain hit', (rules) => {
  const roster = [{ ...ASH, immune: 'critical hits' }];
  const swung = orThrow(attack({ rules, roster }, { target: 'Ash', weapon: 'axe +5 (1d8/x3)', rolls: [20, 6] }));

  expect(swung.done && swung.steps.map(({ rule }) => rule)).toEqual([
    'common.attack',
    'common.defences',
    'common.attack',
  ]);
});

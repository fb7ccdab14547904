import { adventure, simulate } from '@woundbook/engine';
import { logRows, newBook, rosterRows, SAMPLES, valueOf } from '@woundbook/workbook';
import { expect, test } from 'vitest';
import { openBook } from '../session/campaign.ts';
import { fighters, fightFromNow, freshFights, openingOf } from './fights.ts';

test('from now, a character who is already dead is no part of the risk', () => {
  const hero = { side: 'Party', hitDice: '20d10', con: 30, ac: 40, attack: 'axe +30 (4d12+40)' };
  const rat = { name: 'Rat', encounter: 'Cellar', hitDice: '1d4', con: 10, ac: 10, attack: 'bite +0 (1d2)' };
  const book = newBook('wv');
  const roster = rosterRows(book.roster[0]!, [{ ...hero, name: 'Ash' }, { ...hero, name: 'Bryn' }, rat]);
  const log = logRows(book.log[0]!, [{ target: 'Bryn', amount: 999 }]);
  const campaign = openBook({ ...book, roster: [...book.roster, ...roster], log: [...book.log, ...log] });
  const { sides, creatures } = valueOf(simulate(fightFromNow(campaign, 'Cellar'), { fights: 200, seed: 1 }));
  expect(creatures.map(({ name }) => name)).toEqual(['Ash', 'Rat']);
  expect(sides[0]).toMatchObject({ side: 'Party', wins: 1, anyDead: 0 });
});

test('an encounter that is still to come is as dangerous as the adventure report says', () => {
  const campaign = openBook(newBook('wv', { roster: SAMPLES.wv.roster }));
  const encounter = 'Drowned shrine';
  const [report] = valueOf(adventure(campaign.book, { encounters: [encounter], fights: 100, fixes: false })).encounters;
  const options = { ...openingOf(fighters(campaign.creatures, encounter), encounter, false), fights: 100 };
  for (const fight of [freshFights(campaign, encounter)[0]!, fightFromNow(campaign, encounter)]) {
    const { rounds, sides } = valueOf(simulate(fight, options));
    expect(report).toMatchObject({ figures: { rounds, risk: sides[0]!.risk } });
  }
});

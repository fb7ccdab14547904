import type { RosterEntry } from '@woundbook/engine';

/** 27 vigor or 37 hit points, and 28 wounds. */
export const ASH: RosterEntry = {
  name: 'Ash',
  hitDice: '5d10+10',
  hp: 37,
  con: 14,
  ac: 18,
  touch: 12,
  flatFooted: 16,
  fort: 6,
};

export const BRAMBLE: RosterEntry = { name: 'Bramble', hitDice: '4d8+4', hp: 24, con: 12, ac: 13, flatFooted: 11 };

export const BANDIT: RosterEntry = {
  name: 'Bandit',
  hitDice: '3d10+3',
  hp: 20,
  con: 12,
  ac: 15,
  attack: 'longsword +6 (1d8+3/19-20)',
};

export const BARROW_GUARD: RosterEntry = {
  name: 'Barrow guard',
  type: 'undead',
  hitDice: '4d8',
  hp: 18,
  con: '-',
  int: '-',
  cha: 10,
};

export const GRUSKA: RosterEntry = {
  name: 'Gruska',
  race: 'half-orc',
  hitDice: '9d12+27',
  hp: 90,
  str: 18,
  con: 16,
  baseAttack: 9,
  attack: 'greataxe +13 (1d12+6/x3)',
};

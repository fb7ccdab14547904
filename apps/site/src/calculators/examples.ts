import type { RosterEntry } from '@woundbook/engine';

/** 30 vigor and 28 wounds. */
export const MAREN: RosterEntry = {
  name: 'Maren',
  hitDice: '5d10+10',
  hp: 40,
  con: 14,
  ac: 18,
  touch: 12,
  flatFooted: 16,
  init: 2,
  attack: 'greatsword +10 (2d6+8/19-20)',
};

export const TAM: RosterEntry = {
  name: 'Tam',
  hitDice: '4d8+4',
  hp: 25,
  con: 12,
  ac: 17,
  touch: 14,
  flatFooted: 13,
  init: 4,
  attack: 'rapier +7 (1d6+2/18-20 plus 2d6)',
};

export const OGRE: RosterEntry = {
  name: 'Crag Ogre',
  size: 'Large',
  hitDice: '6d8+18',
  hp: 45,
  con: 16,
  ac: 16,
  touch: 8,
  flatFooted: 16,
  init: -1,
  attack: 'greataxe +9 (2d6+6/x3)',
};

export const RAIDER: RosterEntry = {
  name: 'Raider',
  hitDice: '2d10+2',
  hp: 13,
  con: 12,
  ac: 14,
  touch: 11,
  flatFooted: 13,
  init: 1,
  attack: 'spear +4 (1d8+2/x3)',
};

export const STAT_BLOCKS = `Crag Ogre CR 4
CE Large humanoid (giant)
Init -1
AC 16, touch 8, flat-footed 16
hp 45 (6d8+18)
Fort +8, Ref +1, Will +3
Melee greataxe +9 (2d6+6/x3)
Str 19, Dex 8, Con 16, Int 6, Wis 10, Cha 7

Barrow Sentinel CR 3
LE Medium undead
Init +2
AC 17, touch 12, flat-footed 15
hp 26 (4d8+8)
Fort +3, Ref +3, Will +5
DR 5/bludgeoning; Immune cold
Melee longsword +6 (1d8+3/19-20)
Str 16, Dex 14, Con —, Int 10, Wis 12, Cha 15`;

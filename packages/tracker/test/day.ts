import type { RosterEntry, RuleSetId } from '@woundbook/engine';
import { newBook } from '@woundbook/workbook';
import { withRows } from './fixture.ts';

// prettier-ignore
const ROSTER: readonly RosterEntry[] = [
  {
    name: 'Hild', class: 'barbarian 7', hitDice: '7d12+21', hp: 72, con: 16, ac: 19, touch: 12, flatFooted: 17, init: 2,
    fort: 8, ref: 4, will: 3, attack: '+1 greataxe +13/+8 (1d12+7/x3)', actions: 'rage (self, rage 18 rounds, free, 1/day)',
  },
  {
    name: 'Osric', class: 'cleric 7', hitDice: '7d8+14', hp: 52, con: 14, ac: 20, touch: 10, flatFooted: 20, init: 0,
    fort: 7, ref: 2, will: 9, attack: '+1 mace +8 (1d8+3)',
    actions: 'channel energy (heal 4d6, area, 5/day); cure serious wounds (heal 3d8+7, 2/day); hold person (paralyzed 7 rounds, Will DC 16 negates, 1/day)',
  },
  {
    name: 'Wren', class: 'wizard 7', hitDice: '7d6+7', hp: 34, con: 12, ac: 16, touch: 12, flatFooted: 14, init: 6,
    fort: 3, ref: 4, will: 6,
    actions: 'fireball (7d6 fire, Reflex DC 17 half, 2/day); magic missile (4d4+4 force, 3/day); scorching ray (ranged touch +5, 4d6 fire, 2/day)',
  },
  {
    name: 'Tamsin', class: 'rogue 7', hitDice: '7d8+7', hp: 42, con: 12, ac: 19, touch: 15, flatFooted: 14, init: 5,
    fort: 3, ref: 10, will: 3, traits: 'evasion', attack: '+1 rapier +11 (1d6+2/18-20 plus 4d6 sneak attack)',
  },
  {
    name: 'Bog Troll', encounter: 'The ford', size: 'Large', type: 'humanoid', hitDice: '6d8+30', hp: 57, con: 20, ac: 16, touch: 10,
    flatFooted: 15, init: 1, fort: 10, ref: 3, will: 2, regeneration: '5 (acid or fire)', attack: 'bite +9 (1d8+5), 2 claws +9 (1d6+5)',
  },
  {
    name: 'Mudling', encounter: 'The ford', count: 3, size: 'Small', type: 'humanoid', hitDice: '2d8+2', hp: 11, con: 12, ac: 15, touch: 13,
    flatFooted: 13, init: 2, fort: 1, ref: 5, will: 1, attack: 'spear +3 (1d6+1/x3)',
  },
  {
    name: 'Barrow Shade', encounter: 'The barrow', type: 'undead', hitDice: '5d8+15', hp: 37, con: '-', cha: 16, int: 12, ac: 16, touch: 16,
    flatFooted: 13, init: 3, fort: 4, ref: 4, will: 6, traits: 'incorporeal', attack: 'touch +6 (1d6 negative plus 1d6 Con drain, Fort DC 16 negates)',
  },
  {
    name: 'Ember Drake', encounter: 'The kiln', size: 'Large', type: 'dragon', hitDice: '9d12+27', hp: 85, con: 17, ac: 20, touch: 11,
    flatFooted: 18, init: 2, fort: 9, ref: 8, will: 7, immune: 'fire', attack: 'bite +13 (2d6+5), tail +8 (1d8+2)',
    actions: 'breath weapon (6d8 fire, Reflex DC 17 half, every 1d4 rounds)',
  },
];

/** A 7th-level party, and three encounters: one that regenerates, one that is incorporeal and one that breathes fire. */
export const day = (rules: RuleSetId) => withRows(newBook(rules), ROSTER);

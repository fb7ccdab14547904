import { expect } from 'vitest';
import type { Range } from '../src/input/cell.ts';
import { readCreature } from '../src/roster/row.ts';
import { readMonsters } from '../src/statblock/index.ts';

/** Whatever is converted, a roster reads without a word of complaint. */
export function read(source: string | Range) {
  const creatures = [...readMonsters(source)];
  for (const { entry } of creatures) expect(readCreature(entry)).toMatchObject({ remarks: [], unread: [] });
  return creatures;
}
export const entry = (source: string | Range) => read(source)[0]?.entry;

export function block({
  type = 'magical beast',
  hp = '68 (8d10+24)',
  defence = '',
  offence = '',
  after = '',
  grapple = '',
  cmd = '',
}): string {
  return `Kiln Beast CR 6
NE Medium ${type}
Init +2; Senses scent
AC 19, touch 11, flat-footed 17 (+1 Dex, +8 natural)
hp ${hp}
Fort +9 (+11 vs. poison), Ref +0, Will –1
${defence}
Speed 30 ft.
${offence}
Str 18, Dex 14, Con 16, Int 12, Wis 14, Cha 15
Base Atk +5; CMB +9${grapple}; CMD 21${cmd}
${after}`;
}

export function older({ attack = 'Bite +14 melee (2d6+6)', specials = '—', qualities = 'Scent', after = '' }): string {
  return `Ash Strider\n\tLarge Magical Beast\nHit Dice:\t10d10+30 (85 hp)\nInitiative:\t+1\nArmor Class:\t18, touch 10, flat-footed 17
Base Attack/Grapple:\t+10/+19\nFull Attack:\t${attack}\nSpecial Attacks:\t${specials}\nSpecial Qualities:\t${qualities}
Saves:\tFort +10, Ref +8, Will +4\nAbilities:\tStr 20, Dex 12, Con 16, Int 4, Wis 12, Cha 8\nChallenge Rating:\t½\n${after}`;
}

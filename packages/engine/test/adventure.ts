import type { RosterEntry } from '../src/index.ts';

function creature(
  name: string,
  [ac, touch, flatFooted]: number[],
  [fort, ref, will]: number[],
  rest: Partial<RosterEntry>,
): RosterEntry {
  return { name, ac, touch, flatFooted, fort, ref, will, ...rest };
}

/** Four characters of 7th level, with a healer and a caster. */
export const PARTY: readonly RosterEntry[] = [
  creature('Fighter', [22, 12, 21], [9, 4, 4], {
    class: 'fighter 7',
    hitDice: '7d10+21',
    con: 16,
    init: 1,
    armorBonus: 10,
    armorHp: 45,
    armorHardness: 10,
    attack: '+1 greatsword +14/+9 (2d6+10/19-20)',
  }),
  creature('Rogue', [20, 15, 15], [5, 11, 4], {
    class: 'rogue 7',
    hitDice: '7d8+14',
    con: 14,
    init: 5,
    traits: 'evasion',
    attack: '+1 rapier +12 (1d6+2/18-20 plus 4d6 sneak attack)',
  }),
  creature('Cleric', [21, 11, 21], [8, 3, 10], {
    class: 'cleric 7',
    hitDice: '7d8+14',
    con: 14,
    attack: '+1 heavy mace +9 (1d8+4)',
    actions:
      'cure serious wounds (heal 3d8+7, Will DC 17 half, 2/day); cure moderate wounds (heal 2d8+7, Will DC 16 half, 3/day); ' +
      'channel energy (heal 4d6, area, Will DC 15 half, 5/day); bless (bless 7 minutes, area, 1/day); ' +
      'hold person (paralyzed 7 rounds, Will DC 16 negates, 1/day)',
  }),
  creature('Wizard', [17, 13, 15], [4, 5, 7], {
    class: 'wizard 7',
    hitDice: '7d6+7',
    con: 12,
    init: 6,
    attack: 'light crossbow +5 (1d8/19-20)',
    actions:
      'fireball (7d6 fire, Reflex DC 18 half, 2/day); scorching ray (ranged touch +5, 8d6 fire, 2/day); ' +
      'magic missile (4d4+4 force, 4/day); haste (haste 7 rounds, area, 1/day)',
  }),
];

/** Between them, they have every kind of action, rider and trait. */
export const FOES: readonly RosterEntry[] = [
  creature('Goblin', [16, 13, 14], [3, 2, -1], {
    encounter: 'Goblins',
    count: 12,
    size: 'Small',
    hitDice: '1d10+1',
    con: 12,
    init: 6,
    attack: 'short sword +2 (1d4/19-20)',
  }),
  creature('Dragon', [21, 10, 20], [10, 8, 9], {
    encounter: 'Dragon',
    size: 'Large',
    hitDice: '9d12+27',
    con: 17,
    init: 1,
    immune: 'acid, paralysis, sleep',
    attack: 'bite +13 (2d6+7), 2 claws +13 (1d8+5), 2 wings +8 (1d6+2)',
    actions:
      'breath (6d6 acid, Reflex DC 17 half, every 1d4 rounds); dread (shaken 1d6 rounds, area, Will DC 15 negates, free, 1/day)',
  }),
  creature('Lich', [23, 14, 21], [6, 7, 12], {
    encounter: 'Lich',
    type: 'undead',
    hitDice: '11d6+55',
    con: '-',
    cha: 18,
    int: 22,
    init: 2,
    dr: '15/bludgeoning and magic',
    immune: 'cold, electricity, undead traits',
    attack: 'touch +5 (1d8+5 negative plus paralyzed permanently, Fort DC 19 negates)',
    actions:
      'cone of cold (11d6 cold, Reflex DC 21 half, 2/day); enervation (ranged touch +7, 1d4 negative levels, 1/day); ' +
      'inflict (touch +5, 3d8+11 negative, Will DC 19 half, 2/day); false life (self, temp 1d10+10, swift, 1/day)',
  }),
  creature('Wraith', [18, 18, 14], [5, 4, 6], {
    encounter: 'Wraiths',
    count: 4,
    type: 'undead',
    hitDice: '5d8+25',
    con: '-',
    cha: 21,
    int: 14,
    init: 7,
    traits: 'incorporeal',
    immune: 'undead traits',
    attack: 'touch +6 (1d6 negative plus 1d6 Con drain, Fort DC 17 negates)',
  }),
  creature('Ants', [20, 20, 18], [8, 7, 3], {
    encounter: 'Swarm',
    size: 'Fine',
    hitDice: '11d8',
    con: 12,
    int: '-',
    init: 2,
    traits: 'swarm',
    immune: 'mind-affecting',
    attack: 'swarm (3d6 plus nauseated 1 round, Fort DC 15 negates)',
  }),
  creature('Troll', [16, 11, 14], [11, 4, 3], {
    encounter: 'Warband',
    count: 2,
    size: 'Large',
    hitDice: '6d8+36',
    con: 23,
    init: 2,
    regeneration: '5 (acid or fire)',
    attack: 'bite +8 (1d8+5), 2 claws +8 (1d6+5)',
    actions: 'rend (1d6+7, after 2 claws hit)',
  }),
  creature('Reaver', [15, 11, 14], [7, 2, 2], {
    encounter: 'Warband',
    count: 2,
    hitDice: '5d12+10',
    con: 14,
    blockHp: 10,
    blockHardness: 5,
    attack: 'battleaxe +10 (1d8+5/x3 plus 2 bleed)',
    actions: 'rage (self, rage 3 rounds, free, 1/day)',
  }),
  creature('Adept', [13, 11, 12], [2, 2, 5], {
    encounter: 'Warband',
    hitDice: '4d6+4',
    con: 12,
    morale: 'yields when wounded',
    attack: 'sap +3 (1d6+1 nonlethal)',
    actions: 'cure (heal 1d8+4, 3/day); lull (asleep 1 minute, Will DC 14 negates, 2 targets, 1/day)',
  }),
];

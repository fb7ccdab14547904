import { describe, expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { readMonsters } from './index.ts';

const read = (source: string | Range) => [...readMonsters(source)];
const entries = (source: string | Range) => read(source).map(({ entry }) => entry);

const LINES = [
  'Fen Reaver CR 6',
  'XP 2,400',
  'Male marsh troll fighter 2',
  'CE Large humanoid (giant)',
  'Init +2; Senses scent; Perception +8',
  'DEFENSE',
  'AC 22, touch 11, flat-footed 20 (+6 armor, +2 Dex, +5 natural, –1 size)',
  'hp 86 (8 HD; 6d8+2d10+48); regeneration 5 (acid or fire)',
  'Fort +14, Ref +4, Will +3; +2 vs. spells and spell-like abilities',
  'Defensive Abilities bravery +1; DR 5/cold iron and good; Immune poison, undead traits; Resist cold 10, sonic 5; SR 12',
  'Weaknesses vulnerable to fire',
  'OFFENSE',
  'Speed 30 ft.',
  'Melee +1 speed glaive +13/+8 (2d8+8/19–20/×3 plus 1d6 acid) or bite +11 (1d8+5), 2 claws +11 (1d6+5)',
  'Ranged spear +7 (2d6+5/×3)',
  'Special Attacks swallow whole (2d6 acid damage, AC 17, 11 hp)',
  'STATISTICS',
  'Str 21, Dex 14, Con 23, Int 6, Wis 9, Cha 7',
  'Base Atk +6; CMB +12; CMD 24',
  'Feats Diehard, Power Attack, Shot on the Run, ToughnessB',
  'Skills Swim +9',
  'Gear breastplate, 12 gp',
];

const REAVER = {
  name: 'Fen Reaver',
  size: 'Large',
  type: 'humanoid (giant)',
  race: 'marsh troll',
  class: 'fighter 2',
  hitDice: '8 HD; 6d8+2d10+48',
  hp: 86,
  str: 21,
  con: 23,
  int: 6,
  cha: 7,
  baseAttack: 6,
  feats: 'Diehard, Power Attack, Shot on the Run, Toughness',
  ac: 22,
  touch: 11,
  flatFooted: 20,
  init: 2,
  fort: 14,
  attack:
    '+1 speed glaive +13/+8 (2d8+8/19-20/x3 plus 1d6 acid) or bite +11 (1d8+5), 2 claws +11 (1d6+5) or spear +7 ranged (2d6+5/x3)',
  dr: '5/cold iron and good',
  resist: 'cold 10, sonic 5',
  immune: 'poison, undead traits',
  vulnerable: 'vulnerable to fire',
  regeneration: '5 (acid or fire)',
  armorBonus: 6,
  armorHp: 60,
  armorHardness: 10,
  cr: 6,
  ref: 4,
  will: 3,
  leftOut: 'swallow whole (2d6 acid damage, AC 17, 11 hp)',
  dex: 14,
  wis: 9,
  sr: 12,
  cmb: 12,
  cmd: 24,
};

const BOOK = LINES.join('\n');
const wrap = (width: number) => BOOK.replace(new RegExp(`(.{${width},}?) `, 'g'), '$1\n');
const bold = (open: string, close: string) => LINES.map((line) => line.replace(/^\w+/, `${open}$&${close}`));

describe('the same creature however it was pasted', () => {
  const layouts: [string, string | Range][] = [
    ['as in the book', BOOK],
    ['down a column', LINES.map((line) => [line, 0, null])],
    [
      'split into cells at its semicolons',
      LINES.map((line) => line.split(';').map((cell) => cell.replace(/HD$/, 'HD;'))),
    ],
    ['with Windows line ends and blank lines', LINES.join('\r\n\r\n')],
    ['with spaces for line breaks', LINES.join(' ')],
    ['with nothing for line breaks', LINES.join('')],
    ['as Markdown', `## ${bold('**', '**').join('\n\n').replace('regeneration', '[regeneration](rules.html#regen)')}`],
    [
      'with a description after its name, and its CR further down',
      BOOK.replace(' CR 6', '\nThis hunched giant drips with\nblack water.\nSource Fen Folio pg. 12').replace(
        'DEFENSE',
        'CR 6\nDEFENSE',
      ),
    ],
    ['as HTML', `<p>${bold('<b>', '</b>').join('</p><p>').replaceAll('×', '&times;')}</p>`],
    [
      'among prose',
      `A CE Large giant waits (CR 9).\n${BOOK}\nSPECIAL ABILITIES\nReek (Ex) DR 9/- and Con 2 mean nothing here.`,
    ],
  ];
  test.each(layouts)('%s', (_, source) => {
    expect(entries(source)).toEqual([REAVER]);
  });

  test.each(Array.from({ length: 50 }, (_, at) => at + 18))('wrapped at %d characters', (width) => {
    expect(entries(wrap(width))).toEqual([REAVER]);
  });

  test('in capitals', () => {
    const [entry] = entries(BOOK.replace('ToughnessB', 'Toughness').toUpperCase());
    expect(JSON.stringify(entry).toLowerCase()).toBe(JSON.stringify(REAVER).toLowerCase());
  });
});

test('a block that is cut short borrows nothing from the next', () => {
  const [cut, whole] = entries(`${LINES.slice(0, 8).join('\n')}\n${BOOK}`);
  expect(cut).not.toHaveProperty('con');
  expect(whole).toEqual({ ...REAVER, name: 'Fen Reaver (2)' });
});

test('a name that ran on from the last block is flagged', () => {
  const [, second] = read(`${LINES.join(' ')} ${LINES.join(' ').replace('Fen', 'Bog')}`);
  expect(second?.entry.name).toBe('Bog Reaver');
  expect(second?.notes).toContain('Its name ran on from the text before it; check the name.');
});

test('the numbers of a raging barbarian are the raging ones, with a note', () => {
  const aside =
    'TACTICS\nBase Statistics When not raging: AC 24, touch 13, flat-footed 22; hp 70 (8d8+32); Str 17, Dex 14, Con 19.';
  const [raging, ...others] = read(BOOK.replace('STATISTICS', `${aside}\nSTATISTICS`));
  expect(others).toEqual([]);
  expect(raging?.entry).toEqual(REAVER);
  expect(raging?.notes.join()).toContain('printed while raging');
});

test('an adventure counts its creatures, and a later one of that name is numbered past them', () => {
  const counted = entries(`${BOOK.replace('Reaver', 'Reaver (3)').replace('hp 86', 'hp 86 each')}\n${BOOK}`);
  expect(counted).toEqual([
    { ...REAVER, count: 3 },
    { ...REAVER, name: 'Fen Reaver (4)' },
  ]);
});

test.each([
  ['hp 86', 'hp 120', 'Its 120 hit points disagree with 8 HD; 6d8+2d10+48, which averages 86', { hp: 120 }],
  [
    'spear +7 (2d6+5/×3)',
    'spear 2d6+5',
    'Could not read the attack "spear 2d6+5"',
    { attack: REAVER.attack.replace(/ or spear.*/, '') },
  ],
  ['1d6 acid', '1d6 woe', 'Could not read "plus 1d6 woe"', { attack: REAVER.attack.replace(' plus 1d6 acid', '') }],
  ['sonic 5', 'gloom 5', 'The resistance "gloom 5" cannot be applied', { resist: 'cold 10' }],
  ['(giant)', '(cold)', 'By its type, immune to cold.', { immune: 'poison, undead traits, cold' }],
  [
    'breastplate',
    '+2 mithral chain shirt',
    'usual ones for +2 mithral chain shirt',
    { armorHp: 60, armorHardness: 19 },
  ],
])('with %s changed to %s, a note says so', (from, to, note, changed) => {
  const [creature] = read(BOOK.replace(from, to));
  expect(creature?.notes.join('\n')).toContain(note);
  expect(creature?.entry).toMatchObject(changed);
});

test('a character builder prints scores before and after their bonuses, and attacks on lines of their own', () => {
  const block = `Ser Brannock\nMale human fighter (archer) 5\nLG Medium humanoid (human)\n----------\nDefense\n----------
    AC 11, touch 11, flat-footed 10\nhp 49 (5d10+15)\nSpd 20 ft.\nMelee Greatsword +11 (2d6+9/19-20/x2) or\n. . Unarmed Strike +9 (1d3+4/20/x2)
    Ranged Hammer, Light +6 (1d4+4/x2)\nStr 16/18, Dex 12, Con 14/16, Int 10, Wis 10, Cha 8\nFeats Cleave\nTraits Reactionary`;
  expect(entries(block)).toMatchObject([
    {
      name: 'Ser Brannock',
      class: 'fighter 5',
      con: 16,
      feats: 'Cleave',
      attack: 'Greatsword +11 (2d6+9/19-20/x2) or Unarmed Strike +9 (1d3+4/20/x2) or Hammer Light +6 ranged (1d4+4/x2)',
    },
  ]);
});

describe('3.5', () => {
  const TABLE = [
    ['Reef Crab'],
    ['', 'Reef Crab, Small', 'Reef Crab, Dead'],
    ['', 'Small Vermin', 'Large Undead'],
    ['Hit Dice:', '1/2 d8 (2 hp)', '4d12 (26 hp)'],
    ['Initiative:', '+0', '–1'],
    ['Armor Class:', '13 (+1 size, +2 natural), touch 11, flat-footed 13', '15 (+7 natural), touch 8, flat-footed 15'],
    ['Attack:', 'Claw +1 melee (1d4)', 'Claw +6 melee (1d8+4)'],
    ['Full Attack:', '2 claws +1 melee (1d4)', '2 claws +6 melee (1d8+4) and bite +1 melee (1d6)'],
    [
      'Special Qualities:',
      '—',
      'Aura of brine, DR 5/–, resistance to acid 5, cold 10, and fire 5, scent, fast healing 2',
    ],
    ['Abilities:', 'Str 10, Dex 10, Con 11, Int —, Wis 10, Cha 2', 'Str 18, Dex 8, Con Ø, Int —, Wis 10, Cha 1'],
  ];
  const CRABS = [
    {
      name: 'Reef Crab, Small',
      hitDice: '1/2 d8',
      hp: 2,
      init: 0,
      touch: 11,
      con: 11,
      attack: '2 claws +1 melee (1d4)',
    },
    {
      name: 'Reef Crab, Dead',
      hp: 26,
      init: -1,
      con: '-',
      dr: '5/-',
      resist: 'acid 5, cold 10, fire 5',
      immune: 'undead traits, critical hits, precision damage',
      fastHealing: 2,
    },
  ];

  test.each<[string, string | Range]>([
    ['cells', TABLE],
    ['tabs', TABLE.map((row) => row.join('\t')).join('\n')],
    ['a Markdown table', TABLE.map((row) => `| ${row.join(' | ')} |`).join('\n')],
  ])('creatures side by side in %s', (_, source) => {
    expect(entries(source)).toMatchObject(CRABS);
  });

  test('creatures side by side without their columns are a problem, not a mixture', () => {
    expect(read(TABLE.map((row) => row.join(' ')).join('\n')).map(({ problems }) => problems.join())).toEqual([
      expect.stringContaining('side by side'),
    ]);
  });

  test('the late layout counts Hit Dice without naming them', () => {
    const block = `Ash Hound CR 2\nAlways NE Medium magical beast\nInit +2; Senses Listen +1\nAC 14, touch 12, flat-footed 12
      hp 19 (3 HD); DR 5/silver\nImmune fire\nFort +4, Ref +3, Will +3\nSpeed 40 ft.\nMelee bite +3 (1d6+3) and\n2 claws -2 (1d4)
      Base Atk +3; Grp +5\nAbilities Str 15, Dex 15, Con 12, Int 2, Wis 10, Cha 6`;
    expect(entries(block)).toMatchObject([
      {
        name: 'Ash Hound',
        level: 3,
        hp: 19,
        dr: '5/silver',
        immune: 'fire',
        attack: 'bite +3 (1d6+3), 2 claws -2 (1d4)',
      },
    ]);
  });

  test('a module runs the block into a paragraph', () => {
    const block = `Sergeant Holt: Male human Ftr4/Rog1; CR 5; Medium humanoid; HD 4d10+8 plus 1d6+2; hp 40; Init +1; Spd 20 ft.;
      AC 18, touch 11, flat-footed 17; Base Atk +4; Grp +7; Full Atk +9 melee (1d8+5/19–20, +1 longsword); SQ fire resistance 10;
      SV Fort +6, Ref +4, Will +1; Str 16, Dex 12, Con 14, Int 10, Wis 10, Cha 8.
      Skills and Feats: Climb +5; Toughness.\nPossessions: chainmail, heavy steel shield.`;
    expect(entries(block)).toMatchObject([
      {
        name: 'Sergeant Holt',
        class: 'fighter 4/rogue 1',
        hp: 40,
        fort: 6,
        resist: 'fire 10',
        feats: 'Toughness',
        armorHp: 25,
        blockHp: 20,
      },
    ]);
  });
});

test('a lone AC line belongs to its creature, above the hit points or below them', () => {
  expect(entries('Rat\nAC 15\nhp 13 (2d8+4)\nCon 14\n\nBat\nAC 12\nhp 4 (1d8)\nCon 10')).toMatchObject([
    { name: 'Rat', ac: 15 },
    { name: 'Bat', ac: 12 },
  ]);
  expect(entries('Rat\nhp 13 (2d8+4)\nCon 14\nAC 15\n\nBat\nhp 4 (1d8)\nCon 10\nAC 12')).toMatchObject([
    { name: 'Rat', ac: 15 },
    { name: 'Bat', ac: 12 },
  ]);
});

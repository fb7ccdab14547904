import { describe, expect, test } from 'vitest';
import { block, entry, older, read } from '../../test/stat-blocks.ts';

test('saves and CR, with +0 spelled out', () => {
  expect(entry(block({}))).toMatchObject({ cr: 6, fort: 9, ref: 'zero', will: -1 });
  expect(entry(block({}).replace('Fort +9 (+11 vs. poison), ', ''))).toMatchObject({ ref: 'zero', will: -1 });
  expect(entry(older({}))).toMatchObject({ cr: '1/2', ref: 8, will: 4 });
  const [rat] = read([
    ['Name', 'HD', 'Con', 'CR', 'Fort', 'Ref', 'Will'],
    ['Rat', '1d8', 10, 0.33, 0, '', '+2 (+4 vs. fear)'],
  ]);
  expect(rat?.entry).toEqual({ name: 'Rat', hitDice: '1d8', con: 10, cr: '1/3', fort: 'zero', will: 2 });
});

test.each([
  [{ defence: 'Defensive Abilities hardness 5, evasion, improved evasion' }, 'hardness 5, improved evasion'],
  [{ hp: '68 (8d10+24); hardness 8' }, 'hardness 8'],
  [{ type: 'vermin (swarm)' }, 'swarm'],
  [{ cmd: ' (23 vs. grapple, 25 vs. bull rush or trip)' }, 'stability 4'],
  [{ cmd: ' (can’t be tripped)' }, 'cannot be tripped'],
  [{ type: 'fey (incorporeal)', after: 'SQ negative energy affinity' }, 'incorporeal, negative energy affinity'],
  [
    { type: 'outsider (evil, extraplanar)', defence: 'Defensive Abilities ferocity, channel resistance +2' },
    'ferocity, channel resistance 2, evil',
  ],
  [
    { defence: 'Defensive Abilities orc ferocity, improved uncanny dodge', offence: 'Special Attacks pounce' },
    'uncanny dodge, pounce',
  ],
  [
    { offence: 'Spell-Like Abilities (CL 5th)\nConstant—blur, true seeing\n1/day—displacement' },
    'miss 20%, true seeing',
  ],
  [
    { offence: 'Special Attacks entrap (DC 12, hardness 5, hp 5)', after: 'SQ swarm form\nGear ring of evasion' },
    undefined,
  ],
])('the traits of %j', (parts, traits) => {
  expect(entry(block(parts))?.traits).toBe(traits);
});

test.each([
  ['breath weapon (30-ft. cone, DC 17, 6d6 fire)', 'breath weapon (6d6 fire, Reflex DC 17 half, every 1d4 rounds)'],
  ['breath weapon (line; 2d8 elect.; DC 9; 2/day)', 'breath weapon (2d8 electricity, Reflex DC 9 half, 2/day)'],
  [
    'breath weapon (cone, turn to stone, Fortitude DC 21 negates)',
    'breath weapon (petrified permanently, area, Fort DC 21 negates, every 1d4 rounds)',
  ],
  ['channel positive energy 5/day (DC 15, 4d6)', 'channel positive energy (heal 4d6, area, Will DC 15 half, 5/day)'],
  [
    'channel negative energy (2d6, DC 12, 4/day)',
    'channel negative energy (2d6 negative, area, Will DC 12 half, 4/day)',
  ],
  ['rend (2 claws, 1d6+7)', 'rend (1d6+7, after 2 claws hit)'],
  ['rage (9 rounds/day)', 'rage (self, rage, free, uses rage rounds each round)'],
  ['trample (2d6+6, DC 18)', 'trample (2d6+6, area, Reflex DC 18 half)'],
  [
    'sleep (cone, sleep 2 rounds, Will DC 9 negates, 1/day)',
    'sleep ability (asleep 2 rounds, area, Will DC 9 negates, 1/day)',
  ],
])('%s is an action', (special, actions) => {
  const made = entry(block({ offence: `Special Attacks ${special}, engulf (DC 18)` }));
  expect(made).toMatchObject({ actions, leftOut: 'engulf (DC 18)' });
});

test.each([
  'breath weapon',
  'breath weapon (6d6 fire)',
  'breath weapon (6d6 fire, DC 12, 1/week)',
  'channel positive energy (DC 15, 4d6)',
])('"%s" lacks a number, and is named', (special) => {
  const made = entry(block({ offence: `Special Attacks ${special}` }));
  expect([made?.actions, made?.leftOut]).toEqual([undefined, special]);
});

test.each([
  ['paralysis', 'paralysis (1d4+1 rounds, DC 17)', 'paralyzed 1d4+1 rounds, Fort DC 17 negates', undefined],
  ['paralysis [2 rounds, DC 9]', '', 'paralyzed 2 rounds, Fort DC 9 negates', undefined],
  [
    'energy drain and grab',
    'energy drain (2 levels, DC 17)',
    '2 negative levels plus user gains temp 10 plus grab',
    undefined,
  ],
  ['grab', 'grab (Huge)', 'grab up to Huge', undefined],
  ['trip', 'sneak attack +2d6', 'trip plus 2d6 sneak attack', undefined],
  ['bleed', 'bleed (1d6)', '1d6 bleed', undefined],
  ['burn', 'burn (1d8, DC 14)', '1d8 fire', 'catching fire from burn'],
  [
    '1d4 Con drain',
    'Constitution Drain (Su) Those it bites lose 1d4 points of Con unless they make a DC 17 Fortitude save.',
    '1d4 Con drain, Fort DC 17 negates',
    undefined,
  ],
  [
    'poison',
    'Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save.',
    'poison 1d2 Con damage, Fort DC 14, 1/round for 6 rounds, cure 1 save',
    undefined,
  ],
  [
    'poison',
    'Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d2 Dex plus hiccups.',
    'poison 1d2 Dex damage, Fort DC 14, 1/round for 6 rounds, no cure',
    'the rest of poison',
  ],
  [
    'poison',
    'Poison (Ex): Injury, Fortitude DC 14, initial and secondary damage 1d6 Con.',
    'poison 1d6 Con damage, Fort DC 14 negates',
    'the rest of poison',
  ],
  [
    'disease',
    'Disease (Ex) Kiln cough: Bite—injury; save Fort DC 12; onset 1d3 days; frequency 1/day; effect 1d3 Str and 1 Con damage; cure 2 consecutive saves.',
    'disease 1d3 Str damage, 1 Con damage, Fort DC 12, onset 1d3 days, 1/day, cure 2 saves',
    undefined,
  ],
  [
    '2 Str',
    'Strength Damage (Su) Its bite saps 2 points of Strength unless the victim makes a DC 14 Fortitude save.',
    '2 Str, Fort DC 14 negates',
    undefined,
  ],
  [
    '1d4 Wis drain',
    'Wisdom Drain (Su) A DC 15 Will save negates it. Each time, the beast gains 5 temporary hit points.',
    '1d4 Wis drain, Will DC 15 negates plus user gains temp 5',
    undefined,
  ],
  [
    'numbness',
    'Numbness (Su) A bitten foe is staggered for 1 round (Will DC 12 negates).\nStench (Ex) Fort DC 30.',
    'staggered 1 round, Will DC 12 negates',
    'stench',
  ],
  [
    'stun',
    'Stun (Su) If it hits twice, the foe makes a DC 12 Fortitude save or is stunned for 1d6 rounds.',
    'stun',
    'stun',
  ],
])('"plus %s" with %s', (term, numbers, rider, leftOut) => {
  const isParagraph = /\((?:Ex|Su)\)/.test(numbers);
  const offence = `Melee bite +11 (1d6+4 plus ${term})${isParagraph || !numbers ? '' : `\nSpecial Attacks ${numbers}`}`;
  const made = entry(block({ offence, after: isParagraph ? `SPECIAL ABILITIES\n${numbers}` : '' }));
  expect([made?.attack, made?.leftOut]).toEqual([`bite +11 (1d6+4 plus ${rider})`, leftOut]);
});

test('a breath that does more than damage runs the damage, and names the rest', () => {
  const after =
    'Breath Weapon (Su) A jet deals 16d6 points of cold damage (Reflex DC 27 half). Ice then traps those who fail a DC 25 Fortitude save.';
  expect(entry(block({ offence: 'Special Attacks breath weapon', after }))).toMatchObject({
    actions: 'breath weapon (16d6 cold, Reflex DC 27 half, every 1d4 rounds)',
    leftOut: 'the rest of breath weapon',
  });
});

test('a constrict needs a grab, and a grab needs a CMB', () => {
  const offence = 'Melee tail +9 (1d6+4 plus grab)\nSpecial Attacks constrict (tail, 1d6+4 plus 1d4 acid)';
  expect(entry(block({ offence, grapple: ' (+17 grapple)' }))).toMatchObject({
    actions: 'constrict (1d6+4 plus 1d4 acid, on grapple)',
    leftOut: 'its full +17 to grab',
  });
  expect(entry(block({ offence }).replace('CMB +9', 'CMB —'))?.leftOut).toBe(
    'grab, constrict (tail, 1d6+4 plus 1d4 acid)',
  );
});

test.each([
  ['stench (DC 13, 10 rounds)', 'stench (aura, sickened 10 rounds, Fort DC 13 negates, poison, living only, once)'],
  ['fire (5 ft., 1d6 fire)', 'fire aura (aura, 1d6 fire)'],
  [
    'frightful presence (60 ft., DC 16)',
    'frightful presence (aura, fear, once, up to 7 HD, shaken 5d6 rounds, Will DC 16 negates, against up to 4 HD: panicked 5d6 rounds, Will DC 16 negates)',
  ],
])('the aura %s', (aura, actions) => {
  expect(entry(block({}).replace('scent', `scent\nAura ${aura}`))?.actions).toBe(actions);
});

describe('a paragraph is run only if all of it is understood', () => {
  const made = (name: string, text: string) =>
    entry(block({ offence: `Special Attacks ${name}`, after: `SPECIAL ABILITIES\n${name} (Su) ${text}` }));

  test.each([
    [
      'gaze',
      'Turn to stone permanently, 30 feet, Fortitude DC 16 negates.',
      'gaze, petrified permanently, Fort DC 16 negates',
    ],
    [
      'clap',
      'Twice per day, all creatures within 20 feet take 8d6 damage; half is cold and half is sonic (Reflex DC 15 halves).',
      '4d6 cold plus 4d6 sonic, Reflex DC 15 half, 2/day',
    ],
    [
      'wail',
      'Once per day, all creatures within 20 feet must make a DC 15 Will save or be shaken for 1d4 rounds. This is a fear effect.',
      'shaken 1d4 rounds, area, Will DC 15 negates, fear, 1/day',
    ],
  ])('%s is run', (name, text, parts) => {
    expect(made(name, text)?.actions).toBe(`${name} (${parts})`);
  });

  test.each([
    'Once per day, a burst flings all within 30 feet (Will DC 17 negates). Roll 1d8 for the direction.',
    'Once per day, all in a 10-foot burst take 3d6 damage and must make a DC 16 Fortitude save or be confused.',
    'Once per day, all in a 10-foot burst take 3d6 damage and must make a DC 16 Will save or drop what they hold.',
    'Once per day, all in a 10-foot burst take 3d6 fire damage (Reflex DC 16 half). Elves are immune.',
    'Once per week, all in a 10-foot burst take 3d6 fire damage (Reflex DC 16 half).',
  ])('this is named: %s', (text) => {
    const { actions, leftOut } = made('blast', text)!;
    expect([actions, leftOut]).toEqual([undefined, expect.stringMatching(/^blast/)]);
  });

  test('the worst is named first, and for what it does', () => {
    const offence = 'Special Attacks rock throwing, rake (2 claws +9, 1d4), stare';
    const after =
      'SPECIAL ABILITIES\nStare (Su) Those it hates turn to stone by inches.\nSpines (Ex) Attackers take 1d4 damage.';
    expect(entry(block({ offence, after }))?.leftOut).toBe(
      'stare (petrification), rake (2 claws +9, 1d4), rock throwing, spines',
    );
  });
});

test('a swarm distracts, and a touch that allows a save keeps it', () => {
  expect(entry(block({ offence: 'Melee swarm (1d6)\nSpecial Attacks distraction (DC 12)' }))?.attack).toBe(
    'swarm (1d6 plus nauseated 1 round, Fort DC 12 negates)',
  );
  expect(entry(block({ offence: 'Melee withering touch +6 (7d6, Fort DC 18 half)' }))?.attack).toBe(
    'withering touch +6 (0 plus 7d6 spell, Fort DC 18 half)',
  );
});

describe('slips in published blocks', () => {
  test('"melee" after the bracket does not end the line', () => {
    const attack = '2 claws +14 (1d8+5) melee, bite +9 (2d6+2) melee or spit +9 (1d6 acid) ranged touch';
    expect(entry(older({ attack }))?.attack).toBe(attack);
  });

  test.each([
    ['Scent, acid, cold, and fire resistance 15', { resist: 'acid, cold, fire 15' }],
    ['Immunity to acid, cold, fire resistance 10', { immune: 'acid, cold', resist: 'fire 10' }],
    [
      'Immunity to poison and acid, cold and fire resistance 5',
      { immune: 'poison and acid', resist: 'cold and fire 5' },
    ],
    ['Acid and cold immunity, Damage Reduction (2/-)', { immune: 'Acid and cold', dr: '2/-' }],
  ])('%s', (qualities, expected) => {
    expect(entry(older({ qualities }))).toMatchObject(expected);
  });

  test('DR against ranged weapons alone is left out, with a note', () => {
    const [made] = read(block({ defence: 'DR 10/magic vs. ranged weapons' }));
    expect(made?.entry.dr).toBeUndefined();
    expect(made?.notes.join()).toContain('10/magic vs. ranged');
  });

  test.each([
    ['1,575 (90d10+1,080)', '90d10+1080'],
    ['68 (8d10+24; normally 80 hp)', '8d10+24'],
    ['68 (8 HD; 6d10, 2d10+24, includes rage)', '8 HD; 6d10, 2d10+24'],
    ['88 (8d10+24 plus 20-hp force field)', '8d10+24 plus 20 force field'],
    ['83 (8d10+24+15 temporary)', '8d10+24 plus 15 temporary'],
  ])('hp %s', (hp, hitDice) => {
    expect(entry(block({ hp }))?.hitDice).toBe(hitDice);
  });

  test.each([
    ['+1/+2 twin axe +9/+9/+4 (1d8+3/1d6+1/x3)', '+1 twin axe +9/+4 (1d8+3/x3), +2 twin axe +9 (1d6+1/x3)'],
    ['hooked hammer +9/+9 (1d8/1d6/x3/x4)', 'hooked hammer +9 (1d8/x3), hooked hammer +9 (1d6/x4)'],
    ['dire flail +8/+3 (1d8+4)/+7 (1d8+2)', 'dire flail +8/+3 (1d8+4), dire flail +7 (1d8+2)'],
    ['urgrosh +9/+4 (1d8+4/x3, 1d6+4/x3)', 'urgrosh +9/+4 (1d8+4/x3)'],
  ])('the double weapon %s', (printed, attack) => {
    expect(entry(block({ offence: `Melee ${printed}` }))?.attack).toBe(attack);
  });

  test("a table's last row has its label in the first creature's cell", () => {
    const table = `Young Cat\tOld Cat\nMedium Animal\tLarge Animal\nHit Dice:\t2d10+2 (13 hp)\t6d10+18 (51 hp)
Abilities: Str 13, Dex 15, Con 12\tStr 19, Dex 13, Con 16`;
    expect(read(table).map(({ entry }) => entry.con)).toEqual([12, 16]);
  });

  test("an old builder's list of weapons is no full attack", () => {
    const offence = `Melee +1 Waraxe, Dwarven +9 (1d10+4/20/x3) and\n  Bite (Orc) +7 (1d8/20/x2) and\n  Constrict (Orc) +7 (1d8/20/x2) and
      Claw x2 (Orc) +7 x2 (1d4/20/x2) and\n  Unarmed Strike +7 (1d3+3/20/x2)`;
    expect(entry(block({ offence }))).toMatchObject({
      attack:
        '+1 Waraxe Dwarven +9 (1d10+4/20/x3) or Bite (Orc) +7 (1d8/20/x2), Claw x2 (Orc) +7 x2 (1d4/20/x2) or Unarmed Strike +7 (1d3+3/20/x2)',
      leftOut: 'Constrict (Orc) +7 (1d8/20/x2)',
    });
  });

  test.each([
    'Attack:\tBite +4 melee (1d6+1)\t\n\tBite +10 melee (1d8+6)\t',
    'Attack:\tBite +4 melee (1d6+1)\tBite +10 melee\n(1d8+6)',
    'Speed:\t30 ft.\t\t40 ft.\t50 ft.',
  ])('a crooked row shifts no other: %j', (row) => {
    const table = `\tYoung Cat\tOld Cat\n\tMedium Animal\tLarge Animal\nHit Dice:\t2d10+2 (13 hp)\t6d10+18 (51 hp)\n${row}
Special Attacks:\tBreath weapon\tBreath weapon\nSpecial Qualities:\tScent\tDamage reduction 5/silver
Abilities:\tStr 13, Dex 15, Con 12\tStr 19, Dex 13, Con 16\nBreath Weapon (Su): Cone, 2d6 fire, Reflex DC 12 half.`;
    expect(read(table).map(({ entry }) => [entry.con, entry.dr, entry.leftOut])).toEqual([
      [12, undefined, 'Breath weapon'],
      [16, '5/silver', 'Breath weapon'],
    ]);
  });
});

test('a rend that the attack line mentions is left out only if it is not run', () => {
  const melee = 'Melee 4 claws +10 (1d4+4 plus rend)';
  const leftOut = (offence: string) => entry(block({ offence }))?.leftOut;
  expect(leftOut(`${melee}\nSpecial Attacks rend (4 claws, 1d4+6)`)).toBeUndefined();
  expect(leftOut(melee)).toBe('rend');
});

test.each([
  ['Withering (Su) A victim dies if this Strength damage equals its Strength.', 'death at a score of 0'],
  ['Immunity to Magic (Ex) Two spells and effects function differently on it.', 'exceptions to its immunity to magic'],
])('the part of "%s" that is not run is named', (after, named) => {
  expect(entry(block({ after }))?.leftOut).toContain(named);
});

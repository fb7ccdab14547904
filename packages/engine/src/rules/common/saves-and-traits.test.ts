import { describe, expect, test } from 'vitest';
import { CONSTRUCT, swing, UNDEAD, war, wv } from '../../../test/play.ts';

const SAVES = { fort: 5, ref: 3, will: 1 };
const fireball = (roll?: number | string) => ({ amount: 21, details: 'fire, Reflex DC 17 half', roll });

describe('[common.saves] a save', () => {
  test('14 + 3 reaches DC 17 and 13 does not', () => {
    expect(wv(SAVES, [fireball(14)])).toMatchObject({
      vigor: 20,
      said: 'Damage of 21 fire (Reflex DC 17 half): it makes the Reflex save (17 against DC 17), then the save halves 21 to 10, then 10 vigor.',
    });
    expect(wv(SAVES, [fireball(13)]).vigor).toBe(9);
  });

  test.each(['fire, ref save dc17', 'fire (DC 17 Reflex half)', 'Ref DC 17 for half; fire', 'fire REFLEX DC 17, half'])(
    '%s',
    (details) => expect(wv(SAVES, [{ amount: 21, details, roll: 14 }]).vigor).toBe(20),
  );

  test('negative levels, Con and fatigue count', () => {
    const log = [{ event: 'negative level' }, { event: 'con damage', amount: 4 }];
    expect(wv(SAVES, log)).toMatchObject({ fort: 2, ref: 2, will: 0 });
    expect(war(SAVES, [...log, 15])).toMatchObject({ fort: 2, ref: 1, will: 0, conditions: 'fatigued' });
  });

  test('[common.saves/result] success negates Con damage unless the row says half', () => {
    expect(wv({}, [{ event: 'con damage', amount: 5, details: 'Fort', roll: 'saved' }]).wounds).toBe(28);
    expect(wv({}, [{ event: 'con damage', amount: 5, details: 'Fort half', roll: 'Saved' }]).wounds).toBe(24);
    expect(wv({}, [{ event: 'negative', amount: 9, details: 'Will', roll: 'saved' }]).vigor).toBe(26);
    expect(wv({}, [{ amount: 9, details: 'Will negates', roll: 'saved' }]).vigor).toBe(30);
  });

  test('a signed save is a change, and the other is the save of the row', () => {
    const hex = { event: 'effect', details: 'hex: Will -2, Will DC 15', roll: 13 };
    expect(wv(SAVES, [hex])).toMatchObject({ will: -1, conditions: 'hex' });
    expect(wv(SAVES, [{ event: 'effect', details: 'iron will' }]).conditions).toBe('iron will');
  });

  test('[common.saves/unrolled] without a roll it fails, and the reminder gives the number to beat', () => {
    expect(wv(SAVES, [fireball()])).toMatchObject({ vigor: 9, reminders: expect.stringContaining('14 or more') });
  });

  test('nobody is asked to save against what cannot harm it', () => {
    expect(wv(UNDEAD, [{ event: 'con drain', amount: 2, details: 'Fort DC 15' }]).reminders).toBe('');
  });

  test.each([
    [{ ...fireball(12), details: 'fire, Reflex' }, 'DC'],
    [fireball(21), '1 to 20'],
    [fireball('svaed'), 'saved'],
    [fireball('saved, failed'), 'number of rolls'],
    [{ ...fireball(), details: 'Reflex DC 17, Will DC 12' }, 'one saving throw'],
    [{ ...fireball(), details: 'saved, Reflex DC 17' }, 'in Roll'],
  ])('%j is refused', (row, named) => {
    expect(wv.troubled(SAVES, [row])).toMatchObject({ vigor: 30, problems: expect.stringContaining(named) });
  });

  test('[common.saves/no-attack] under war it wounds the undead only as an attack', () => {
    const ray = { amount: 9, dice: '2d6', roll: 'failed' };
    expect(war(UNDEAD, [{ ...ray, details: 'Will DC 12' }]).wounds).toBe(50);
    expect(war(UNDEAD, [{ ...ray, details: 'attack, Will DC 12' }]).wounds).toBe(46);
  });
});

test('[common.evasion] evasion is lost while helpless', () => {
  const held = { event: 'effect', details: 'paralyzed' };
  expect(wv({ traits: 'evasion' }, [fireball('saved')]).vigor).toBe(30);
  expect(wv({ traits: 'evasion' }, [held, fireball('saved')]).vigor).toBe(20);
  expect(wv({ traits: 'improved evasion' }, [fireball('failed')]).vigor).toBe(20);
  expect(wv({ traits: 'improved evasion' }, [held, fireball('failed')]).vigor).toBe(9);
});

describe('traits', () => {
  const swarm = (size: string) => ({ traits: 'swarm', size });
  const GHOST = { traits: 'incorporeal' };

  test('[common.swarm] a bite is also blunt, so a Tiny swarm takes all of it; a Fine one takes none', () => {
    const bite = { amount: 9, details: 'bludgeoning, piercing, slashing' };
    expect(wv(swarm('Tiny'), [bite]).vigor).toBe(21);
    expect(wv(swarm('Fine'), [bite]).vigor).toBe(30);
    expect(wv(swarm('Tiny'), [{ amount: '9 piercing + 7 precision', details: 'crit' }])).toMatchObject({
      vigor: 26,
      wounds: 28,
    });
  });

  test('[common.swarm/area] a rockfall of 8 deals 12', () => {
    expect(wv(swarm('Fine'), [{ amount: 8, details: 'area' }]).vigor).toBe(18);
  });

  test('[common.swarm/wounds] a Fine swarm with Con 10 has 20 wounds', () => {
    expect(war(swarm('Fine'), []).maxWounds).toBe(20);
  });

  test('[common.incorporeal] only ghost touch brings a critical, and a cure harms in full', () => {
    expect(wv(GHOST, [{ amount: 12, details: 'magic, crit, unmultiplied' }])).toMatchObject({ vigor: 24, wounds: 28 });
    expect(wv(GHOST, [{ amount: 12, details: 'ghost touch, crit' }])).toMatchObject({ vigor: 18, wounds: 26 });
    expect(wv({ ...GHOST, ...UNDEAD }, [{ event: 'heal', amount: 12, details: 'positive' }]).vigor).toBe(18);
    expect(war(GHOST, [{ amount: 12, dice: '3d6', details: 'fire, environment' }])).toMatchObject({
      hp: 40,
      wounds: 20,
    });
  });

  test("[common.incorporeal/wounds] a wraith takes half a magic greatsword's 4 wounds, and none of a plain one's", () => {
    const wraith = { ...GHOST, ...UNDEAD };
    expect(war(wraith, [{ amount: 12, dice: '2d6', details: 'magic' }])).toMatchObject({ hp: 34, wounds: 48 });
    expect(war(wraith, [{ amount: 12, dice: '2d6' }])).toMatchObject({ hp: 40, wounds: 50 });
  });

  test('[common.hardness] it comes off once, after DR, and 20 holds against adamantine', () => {
    expect(wv({ traits: 'hardness 5', dr: '2/-' }, [{ amount: '8 slashing + 4 fire' }]).vigor).toBe(25);
    expect(wv({ traits: 'hardness 20' }, [{ amount: 24, details: 'adamantine' }]).vigor).toBe(26);
  });

  test('[common.hardness/wounds] hardness 5 divides 12 wounds to 2', () => {
    expect(war({ ...CONSTRUCT, traits: 'hardness 5' }, [{ amount: 20, dice: '6d6' }])).toMatchObject({
      hp: 25,
      wounds: 48,
    });
  });

  test('[common.affinity] a cure harms it', () => {
    const dhampir = { traits: 'negative energy affinity' };
    expect(wv(dhampir, [{ event: 'heal', amount: 9, details: 'positive' }]).vigor).toBe(21);
    expect(war(dhampir, [20, { event: 'negative', amount: 9 }, { amount: '3 negative' }]).hp).toBe(32);
  });
});

describe('[common.immunities] a listed immunity', () => {
  test.each([
    ['ability damage', { event: 'con damage', amount: 4 }],
    ['ability drain', { event: 'con drain', amount: 4 }],
    ['energy drain', { event: 'negative level' }],
    ['bleed', { event: 'bleed', amount: 4 }],
    ['fear', { event: 'effect', details: 'shaken' }],
    ['precision damage', { amount: '4 sneak attack' }],
  ])('to %s', (immune, row) => {
    expect(wv({ immune }, [row])).toMatchObject({ vigor: 30, wounds: 28, conditions: '' });
    expect(war({ immune }, [row])).toMatchObject({ hp: 40, wounds: 20, conditions: '' });
  });

  test('[common.immunities/own-conditions] one immune to stun, bleed and fatigue is only dazed by 6 wounds', () => {
    const log = [25, { event: 'wound', amount: 6 }];
    expect(war({ immune: 'stunning, bleed, fatigue' }, log)).toMatchObject({
      bleed: 0,
      conditions: 'dazed (6 rounds)',
    });
  });
});

describe('regeneration that holds off death', () => {
  const TROLL = { regeneration: '5 (fire)', ac: 10 };
  const rounds = (amount: number) => ({ event: 'rounds', amount });

  test('[common.regeneration/death] [regeneration-and-death=holds-off] it knits a wound a round until it is above its threshold', () => {
    expect(wv(TROLL, [99])).toMatchObject({ wounds: 1, conditions: 'wounded, unconscious' });
    expect(wv(TROLL, [99, rounds(50)])).toMatchObject({ vigor: 30, wounds: 15, conditions: '' });
  });

  test('[regeneration-and-death=dies] it dies, but not for want of the switch, whatever else is listed', () => {
    expect(wv(TROLL, [99], { 'regeneration-and-death': 'dies' }).conditions).toBe('dead');
    const older = {
      'extra-hit-points': 'keep',
      'bleed-dazes': 'on',
      'no-con-at-zero': 'destroyed',
      'combat-fee': 'off',
      'spell-fatigue': 'off',
      'stray-surprise': 'off',
      'extra-dice': 'multiplied',
      'resistance-vs-wounds': 'divide',
      'raise-low-resistance': 'on',
    } as const;
    expect(wv(TROLL, [99], older).conditions).toBe('wounded, unconscious');
  });

  test('Con loss and disintegrate kill it, and strain and a coup de grace do not', () => {
    expect(wv(TROLL, [99, { event: 'con damage', amount: 1 }]).conditions).toBe('dead');
    expect(wv(TROLL, [{ amount: 99, details: 'disintegrate' }]).conditions).toBe('dead');
    expect(wv(TROLL, [57, { event: 'act' }])).toMatchObject({ wounds: 1, conditions: 'wounded, unconscious' });
    expect(
      swing(wv.campaign(TROLL, [50]), { weapon: 'club +0 (1d6)', coupDeGrace: true, rolls: [2, 1] }).creatures[0]
        ?.wounds,
    ).toBe(1);
  });

  test('[common.regeneration/war] it falls at 1 wound, stops bleeding and knits to 11 of 20', () => {
    const wounds = (amount: number) => ({ event: 'wound', amount });
    expect(war(TROLL, [wounds(2), wounds(30)])).toMatchObject({ hp: 0, wounds: 1, bleed: 1 });
    expect(war(TROLL, [wounds(2), wounds(30), rounds(40)])).toMatchObject({ hp: 40, wounds: 11, conditions: '' });
    expect(war(TROLL, [{ amount: '1 fire' }, wounds(30)]).conditions).toBe('dead');
  });
});

describe('what riders need under war', () => {
  test('[war.bleed] bleed 3 costs 3 wounds a minute', () => {
    const log = [
      { event: 'bleed', amount: 3 },
      { event: 'bleed', amount: 2 },
      { event: 'minutes', amount: 2 },
    ];
    expect(war({}, log)).toMatchObject({ hp: 40, wounds: 14, bleed: 3 });
  });

  test('[war.negative-energy] it takes hit points, heals the undead, and harm leaves 1', () => {
    expect(war({}, [{ event: 'negative', amount: 12 }])).toMatchObject({ hp: 28, wounds: 20 });
    expect(
      war(UNDEAD, [
        { amount: '20 fire', details: 'area' },
        { event: 'negative', amount: 12 },
      ]).hp,
    ).toBe(32);
    expect(war({}, [{ event: 'negative', amount: 110, details: 'harm, half' }]).hp).toBe(1);
  });

  test('[war.negative-levels] two take 10 hit points until restored, and five kill at level 5', () => {
    const two = { event: 'negative level', amount: 2 };
    expect(war({}, [two])).toMatchObject({ hp: 30, maxHp: 30, wounds: 20 });
    expect(war({}, [two, { event: 'restore', amount: 2, details: 'levels' }])).toMatchObject({ hp: 40, maxHp: 40 });
    expect(war({}, [{ ...two, amount: 5 }]).conditions).toBe('dead');
  });
});

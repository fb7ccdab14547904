import { describe, expect, test } from 'vitest';
import { UNDEAD, war } from '../../../test/play.ts';

const GEAR = { armorHp: 25, armorHardness: 5, blockHp: 15, blockHardness: 4 };
const hit = (amount: number | string, details: string, dice?: string | number) => ({ amount, details, dice });

describe('armor and blocks', () => {
  test('[war.armor-damage] an ordinary hit damages hit points and armor both', () => {
    expect(war(GEAR, [12])).toMatchObject({
      hp: 28,
      armorHp: 18,
      blockHp: 15,
      said: 'Hit for 12: the armor takes 7, then 12 hit points.',
    });
  });

  test.each([
    [20, 'ranged', 5],
    [20, 'fire', 5],
    [20, 'electricity', 5],
    [27, 'cold', 1],
    [20, 'acid', 15],
    [20, 'acid, ranged', 15],
    [20, 'acid, half', 5],
    [20, 'negative', 0],
    [3, '', 0],
    ['8 slashing + 6 fire', '', 6],
  ])('[war.armor-damage/object] %s %s costs the armor %i, whatever the wearer resists', (amount, details, lost) => {
    expect(war({ ...GEAR, dr: '10/-', immune: 'fire' }, [hit(amount, details)]).armorHp).toBe(25 - lost);
  });

  test('[war.armor-damage/tracked] only armor with hit points is tracked, and its end is pointed out', () => {
    expect(war({}, [12])).not.toHaveProperty('armorHp');
    expect(war({ ...GEAR, hp: 99, armorBonus: 6 }, [35])).toMatchObject({
      armorHp: 0,
      reminders: 'Armor destroyed: AC -6.',
    });
    expect(war({ ...GEAR, hp: 99 }, [35]).reminders).toContain('Armor Bonus');
    expect(war(GEAR, [35, { event: 'set', amount: 25, details: 'armor hp' }]).armorHp).toBe(25);
  });

  test('[war.block] a block cuts the damage by its hardness and spares the armor', () => {
    expect(war(GEAR, [hit(12, 'block')])).toMatchObject({ hp: 32, armorHp: 25, blockHp: 7 });
    expect(war(GEAR, [hit('3 slashing + 6 acid', 'block')]).hp).toBe(35);
    expect(war.troubled({}, [hit(12, 'block')])).toMatchObject({
      hp: 40,
      problems: expect.stringContaining('Block HP'),
    });
  });

  test('[war.block/object] the item takes it as an object, before DR', () => {
    expect(war({ ...GEAR, dr: '5/-' }, [hit(12, 'block, ranged')])).toMatchObject({ hp: 37, blockHp: 13 });
  });

  test('[war.block/unable] a destroyed item, a stun or surprise makes it an ordinary hit', () => {
    expect(war(GEAR, [hit(20, 'block'), hit(10, 'block')])).toMatchObject({ hp: 14, blockHp: 0, armorHp: 20 });
    expect(war(GEAR, [{ event: 'wound', amount: 6 }, hit(10, 'block')])).toMatchObject({
      hp: 30,
      blockHp: 15,
      armorHp: 20,
    });
    expect(war(GEAR, [hit(10, 'block, flat-footed, area')])).toMatchObject({ hp: 30, blockHp: 15 });
  });

  test('[war.subdual] subdual damage harms no gear and never wounds', () => {
    expect(
      war(GEAR, [
        hit(10, 'subdual, block'),
        hit(5, 'subdual, threat, unmultiplied'),
        hit(4, 'subdual, flat-footed'),
        hit(1, 'subdual, environment'),
      ]),
    ).toMatchObject({
      hp: 19,
      wounds: 20,
      armorHp: 25,
      blockHp: 15,
    });
  });

  test('[war.threat] a threat multiplies, and goes round armor and blocks', () => {
    expect(war(GEAR, [hit(6, 'threat x3, unmultiplied, block', '1d8')])).toMatchObject({
      hp: 22,
      wounds: 20,
      armorHp: 25,
      blockHp: 15,
    });
  });
});

describe('wounding hits', () => {
  test('[war.critical] dice times multiplier: a greatsword deals 4', () => {
    expect(war({}, [hit(18, 'crit', '2d6+3')])).toMatchObject({
      hp: 22,
      wounds: 16,
      said: 'Critical ×2 for 18: 18 hit points, then 2 dice ×2 go to wounds, then 4 wounds of 20, then dazed for 4 rounds, then bleeding 1 a minute. Now dazed and bleeding.',
    });
    expect(war.troubled({}, [hit(18, 'crit')])).toMatchObject({
      hp: 22,
      wounds: 20,
      problems: expect.stringContaining('Dice is blank'),
    });
  });

  test('[war.critical/extra-dice] [extra-dice=multiplied] [extra-dice=added] [extra-dice=ignored] sneak attack dice', () => {
    const stab = [hit(9, 'crit x3', '1d6+1 plus 2d6')];
    expect(
      (['multiplied', 'added', 'ignored'] as const).map((value) => war({}, stab, { 'extra-dice': value }).wounds),
    ).toEqual([11, 15, 17]);
  });

  test('[war.critical/flat] a flat 1 damage is one die', () => {
    const rat = { name: 'Rat', hp: 1, con: 10, attack: 'bite +4 (1)' };
    expect(war({}, [{ amount: 2, details: 'crit', source: 'Rat' }], {}, [rat]).wounds).toBe(18);
  });

  test('[war.surprise] a hit on the flat-footed is a critical, and the GM is told', () => {
    expect(war(GEAR, [hit(6, 'flat-footed, x3', '1d8')])).toMatchObject({
      hp: 34,
      wounds: 17,
      armorHp: 25,
      reminders: expect.stringContaining('Surprise made this hit a critical'),
    });
    expect(war({}, [hit(6, 'helpless, unmultiplied', '1d8')])).toMatchObject({
      hp: 28,
      wounds: 18,
      reminders: expect.not.stringContaining('critical'),
    });
  });

  test('[war.surprise/confirmed] the unconscious are helpless, but not yet during the blow that fells them', () => {
    expect(war({}, [hit(45, '', '1d8')]).wounds).toBe(20);
    expect(war({}, [40, hit(3, '', '1d8')])).toMatchObject({
      wounds: 18,
      reminders: expect.stringContaining('Being unconscious made this hit a critical'),
    });
  });

  test('[war.surprise/attack-roll] an area spell is no hit, and a ray is', () => {
    for (const details of ['spell', 'fire, half', 'fire, area']) {
      expect(war({}, [hit(9, `flat-footed, ${details}`, '3d6')]).wounds).toBe(20);
      expect(war(UNDEAD, [hit(9, details, '3d6')]).wounds).toBe(50);
    }
    for (const details of ['spell, ray', 'spell, ranged'])
      expect(war({}, [hit(9, `flat-footed, ${details}`, '3d6')]).wounds).toBe(14);
  });

  test('[war.no-constitution] 10 wounds a Hit Die, and every hit wounds', () => {
    expect(war(UNDEAD, [hit(5, 'x3', '2d4')])).toMatchObject({
      maxWounds: 50,
      wounds: 44,
      bleed: 0,
      conditions: '',
      reminders: '',
    });
    expect(war({ ...UNDEAD, hitDice: '1/2 d12' }, []).wounds).toBe(5);
  });

  test('[war.no-constitution/immunity] immunity to criticals does not stop those wounds, and only a real threat multiplies', () => {
    expect(war({ ...UNDEAD, immune: 'critical hits' }, [hit(5, 'crit, unmultiplied', '1d8')])).toMatchObject({
      hp: 35,
      wounds: 48,
    });
    expect(war(UNDEAD, [hit(5, 'unmultiplied', '1d8')]).hp).toBe(35);
    expect(war(UNDEAD, [hit(5, 'threat, unmultiplied', '1d8')])).toMatchObject({ hp: 30, wounds: 48 });
  });

  test('[war.no-constitution/tireless] no fatigue, shock or subdual damage', () => {
    const rows = [
      hit(35, '', '9d6'),
      hit(4, 'subdual'),
      { event: 'exert', details: 'exhausted' },
      { event: 'condition', details: 'fatigued' },
      { event: 'resize', details: 'Huge' },
    ];
    expect(war(UNDEAD, rows)).toMatchObject({ hp: 5, wounds: 32, tempWounds: 0, conditions: '' });
  });

  test('[war.no-constitution/at-zero] [no-con-at-zero=destroyed] [no-con-at-zero=fights-on] at 0 hit points', () => {
    expect(war(UNDEAD, [hit(40, '', '1d8')]).conditions).toBe('dead');
    expect(war(UNDEAD, [hit(45, '', '1d8'), { event: 'act' }], { 'no-con-at-zero': 'fights-on' })).toMatchObject({
      hp: 0,
      conditions: '',
    });
  });

  const coup = (amount: number | string | undefined, details?: string, dice?: string) => ({
    event: 'coup de grace',
    amount,
    details,
    dice,
  });

  test('[war.coup-de-grace] [war.coup-de-grace/plain] weapon damage and 1 an extra die go to wounds, and no more', () => {
    expect(war(GEAR, [coup(4, 'x4', '1d4+1 plus 1d6 fire plus 1d6')])).toMatchObject({
      hp: 40,
      wounds: 14,
      armorHp: 25,
      conditions: 'stunned (6 rounds), bleeding',
    });
    expect(war({}, [coup(undefined, 'subdual, x3', '1d6 plus 2d6')]).wounds).toBe(17);
    expect(war({}, [coup('zero')]).wounds).toBe(19);
    expect(war(UNDEAD, [coup(4, 'subdual')]).wounds).toBe(50);
    expect(war.troubled({}, [coup('4 slashing + 3 fire')]).problems).toMatch(/extra dice in Dice/);
  });

  test('[war.coup-de-grace/resistance] DR divides it, and immunity to criticals stops it', () => {
    expect(war({ dr: '5/-' }, [coup(11, '', '1d8 plus 1d6 fire')]).wounds).toBe(17);
    expect(war({ immune: 'critical hits' }, [coup(11)]).wounds).toBe(20);
    expect(war({ ...UNDEAD, immune: 'critical hits' }, [coup(11)]).wounds).toBe(39);
  });

  test('[war.environment] [war.environment/marked] a marked fall deals a wound a die', () => {
    expect(war({}, [hit(11, 'environment', '3d6')])).toMatchObject({ hp: 29, wounds: 17, bleed: 1 });
    expect(war(UNDEAD, [hit(11, 'environment', 3)]).wounds).toBe(47);
    expect(war({}, [hit(11, '', '3d6')]).wounds).toBe(20);
  });
});

describe('resistance', () => {
  const flaming = hit('12 slashing + 9 fire', 'crit x4', '3d6 plus 2d6');

  test('[war.resistance] [war.resistance/divide] [resistance-vs-wounds=divide] each part is divided by what resists it', () => {
    expect(war({ dr: '5/magic' }, [flaming])).toMatchObject({ hp: 24, wounds: 10 });
    expect(war({ resist: 'fire 5' }, [flaming])).toMatchObject({ hp: 24, wounds: 7 });
    expect(war({ dr: '5/slashing' }, [hit(12, 'crit, slashing', '3d6')]).wounds).toBe(14);
    expect(war({ dr: '5/-' }, [hit(4, 'crit', '1d6 plus 2d6')])).toMatchObject({ hp: 40, wounds: 19 });
    expect(war({ dr: '5/-' }, [hit(9, 'crit', '2d6')])).toMatchObject({ wounds: 20, conditions: '' });
  });

  test('[resistance-vs-wounds=subtract] or subtracted from', () => {
    expect(war({ dr: '4/-', resist: 'fire 10' }, [flaming], { 'resistance-vs-wounds': 'subtract' })).toMatchObject({
      hp: 32,
      wounds: 12,
    });
  });

  test('[war.resistance/raise] [raise-low-resistance=on] [raise-low-resistance=off] values below 5 rise by 1', () => {
    const blow = [hit(12, 'crit x4', '3d6')];
    expect(war({ dr: '1/-' }, blow)).toMatchObject({ hp: 30, wounds: 14 });
    expect(war({ dr: '4/-' }, blow)).toMatchObject({ hp: 33, wounds: 18 });
    expect(war({ dr: '4/-' }, blow, { 'raise-low-resistance': 'off' })).toMatchObject({ hp: 32, wounds: 17 });
    expect(war({ resist: 'cold 2' }, [hit(12, 'cold')]).hp).toBe(31);
  });

  test('[war.resistance/immunity] immunity stops wounds, and vulnerability adds none', () => {
    expect(war({ immune: 'fire' }, [flaming])).toMatchObject({ hp: 28, wounds: 8 });
    expect(war({ vulnerable: 'fire' }, [hit(10, 'fire, environment', '3d6')])).toMatchObject({ hp: 25, wounds: 17 });
  });
});

import { describe, expect, test } from 'vitest';
import { CONSTRUCT, ok, swing, UNDEAD, war, wv } from '../../../test/play.ts';
import { carryForward, planRecovery, type CampaignInput } from '../../index.ts';

const event = (name: string, amount?: number, details?: string) => ({ event: name, amount, details });
const hit = (amount: number | string, details = '', dice?: string) => ({ amount, details, dice });
const set = (pool: string, amount: number) => event('set', amount, pool);

describe('a correction', () => {
  test('changes that pool and no other', () => {
    expect(wv({}, [event('bleed', 2), set('wounds', 20), set('temp', 40), 15])).toMatchObject({
      wounds: 20,
      temp: 25,
      conditions: 'bleeding',
    });
    expect(wv({}, [set('temp', 9), { event: 'temp', amount: 2, source: 'aid' }]).temp).toBe(11);
    expect(wv({}, [set('bleed', 40)]).reminders).toContain('Bleeds for 40');
    expect(
      war({}, [event('con damage', 2), event('wound', 2), event('rounds', 9), set('wounds', 19), event('rounds', 1)]),
    ).toMatchObject({ maxHp: 35, wounds: 18 });
    expect(
      war({ blockHp: 9 }, [
        set('block hp', 4),
        set('temp', 9),
        set('temp wounds', 3),
        set('bleed', 2),
        set('hp', 30),
        { event: 'temp', amount: 2, source: 'aid' },
      ]),
    ).toMatchObject({
      blockHp: 4,
      temp: 11,
      tempWounds: 3,
      hp: 30,
      conditions: 'bleeding',
    });
    expect(war({}, [42, set('hp', 0), set('temp', 0)]).conditions).toBe('unconscious (2 minutes)');
  });

  test('stays within the maximum', () => {
    for (const row of [set('hp', 41), set('wounds', 21), set('armor hp', 1), set('block hp', 1)])
      expect(war.troubled({}, [row]).problems).toMatch(/at most/);
    expect(war.troubled(UNDEAD, [set('bleed', 1)]).problems).toMatch(/at most 0/);
  });

  test('raises the dead without mending what did not kill them', () => {
    expect(war({}, [event('con damage', 2), 35, event('wound', 20), set('wounds', 5)])).toMatchObject({
      maxHp: 35,
      hp: 0,
      conditions: 'unconscious (5 rounds)',
    });
    expect(war({}, [event('con damage', 10), set('wounds', 5)]).maxHp).toBe(40);
    expect(war({}, [event('wound', 20), set('temp', 1)]).conditions).toBe('dead');
  });
});

describe('parts of a hit', () => {
  test('each takes its type from the Amount, then Details, then Dice', () => {
    expect(wv({ resist: 'fire 3' }, [hit('5 + 4 fire', 'fire')]).vigor).toBe(24);
    expect(wv({ resist: 'fire 3' }, [hit('9 damage', 'fire')]).vigor).toBe(24);
    expect(
      wv({ dr: '5/magic' }, [hit('8 slashing + 4 fire', 'magic'), hit('8 slashing + 4 fire', 'spell')]).vigor,
    ).toBe(6);
    expect(wv({ dr: '5/slashing' }, [hit('8 weapon + 1 fire', 'slashing')]).vigor).toBe(21);
    expect(wv({ immune: 'slashing' }, [hit('8 weapon + 1 fire', 'slashing')]).vigor).toBe(29);
    expect(wv({ immune: 'weapon damage' }, [hit(8, 'slashing')]).vigor).toBe(30);
    expect(wv({ resist: 'fire 3' }, [hit('5 + 4', '', '1d8 plus 1d6 fire'), hit('5 + 4')]).vigor).toBe(15);
    expect(wv({ vulnerable: 'cold' }, [hit(8, 'fire')]).vigor).toBe(22);
    expect(
      wv({}, [
        hit('5 + 4', 'crit, unmultiplied'),
        hit('2 slashing + 1 fire', 'crit, unmultiplied'),
        hit('2 slashing + 1 fire', 'crit, unmultiplied'),
      ]).vigor,
    ).toBe(6);
  });

  test('untyped extra dice are of the kind that they add to', () => {
    expect(war({ immune: 'fire' }, [hit(9, 'crit, fire', '1d6 plus 2d6')]).wounds).toBe(20);
    const rogue = { weapon: 'dagger +5 (1d4 plus 2d6)', flatFooted: true, rolls: [15, 12] };
    expect(swing(war.campaign({ ac: 10 }, []), rogue).creatures[0]).toMatchObject({ hp: 28, wounds: 14 });
  });

  test('life energy riding on a weapon keeps to its own rules', () => {
    expect(wv(UNDEAD, [hit('28 slashing + 9 positive')])).toMatchObject({ vigor: 0, wounds: 20 });
    expect(wv(UNDEAD, [hit('4 negative + 5 slashing')]).vigor).toBe(25);
    expect(war(UNDEAD, [hit('4 negative + 5 slashing', 'area')]).hp).toBe(35);
    expect(war({ ...UNDEAD, armorHp: 9 }, [event('heal', 5, 'positive')])).toMatchObject({
      hp: 35,
      armorHp: 9,
      wounds: 50,
    });
    expect(wv(CONSTRUCT, [9, event('heal', 4)]).vigor).toBe(25);
    expect(war(UNDEAD, [hit(9, 'area'), event('heal', 4)]).hp).toBe(35);
  });

  test('temporary vigor comes off before vigor is counted', () => {
    expect(wv({}, [event('temp', 4), 9]).vigor).toBe(25);
  });

  test('fire is still fire with a troll in the roster', () => {
    const troll = { name: 'Troll', hp: 9, level: 1, con: 9, regeneration: '5 (acid or fire)' };
    expect(wv({ resist: 'fire 5', dr: '9/-' }, [hit(8, 'fire')], {}, [troll]).vigor).toBe(27);
  });

  test('one searing part stops regeneration, and a hit that does nothing does not', () => {
    const troll = { regeneration: '5 (fire)' };
    expect(wv(troll, [hit('9 slashing + 1 fire'), event('rounds', 1)]).vigor).toBe(20);
    expect(wv(troll, [hit('9 slashing + 0 fire'), event('rounds', 1)]).vigor).toBe(26);
    expect(war({ ...troll, resist: 'fire 9' }, [9, hit(5, 'fire'), event('rounds', 1)]).hp).toBe(36);
    expect(war(troll, [hit(2, 'fire'), event('heal', 2), event('rounds', 1), 9, event('rounds', 1)]).hp).toBe(36);
  });
});

test('a detail that its event cannot use is a problem', () => {
  for (const details of ['fire', 'x3', 'caster level 5'])
    expect(wv.troubled({}, [event('wound', 1, details)]).problems).toMatch(/no details for "wound"/);
  expect(wv.troubled({}, [hit(5, 'holyish')]).problems).toMatch(/a damage type or what overcomes DR/);
});

test('temporary points take only so many sources', () => {
  const grants = (length: number) =>
    Array.from({ length }, (_, at) => ({ event: 'temp', amount: 1, source: `potion ${at}` }));
  expect(wv.troubled({}, grants(51))).toMatchObject({
    temp: 50,
    problems: expect.stringMatching(/^Row 51.*at most 50 sources/),
  });
  expect(wv({}, [...grants(50), 10, { event: 'temp', amount: 1, source: 'aid' }]).temp).toBe(41);
});

test('a night wakes the unconscious, and ending one condition leaves another', () => {
  const out = [44, { event: 'act', roll: 1 }];
  expect(wv({}, [...out, event('rest')]).conditions).toBe('wounded, staggered');
  expect(wv({}, [...out, event('bleed', 1), event('end', undefined, 'bleeding')]).conditions).toBe(
    'wounded, unconscious',
  );
});

test('hit points under Wounds and Armor', () => {
  expect(war.troubled({ hp: undefined, hitDice: undefined }, []).problems).toMatch(/HP is blank/);
  expect(war({ hp: undefined, hitDice: '1/2 d8', class: 'rogue' }, []).maxHp).toBe(2);
  expect(war({ hp: undefined, ...UNDEAD, hitDice: '2d12' }, []).maxHp).toBe(13);
  expect(war({ con: 14 }, [event('con damage', 2)])).toMatchObject({ maxHp: 35, conditions: '' });
  expect(war({ hitDice: undefined }, [event('con bonus', 1)]).maxHp).toBe(40);
  expect(war({}, [40, event('rounds', 5), event('con bonus', 1)]).conditions).toBe('exhausted');
  expect(war(UNDEAD, [event('cast', 5)], { 'spell-fatigue': 'd4' }).hp).toBe(40);
  expect(war({ fastHealing: 1, hp: 200 }, [150, event('wound', 19), event('minutes', 9)])).toMatchObject({
    hp: 60,
    conditions: 'dead',
  });
});

test('recovery rolls once a period, and its plan waits for Con damage and hit points', () => {
  expect(
    war({}, [event('wound', 5), event('first aid'), { ...event('recover', 1, 'treated'), roll: 20 }]).reminders,
  ).not.toContain('roll');
  const whole = (campaign: CampaignInput) => ok(planRecovery(campaign))[0]?.plans[1]?.daysToWhole;
  expect(whole(war.campaign({}, [event('con damage', 3)]))).toBe(3);
  expect(whole(war.campaign({ hitDice: '5d2' }, [3]))).toBe(2.25);
  expect(whole(war.campaign(CONSTRUCT, []))).toBe(0);
  expect(whole(war.campaign(CONSTRUCT, [hit(3, 'spell')]))).toBeNull();
});

test('everything under Wounds and Armor carries to the next night', () => {
  const gear = { armorHp: 20, blockHp: 9 };
  const night = [hit(4, 'block'), 7, event('wound', 3), event('rounds', 2), event('resize', undefined, 'Tiny')];
  const log = ok(carryForward(war.campaign(gear, night)));
  expect(log.map(({ details }) => details)).toEqual([
    'sizes smaller 2, shrunk wounds 10, hp lost 11, wounds lost 3, bleed 1, rounds since bleeding 2, dazed rounds 1, armor hp lost 7, block hp lost 4',
  ]);
  expect(war(gear, [...log, event('rounds', 8)])).toMatchObject({
    hp: 29,
    wounds: 6,
    maxWounds: 10,
    armorHp: 13,
    blockHp: 5,
  });
  expect(ok(carryForward(war.campaign({}, [event('resize', undefined, 'Huge')])))[0]?.details).toBe(
    'sizes larger 2, temp wounds 20',
  );
});

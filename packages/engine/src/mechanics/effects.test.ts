import { describe, expect, test } from 'vitest';
import { hp, ok, swing, war, wv, type Row } from '../../test/play.ts';
import { cast, deeds, effect, fights, foe, names, READY, rounds } from '../../test/table.ts';
import { openCampaign } from '../index.ts';

const VENOM = 'venom: poison, 1d4 Con damage each round, Fort DC 17, cure 2 saves';
const STING = 'sting +30 (1 plus poison 1d4 Con damage, Fort DC 17, 1/round for 6 rounds, cure 2 saves)';

describe('effects as they are typed', () => {
  test('[common.effects/nameless] changes with no name are an effect, which can be ended', () => {
    expect(wv(READY, [effect('DR 5/-'), 12]).vigor).toBe(23);
    expect(wv(READY, [effect('AC +1, saves +1'), { event: 'end', details: 'AC +1, saves +1' }]).ac).toBe(18);
  });

  test('stoneskin as a stat block prints it stops 15 in all', () => {
    expect(wv(READY, [effect('DR 10/adamantine (15 points)'), 12, 12]).vigor).toBe(21);
  });

  test.each([
    ['hold person', 'hold person: paralyzed'],
    ['resist fire', 'resist fire 10'],
  ])('%s changes nothing, and says what would', (label, meant) => {
    expect(wv(READY, [effect(label)]).reminders).toContain(`write "${meant}"`);
  });

  test('[common.effects/level] a level gives the numbers and the time, and an energy is asked for', () => {
    expect(wv(READY, [effect('Shield of Faith, CL 12')])).toMatchObject({
      ac: 22,
      conditions: 'shield of faith (12 minutes)',
    });
    expect(wv(READY, [effect('resist energy')]).reminders).toContain('resist energy (fire, CL 7)');
  });

  test('[common.haste] haste twice is haste once, and slow leaves neither', () => {
    expect(wv(READY, [effect('haste', 3), effect('haste: AC +1 dodge', 9)])).toMatchObject({
      ac: 19,
      conditions: 'haste (9 rounds)',
    });
    expect(wv(READY, [effect('slow', 3), effect('haste', 9)])).toMatchObject({ ac: 18, conditions: '' });
  });

  test('[common.sleep] a sleeper wakes to damage that gets through', () => {
    expect([4, 9].map((amount) => wv({ dr: '5/-' }, [effect('sleep'), amount]).conditions)).toEqual(['asleep', '']);
  });

  test('after a save for 5d6, an Amount that those dice cannot give is refused', () => {
    const ray = (amount: number, roll: string) => wv(READY, [{ amount, details: 'spell, Fort DC 15 for 5d6', roll }]);
    expect([ray(17, 'saved').vigor, ray(31, 'failed').vigor]).toEqual([13, 0]);
    expect(() => ray(31, 'saved')).toThrow('Amount is 31; expected what 5d6 came to');
  });

  test('a save may leave a lesser effect', () => {
    const fear = (roll: string) =>
      wv(READY, [{ ...effect('panicked, Will DC 19 for shaken 1 round', 9), roll }]).conditions;
    expect(['failed', 'saved'].map(fear)).toEqual(['panicked (9 rounds)', 'shaken (1 round)']);
  });
});

describe('[common.worsening] a second cause', () => {
  const twice = [effect('shaken', 5, 'howl'), effect('shaken', 2, 'doom')];

  test('[common.worsening/lasts] frightens only while both last', () => {
    expect(wv(READY, twice)).toMatchObject({ conditions: 'shaken (5 rounds), frightened', will: 3 });
    expect(wv(READY, [...twice, rounds(2)]).conditions).toBe('shaken (3 rounds)');
    expect(wv(READY, [twice[0]!, twice[0]!]).conditions).toBe('shaken (5 rounds)');
  });

  test('[common.worsening/own] is not low hit points', () => {
    expect(war({}, [21, effect('fatigued', 5, 'hex')]).conditions).not.toContain('exhausted');
  });
});

describe('[common.rage] rage', () => {
  test('of 3 rounds leaves 6 of fatigue, at no cost in hit points', () => {
    expect(war({}, [effect('rage', 3), rounds(4)])).toMatchObject({ hp: 40, conditions: 'fatigued (5 rounds)' });
  });

  test('[common.rage/unconscious] [rage-when-unconscious=ends] [rage-when-unconscious=lasts] may kill one who falls in it', () => {
    // 40 hit points and 10 from rage; dead at -18 in it, and at -14 out of it.
    expect(hp({}, [effect('rage'), 55]).conditions).toBe('dead');
    expect(hp({}, [effect('rage'), 55], { 'rage-when-unconscious': 'lasts' })).toMatchObject({ hp: -5 });
  });

  test('[common.uses/rounds] ends when its rounds run out', () => {
    const barbarian = { uses: 'rage rounds (5/day)', actions: 'rage (self, rage, free, uses rage rounds each round)' };
    const after = (count: number) => wv(barbarian, [{ event: 'use', details: 'rage' }, effect('rage'), rounds(count)]);
    expect(after(3)).toMatchObject({ uses: [{ left: 2 }], conditions: 'rage (2 rounds)' });
    expect(after(7)).toMatchObject({ uses: [{ left: 0 }], conditions: 'fatigued (8 rounds)' });
  });
});

describe('[common.ongoing] a poison', () => {
  const failed = (amount: number | string): Row => ({ event: 'ongoing', details: 'venom', amount, roll: 'failed' });

  test('from a sting strikes at once, and has five times to go', () => {
    const { entries, creatures } = swing(wv.campaign(READY, []), { weapon: STING, rolls: [10, 1, 5, 3] });
    expect(entries.at(-1)).toMatchObject({ event: 'effect', amount: 5 });
    expect(creatures[0]).toMatchObject({
      wounds: 22,
      reminders: [expect.stringContaining('Fort DC 17, or 1d4 Con damage')],
    });
  });

  test('is no more than a sting after a save, and asks none of the immune', () => {
    expect(names(swing(wv.campaign(READY, []), { weapon: STING, rolls: [10, 1, 12] }))).toEqual([]);
    expect(
      swing(wv.campaign({ ...READY, immune: 'poison' }, []), { weapon: STING, rolls: [10, 1] }).entries,
    ).toHaveLength(1);
  });

  test('gains 2 on its DC and half its count from a further dose', () => {
    expect(wv(READY, [effect(VENOM, 6), effect(VENOM, 6)]).reminders).toMatch(/DC 19.*9 to go/);
  });

  test('as a book prints it is the same poison', () => {
    const printed = effect('venom: poison, 1d4 Con damage, Fort DC 17, 1/round for 6 rounds, cure 2 saves');
    expect(wv(READY, [printed]).reminders).toBe(wv(READY, [effect(VENOM, 6)]).reminders);
  });

  test('as a book prints it may name a score alone, or two', () => {
    const printed = effect('venom: poison, 1d2 Str and 1d2 Con, Fort DC 15, 1/round for 4 rounds, cure 1 save');
    expect(wv(READY, [printed, failed('1 + 2')]).losses.map(({ points }) => points)).toEqual([1, 2]);
  });

  test('that nothing cures still allows a save each round', () => {
    const bitten = { ...effect('venom: poison, 1d4 Con damage each round, Fort DC 17', 6), roll: 'failed' };
    const saved = { event: 'ongoing', details: 'venom', roll: 'saved' };
    expect(wv(READY, [bitten, saved, saved, failed(2)])).toMatchObject({ wounds: 24, effects: [{ left: '3 to go' }] });
  });

  test('with an onset of a minute is first owed after ten rounds', () => {
    const owedAfter = (amount: number) => {
      const slow = effect('draught: poison, onset 1 minute, 1 Con damage each round, Fort DC 15, cure 1 save');
      return ok(openCampaign(wv.campaign(READY, [slow, { event: 'rounds', amount }, { event: 'turn' }]))).owed().length;
    };
    expect([9, 10].map(owedAfter)).toEqual([0, 1]);
  });

  test('of two scores takes two amounts, and names what is missing', () => {
    const double = effect('venom: poison, 1d2 Str and 1d2 Con damage each round, Fort DC 15, cure 1 save');
    expect(wv(READY, [double, failed('1 + 2')]).losses.map(({ points }) => points)).toEqual([1, 2]);
    expect(wv.troubled(READY, [double, failed(3)]).problems).toContain('"+"');
  });

  test('that is slow says how much is owed', () => {
    const slow = effect('fever: disease, 1d3 Dex damage each day, Fort DC 12, cure 2 saves');
    expect(wv(READY, [slow, { event: 'rest', amount: 3 }]).reminders).toContain('3 owed');
  });

  test('[common.ongoing/when] is owed once in a turn, and settled die by die', () => {
    const open = ok(
      openCampaign(
        wv.campaign(READY, [effect(VENOM, 5), effect('grip: paralyzed, Will DC 16 ends', 5), { event: 'turn' }]),
      ),
    );
    const owed = () => open.standing().fight!.owed;
    expect(owed().map(({ name, when }) => `${name} ${when}`)).toEqual(['venom start', 'grip end']);
    expect(ok(open.settle({ ...owed()[0]!, rolls: [4] }))).toMatchObject({ done: false, needs: { dice: '1d4' } });
    const done = ok(open.settle({ ...owed()[0]!, rolls: [4, 3] }));
    ok(open.append(done.done ? done.entries : []));
    expect([ok(open.status('Ash')).wounds, owed().length]).toEqual([22, 1]);
  });

  test('[common.ongoing/after] runs its course after a simulated fight, and a disease does not', () => {
    const after = (kind: string) => {
      const sick = effect(`blight: ${kind}, 7 Con damage each round`, 2);
      const campaign = wv.campaign({ ...READY, side: 'Party', init: 50, attack: 'swarm (99)' }, [sick], {}, [foe({})]);
      return fights(campaign, 5).creatures[0]!.dead;
    };
    expect(['poison', 'disease'].map(after)).toEqual([1, 0]);
  });

  test('a hold from an action negates at once, and then allows a save each turn', () => {
    const campaign = wv.campaign(READY, [], {}, [foe({ actions: 'grip (paralyzed 7 rounds, Will DC 16 ends)' })]);
    expect(names(cast(campaign, [11]))).toEqual([]);
    expect(cast(campaign, [10]).entries.at(-1)).toMatchObject({
      amount: 7,
      details: 'grip: paralyzed, Will DC 16 ends',
    });
  });
});

describe('[common.confusion] the confused', () => {
  test('hurt themselves on 51 to 75', () => {
    const after = (roll: number) =>
      wv({}, [effect('confused'), { event: 'ongoing', details: 'confused', amount: 6, roll }]).vigor;
    expect([50, 51, 75, 76].map(after)).toEqual([30, 24, 24, 30]);
  });

  test('[common.confusion/nearest] strike a lone foe in half of their turns', () => {
    const ash = { ...READY, side: 'Party', maxVigor: 900, attack: 'swarm (99)' };
    expect(fights(wv.campaign(ash, [effect('confused')], {}, [foe({})])).rounds).toBeCloseTo(2, 0.8);
    const friend = foe({ name: 'Friend', side: 'Party' });
    const struck = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((seed) =>
      deeds(wv.campaign(ash, [effect('confused')], {}, [foe({}), friend]), seed),
    );
    expect(struck.map(({ target }) => target)).toContain('Friend');
  });
});

describe('[common.size] enlarge person', () => {
  test('gives temporary wounds under war for as long as it lasts', () => {
    const large = war({}, [{ event: 'resize', details: 'Large' }]).tempWounds;
    expect([
      war({}, [effect('enlarge person', 2)]).tempWounds,
      war({}, [effect('enlarge person', 2), rounds(2)]).tempWounds,
    ]).toEqual([large, 0]);
  });

  test('[common.size/dice] turns a longsword to 2d6, and leaves a bow alone', () => {
    const campaign = wv.campaign(READY, [{ ...effect('enlarge person'), target: 'Foe' }], {}, [
      foe({ attack: 'longsword +9 (1d8+3) or longbow +9 (1d8)' }),
    ]);
    expect(
      [0, 1].map((weapon) => swing(campaign, { attacker: 'Foe', weapon, rolls: [15], seed: 1 }).entries[0]!.dice),
    ).toEqual(['2d6+3', '1d8']);
  });
});

describe('under war', () => {
  test("bear's endurance that comes and goes at 0 hit points leaves a knockout as long as it was", () => {
    expect(
      war({}, [60, effect("bear's endurance"), { event: 'end', details: "bear's endurance" }]).conditions,
    ).toContain('unconscious (20 minutes)');
  });

  test("a night's rest brings a regenerating troll back to full", () => {
    expect(
      war({ regeneration: '5 (fire)' }, [
        { amount: 60, details: 'fire' },
        { event: 'rest', roll: 1 },
      ]).hp,
    ).toBe(40);
  });
});

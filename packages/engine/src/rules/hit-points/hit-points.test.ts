import { describe, expect, test } from 'vitest';
import { hp, ok, swing, UNDEAD } from '../../../test/play.ts';
import { odds, planRecovery, sampleFight, simulate, track, type RosterEntry } from '../../index.ts';

const dying = (roll?: number) => ({ event: 'ongoing', details: 'dying', roll });
const heal = (amount: number) => ({ event: 'heal', amount });

describe('hit points', () => {
  test('[hp.hit-points] 12 damage takes 5 temporary points and 7 of her 40', () => {
    expect(hp({}, [{ event: 'temp', amount: 5 }, 12])).toMatchObject({ hp: 33, maxHp: 40, temp: 0, conditions: '' });
  });

  test('[hp.hit-points/massive] a critical for 60 takes 60 and asks for nothing', () => {
    expect(hp({ hp: 100 }, [{ amount: 20, details: 'crit x3, unmultiplied' }])).toMatchObject({
      hp: 40,
      reminders: '',
    });
  });

  test('[hp.disabled] at 0 she may move for nothing, and a standard action leaves her dying at -1', () => {
    expect(hp({}, [40, { event: 'act', details: 'move' }])).toMatchObject({ hp: 0, conditions: 'disabled, staggered' });
    expect(hp({}, [40, { event: 'act' }])).toMatchObject({ hp: -1, conditions: 'unconscious, dying' });
    expect(hp.troubled({}, [40, { event: 'act', details: 'full' }]).problems).toMatch(/only one standard or move/);
  });

  test('[hp.death] with Con 14 she lives at -13 and is dead at -14, and a skeleton is gone at 0', () => {
    expect(hp({}, [53]).conditions).toBe('unconscious, dying');
    expect(hp({}, [54, heal(20)])).toMatchObject({ hp: -14, conditions: 'dead' });
    expect(hp(UNDEAD, [40]).conditions).toBe('dead');
  });

  test('[hp.death/correction] setting her hit points brings her back, even to below 0', () => {
    expect(hp({}, [60, { event: 'set', details: 'hp', amount: 3 }])).toMatchObject({ hp: 3, conditions: '' });
    expect(hp({}, [60, { event: 'set', details: 'hp', amount: -2 }]).conditions).toBe('unconscious, dying');
  });

  test('[hp.diehard] [hp.diehard/acts] with Diehard she fights on at -5, and each blow costs her 1', () => {
    const after = hp({ feats: 'Diehard' }, [45, { event: 'act' }]);
    expect(after).toMatchObject({ hp: -6, conditions: 'disabled, staggered' });
  });

  test('[hp.coup-de-grace] a coup de grace for 10 calls for a DC 20 save, which Fort +5 makes on 15', () => {
    const coup = (roll: number) => hp({ fort: 5 }, [{ amount: 10, details: 'coup de grace', roll }]);
    expect(coup(15)).toMatchObject({ hp: 30, conditions: '' });
    expect(coup(14).conditions).toBe('dead');
  });

  test('harm leaves her last hit point, and disintegrate kills at 0', () => {
    expect(hp({}, [{ event: 'negative', amount: 110, details: 'harm' }]).hp).toBe(1);
    expect(hp({}, [{ amount: 40, details: 'disintegrate' }]).conditions).toBe('dead');
  });

  test('a troll with Con 14 stays at -13 until it is burnt', () => {
    const troll = { regeneration: '5 (fire)' };
    expect(hp(troll, [100, { event: 'rounds', amount: 3 }])).toMatchObject({ hp: 2, conditions: '' });
    expect(hp(troll, [100, { amount: 1, details: 'fire' }]).conditions).toBe('dead');
  });
});

describe('dying', () => {
  test('[hp.dying] at -3 with Con 14 she needs 11: a 10 costs her 1, and an 11 makes her stable', () => {
    expect(hp({}, [43]).reminders).toMatch(/ongoing.*needs 11 or more/);
    expect(hp({}, [43, dying(10)])).toMatchObject({ hp: -4, conditions: 'unconscious, dying' });
    expect(hp({}, [43, dying(11)])).toMatchObject({ hp: -3, conditions: 'unconscious, stable' });
  });

  test('a check that is still to roll changes nothing, and is asked for', () => {
    expect(hp({}, [43, dying()])).toMatchObject({ hp: -3, reminders: expect.stringMatching(/roll 1?d20/i) });
  });

  test('a natural 20 succeeds at -13, and one who bleeds fails whatever she rolls', () => {
    expect(hp({}, [53, dying(20)]).conditions).toBe('unconscious, stable');
    expect(hp({}, [43, { event: 'bleed', amount: 1 }, dying(20)]).hp).toBe(-4);
  });

  test('one point of healing, or first aid, makes her stable', () => {
    expect(hp({}, [46, heal(1)])).toMatchObject({ hp: -5, conditions: 'unconscious, stable' });
    expect(hp({}, [46, { event: 'first aid' }])).toMatchObject({ hp: -6, conditions: 'unconscious, stable' });
    expect(hp({}, [46, heal(6)]).conditions).toBe('disabled, staggered');
  });

  test('[hp.dying/again] another point of damage starts it again', () => {
    expect(hp({}, [46, heal(1), 1]).conditions).toBe('unconscious, dying');
  });

  test('[hp.dying/waking] one who comes round at -5 is disabled', () => {
    const after = hp({}, [46, heal(1), { event: 'end', details: 'unconscious' }]);
    expect(after).toMatchObject({ hp: -5, conditions: 'disabled, staggered' });
  });

  // At -1 with Con 2 she needs 15, and one failure kills her.
  const frail: RosterEntry = { name: 'Ash', side: 'Party', hitDice: '1d8', hp: 4, con: 2, ac: 10 };
  const mage: RosterEntry = { name: 'Mage', side: 'Foes', hp: 9, con: 10, ac: 10, init: 50, actions: 'bolt (5 force)' };

  test('[hp.dying/aftermath] left alone she dies 70% of the time, and never with a friend at hand', () => {
    const dead = (...roster: RosterEntry[]) => ok(simulate({ rules: 'hp', roster }, { seed: 1 })).creatures[0]!.dead;
    expect(dead(frail, mage)).toBeCloseTo(0.7, 1);
    const friend = { ...frail, name: 'Bo', init: 25, immune: 'force', actions: 'smite (99 force)' };
    expect(dead(frail, friend, mage)).toBe(0);
  });

  test('the odds count her checks', () => {
    const { exact, rounds } = ok(odds({ rules: 'hp', roster: [frail] }, { attacks: 'swarm (5)', rounds: 1 }));
    expect({ exact, dead: rounds[0]!.dead }).toEqual({ exact: true, dead: 0.7 });
  });

  test('a sample fight has a row for each check, and replays to the same end', () => {
    const roster = [frail, mage];
    for (let seed = 0; seed < 10; seed++) {
      const { log, dead } = ok(sampleFight({ rules: 'hp', roster }, { seed }))!;
      const [ash] = ok(track({ rules: 'hp', roster, log })).creatures;
      expect(log.filter(({ event }) => event === 'ongoing')).toHaveLength(1);
      expect(ash!.conditions.at(-1)!.name).toBe(dead.includes('Ash') ? 'dead' : 'stable');
    }
  });
});

describe('other harm', () => {
  const punch = (amount: number) => ({ amount, details: 'nonlethal' });

  test('[hp.nonlethal] at 30 hit points, 30 nonlethal staggers her and 31 knocks her out', () => {
    expect(hp({}, [10, punch(30)])).toMatchObject({ hp: 30, nonlethal: 30, conditions: 'staggered' });
    expect(hp({}, [10, punch(31)]).conditions).toBe('unconscious');
  });

  test('past her 40 it is lethal, unless she regenerates', () => {
    expect(hp({}, [punch(46)])).toMatchObject({ hp: 34, nonlethal: 40 });
    expect(hp({ regeneration: '1 (fire)' }, [punch(46)])).toMatchObject({ hp: 40, nonlethal: 46 });
  });

  test('at level 5, two hours heal 10 of it, and a cure for 4 removes 4', () => {
    expect(hp({}, [punch(20), { event: 'minutes', amount: 70 }, { event: 'minutes', amount: 50 }]).nonlethal).toBe(10);
    expect(hp({}, [10, punch(20), heal(4)])).toMatchObject({ hp: 34, nonlethal: 16 });
  });

  test('[hp.nonlethal/temporary] 2 temporary points keep her up', () => {
    expect(hp({}, [10, { event: 'temp', amount: 2 }, punch(31)]).conditions).toBe('');
  });

  test('[hp.bleed] bleed 2 takes 6 in three rounds, and a cure stops it', () => {
    const [cut, wait] = [
      { event: 'bleed', amount: 2 },
      { event: 'rounds', amount: 3 },
    ];
    expect(hp({}, [cut, wait, heal(1), wait])).toMatchObject({ hp: 35, conditions: '' });
  });

  test('[hp.constitution] 5 Con damage is 2 hit points for each of five dice, and a negative level 5 more', () => {
    const after = hp({}, [{ event: 'con damage', amount: 5 }, { event: 'negative level' }]);
    expect(after).toMatchObject({ hp: 25, maxHp: 25 });
    expect(hp({}, [{ event: 'con drain', amount: 14 }]).conditions).toBe('dead');
  });

  test('[hp.rest] a night returns 5 and a day in bed 10, but not while she is dying', () => {
    expect(hp({}, [20, { event: 'rest' }]).hp).toBe(25);
    expect(hp({}, [20, { event: 'bed rest' }]).hp).toBe(30);
    expect(hp.troubled({}, [43, { event: 'rest' }]).problems).toMatch(/first aid/);
    const [sleep, bed] = ok(planRecovery(hp.campaign({}, [43])))[0]!.plans;
    expect([sleep!.daysWounded, sleep!.daysToWhole, bed!.daysToWhole]).toEqual([1, 9, 5]);
  });

  test('at the table, a confirmed greataxe for 21 takes 21', () => {
    const done = swing(hp.campaign({ ac: 15 }, []), { weapon: 'greataxe +5 (1d12+2/x3)', rolls: [20, 10, 21] });
    expect([done.outcome, done.creatures[0]!.hp]).toEqual(['critical', 19]);
  });
});

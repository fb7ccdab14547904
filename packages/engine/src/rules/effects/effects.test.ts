import { describe, expect, test } from 'vitest';
import { outcome, swing, war, wv, type Row } from '../../../test/play.ts';
import { carryForward, listEffects, orThrow, track } from '../../index.ts';

const effect = (details: string, amount?: number | string): Exclude<Row, number> => ({
  event: 'effect',
  details,
  amount,
});
const rounds = (amount: number): Row => ({ event: 'rounds', amount });
const ARMED = { ac: 18, touch: 12, flatFooted: 16, fort: 5, ref: 3, will: 1, attack: 'longsword +8/+3 (1d8+3)' };
const BREE = [{ name: 'Bree', hp: 20, level: 3, con: 10, ac: 15 }];

describe('[common.effects] an effect', () => {
  test('haste gives +1 to hit, AC and Reflex, and a second swing at the best bonus', () => {
    expect(wv(ARMED, [effect('haste', 5)])).toMatchObject({
      ac: 19,
      touch: 13,
      flatFooted: 16,
      ref: 4,
      swings: [{ bonus: 8, modifier: 1 }, { bonus: 8 }, { bonus: 3 }],
      said: 'Haste: haste (5 rounds) gives attack +1, AC +1 dodge, Ref +1 dodge, extra attack.',
    });
  });

  test.each(listEffects().flatMap(({ name, takesEnergy }) => (takesEnergy ? [] : name)))(
    '%s is known, and comes and goes',
    (name) => {
      const during = war(ARMED, [effect(name.toUpperCase(), 2)]);
      expect(during.conditions).toContain(`${name} (2 rounds)`);
      expect(during.said).not.toContain('label');
      const { said: _, cited: __, ...before } = war(ARMED, []);
      expect(war(ARMED, [{ ...effect(name, 2), roll: 3 }, rounds(6)])).toMatchObject(before);
    },
  );

  test('the prone are 4 easier to hit with a sword and 4 harder with a bow', () => {
    const campaign = wv.campaign(ARMED, [effect('prone')]);
    expect(swing(campaign, { weapon: 'club +0 (1d6)', rolls: [14, 3] }).outcome).toBe('hit');
    expect(swing(campaign, { weapon: 'longbow +2 (1d8)', rolls: [19] }).outcome).toBe('miss');
  });

  test('the paralyzed have AC 18 - 2 - 5 - 4, and cannot act', () => {
    const held = wv.troubled(ARMED, [effect('paralysis', 3), { event: 'act' }]);
    expect(held).toMatchObject({ ac: 7, swings: [], problems: 'Row 2: Ash is paralyzed and cannot act.' });
  });

  test('the nauseated may only move, and the slowed get one swing', () => {
    expect(wv(ARMED, [effect('nauseated'), { event: 'act', details: 'move' }]).swings).toEqual([]);
    expect(wv.troubled(ARMED, [effect('nauseated'), { event: 'act' }]).problems).toContain('can only move');
    expect(wv(ARMED, [effect('slow')]).swings).toHaveLength(1);
  });

  test("[common.effects/written] written changes replace rage's own", () => {
    expect(wv(ARMED, [effect('rage: Con +6')])).toMatchObject({ maxWounds: 40, ac: 18, will: 1, fort: 8 });
  });

  test.each([
    'chant: attack +2 morale, damage +2 morale',
    'Chant : +2 morale bonus to attack and damage',
    'chant: atk +2 (morale); dmg + 2',
    'chant: attack/damage +2',
  ])('%s', (details) => {
    const campaign = wv.campaign(ARMED, [effect(details)], {}, BREE);
    expect(swing(campaign, { attacker: 'Ash', target: 'Bree', rolls: [5, 7] }).entries[0]?.amount).toBe(9);
  });

  test('[common.effects/label] a label changes nothing, and one slip from a known name is pointed out', () => {
    expect(wv({}, [effect('marked')])).toMatchObject({ conditions: 'marked', reminders: '' });
    expect(wv({}, [effect('marked')]).said).toContain('a label, which changes nothing');
    expect(wv({}, [effect('shakn', 2)]).reminders).toContain('write "shaken"');
  });

  test.each([
    ['haste, bless', 'one name'],
    ['haste 1d4 rounds', 'its time in Amount'],
    ['ward: DR ten', 'DR'],
    ['ward: attack 2', '"attack 2"'],
    ['ward: attack +2 moral', 'moral'],
    ['ward: immune fier', 'fire'],
    ['bleeding', '"bleed"'],
    ['', "an effect's name"],
  ])('"%s" is refused', (details, named) => {
    const after = wv.troubled({}, [effect(details)]);
    expect(after.problems).toContain(named);
    expect(after.conditions).toBe('');
  });

  test('[common.effects/take-back] rage ends, and takes 8 wounds or 10 hit points with it', () => {
    const log = [effect('rage', 2), { event: 'wound', amount: 30 }, rounds(2)];
    expect(wv({}, log)).toMatchObject({ wounds: -2, conditions: 'dead' });
    expect(war({}, [effect('rage', 2), 45])).toMatchObject({ hp: 5, maxHp: 50 });
    expect(war({}, [effect('rage', 2), 45, rounds(2)])).toMatchObject({
      hp: 0,
      conditions: 'unconscious (5 minutes), fatigued (4 rounds)',
    });
  });

  test('one who dies in a rage comes back without it', () => {
    const log = [effect('rage', 2), 99, rounds(5), { event: 'set', amount: 20, details: 'wounds' }];
    expect(wv({}, log)).toMatchObject({ maxWounds: 28, threshold: 14, conditions: '' });
  });

  test('ending a condition ends both the shock and the effect of that name', () => {
    const log = [{ event: 'wound', amount: 6 }, effect('stunned', 9)];
    expect(war({}, log).conditions).toBe('bleeding, stunned (9 rounds)');
    expect(war({}, [...log, { event: 'end', details: 'stun' }]).conditions).toBe('bleeding');
  });

  test('ending a name that is nearly one of its effects says so', () => {
    expect(wv({}, [effect('war chant'), { event: 'end', details: 'war chnt' }]).reminders).toContain('"war chant"');
  });
});

describe('[common.stacking] effects together', () => {
  test('+2 and +1 morale make +2, while dodge bonuses and penalties add', () => {
    const log = [
      'a: AC +2 morale',
      'b: AC +1 morale',
      'c: AC +1 dodge',
      'd: AC +1 dodge',
      'e: AC -1 luck',
      'f: AC -2 luck',
    ];
    expect(
      wv(
        ARMED,
        log.map((it) => effect(it)),
      ).ac,
    ).toBe(19);
  });

  test("rage and bear's endurance add, being of different types", () => {
    expect(wv({}, [effect('rage'), effect('bears endurance'), effect('belt: Con +2 enhancement')]).threshold).toBe(22);
  });

  test('a condition from two effects counts once', () => {
    expect(wv(ARMED, [effect('shaken'), effect('doom: shaken')]).will).toBe(-1);
  });

  test('[common.stacking/same-name] a second ward runs beside the first, and the better applies', () => {
    const log = [effect('ward: DR 5/-', 9), effect('Ward: DR 2/-', 3), effect('ward', 1), 10];
    expect(wv({}, log)).toMatchObject({ vigor: 25, conditions: 'ward (9 rounds)' });
  });

  test('[common.stacking/worn-armor] mage armor adds 1 to a +3 armor, and nothing to touch', () => {
    expect(wv({ ...ARMED, armorBonus: 3 }, [effect('mage armor')])).toMatchObject({ ac: 19, touch: 12 });
  });
});

describe('[common.effect-time] time', () => {
  test.each([
    ['7 min', '70 rounds'],
    ['2 Hours', '120 minutes'],
    ['7 hrs', '7 hours'],
    ['3 days', '3 days'],
    ['12 rds', '12 rounds'],
  ])('%s is shown as %s', (amount, shown) => {
    expect(wv({}, [effect('bless', amount)]).conditions).toBe(`bless (${shown})`);
  });

  test.each(['1d4 rounds', '2 weks', '-1', '1.5 hours'])('%s is refused', (amount) => {
    expect(wv.troubled({}, [effect('bless', amount)]).problems).toContain('Amount');
  });

  test("[common.effect-time/no-turn] one from Bree's turn waits for it, but no longer than that round", () => {
    const log = [{ target: 'Bree', event: 'turn' }, effect('shaken', 1), rounds(1)];
    expect(wv({}, log, {}, BREE).conditions).toBe("shaken (until Bree's turn)");
    expect(wv({}, [...log, { target: 'Bree', event: 'turn' }], {}, BREE).conditions).toBe('');
    expect(wv({}, [...log, rounds(1)], {}, BREE).conditions).toBe('');
  });

  test('[common.effect-time/rest] two nights take two days off a curse of three', () => {
    expect(wv({}, [effect('curse', '3 days'), { event: 'rest', amount: 2 }]).conditions).toBe('curse (1 day)');
  });

  test('closing the night keeps the time, the source, the turn and what is left of the temporary points', () => {
    const log = [
      { target: 'Bree', event: 'turn' },
      { ...effect('aid: temp 9, Con +2', 1), source: 'Bree' },
      4,
      rounds(1),
    ];
    const campaign = wv.campaign({}, log, {}, BREE);
    const next = { ...campaign, log: orThrow(carryForward(campaign)) };
    expect(orThrow(track(next)).creatures).toEqual(orThrow(track(campaign)).creatures);
    const later = outcome({ ...next, log: [...next.log, { target: 'Bree', event: 'turn' }] });
    expect(later).toMatchObject({ temp: 0, maxWounds: 28, conditions: '' });
  });
});

test('those who fare alike share a sentence', () => {
  const log = [{ ...effect('bless', 3), target: 'all' }, rounds(1)];
  expect(wv({}, log, {}, BREE).said).toBe('After 1 round. Ash and Bree: bless (2 rounds) still running.');
});

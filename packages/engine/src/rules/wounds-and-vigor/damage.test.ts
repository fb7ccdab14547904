import { describe, expect, test } from 'vitest';
import { CONSTRUCT, UNDEAD, wv } from '../../../test/play.ts';

const hit = (amount: number | string, details: string) => ({ amount, details });
const act = (roll?: number, details?: string) => ({ event: 'act', roll, details });
const temp = (amount: number) => ({ event: 'temp', amount });

describe('taking damage', () => {
  test('[wv.damage] temporary vigor goes first, then vigor, then wounds', () => {
    expect(wv({}, [temp(4), 35])).toMatchObject({
      temp: 0,
      vigor: 0,
      wounds: 27,
      said: 'Hit for 35: 4 temporary vigor, 30 vigor and 1 wound.',
    });
  });

  test('[wv.damage/below-zero] wounds go below 0 and vigor does not', () => {
    expect(wv({}, [70])).toMatchObject({ vigor: 0, wounds: -12 });
  });

  test('[wv.wounded] [wv.death] wounded at the threshold, dead at 0', () => {
    expect([43, 44, 57, 58].map((damage) => wv({}, [damage]).conditions)).toEqual([
      '',
      'wounded, staggered',
      'wounded, staggered',
      'dead',
    ]);
    expect(wv({}, [44])).toMatchObject({
      said: 'Hit for 44: 30 vigor and 14 wounds. Now wounded and staggered.',
      cited: ['wv.damage', 'wv.wounded'],
    });
    expect(wv({}, [58]).cited).toEqual(['wv.damage', 'wv.death']);
  });

  test('the staggered cannot take a whole turn of actions', () => {
    for (const details of ['full', 'two moves', 'standard, move']) {
      expect(wv.troubled({}, [44, act(20, details)])).toMatchObject({
        wounds: 14,
        problems: expect.stringContaining('Ash is staggered'),
      });
    }
  });

  test('[wv.strain] acting while wounded costs a wound and a check', () => {
    expect(wv({}, [44, act(8, 'move')])).toMatchObject({ wounds: 13, conditions: 'wounded, staggered' });
    expect(wv({}, [44, act(7)])).toMatchObject({
      wounds: 13,
      conditions: 'wounded, unconscious',
      reminders: 'Wakes on regaining any wound.',
    });
    expect(wv({}, [43, act(1)]).wounds).toBe(15);
    expect(wv({}, [44, act()]).reminders).toContain('Row 2: Roll 1d20 to stay conscious (it needs 8 or more)');
    expect(wv({}, [57, act()])).toMatchObject({ conditions: 'dead', reminders: '' });
  });

  test('[wv.strain/once] a swift action is free, alone or beside another', () => {
    expect(wv({}, [44, act(1, 'swift')]).wounds).toBe(14);
    expect(wv({}, [44, act(9, 'standard, swift')]).wounds).toBe(13);
  });

  test('[wv.strain/unconscious] the unconscious cannot act, and wake with any wound regained', () => {
    const out = [44, { event: 'con damage', amount: 1 }, act(1)];
    expect(wv.troubled({}, [...out, act(20)])).toMatchObject({
      wounds: 11,
      problems: expect.stringContaining('Ash is unconscious'),
    });
    expect(wv({}, [...out, { event: 'heal', amount: 9 }]).conditions).toBe('wounded, unconscious');
    expect(wv({}, [...out, { event: 'set', amount: 11, details: 'wounds' }]).conditions).toBe('wounded, unconscious');
    expect(wv({}, [...out, { event: 'restore', amount: 1, details: 'drain' }]).conditions).toBe('wounded, unconscious');
    const wakers = [
      { event: 'heal', dice: '1d8', details: 'wounds' },
      { event: 'restore', amount: 1 },
      { event: 'rest' },
      { event: 'end', details: 'unconscious' },
      { event: 'set', amount: 12, details: 'wounds' },
    ];
    for (const waker of wakers) expect(wv({}, [...out, waker]).conditions).toBe('wounded, staggered');
  });

  test('[wv.strain/no-automatic] a natural 1 can succeed', () => {
    expect(wv({ con: 28 }, [60, act(1)]).conditions).toBe('wounded, staggered');
  });
});

describe('special damage', () => {
  test('[wv.critical] a critical adds its multiplier in wounds, and says so', () => {
    expect(wv({ maxVigor: 27 }, [hit(31, 'crit x3')])).toMatchObject({
      wounds: 21,
      said: 'Critical ×3 for 31: 27 vigor and 4 wounds, then 3 more wounds.',
      cited: ['wv.damage', 'wv.critical'],
    });
    expect(wv({}, [hit(10, 'crit')])).toMatchObject({
      vigor: 20,
      wounds: 26,
      said: 'Critical ×2 for 10: 10 vigor, then 2 wounds for the critical.',
    });
  });

  test('[wv.critical/stopped] not if DR stops it all', () => {
    expect(wv({ dr: '10/-' }, [hit(10, 'crit')]).wounds).toBe(28);
    expect(wv({ dr: '10/-' }, [hit(11, 'crit')]).wounds).toBe(26);
  });

  test('[wv.nonlethal] nonlethal damage never spills over, and costs a wound once vigor is gone', () => {
    expect(wv({}, [hit(50, 'nonlethal')])).toMatchObject({ vigor: 0, wounds: 28 });
    expect(wv({}, [30, hit(50, 'subdual')]).wounds).toBe(27);
    expect(wv({}, [30, hit(50, 'nonlethal, crit x4')]).wounds).toBe(24);
    expect(wv({}, [30, temp(1), hit(50, 'nonlethal')])).toMatchObject({ temp: 0, wounds: 28 });
    expect(wv({ immune: 'nonlethal damage' }, [hit(9, 'nonlethal')]).vigor).toBe(30);
    expect(wv({}, [30, hit('0 weapon + 2 fire', 'crit x3')]).wounds).toBe(22);
  });

  test('[wv.nonlethal/before] a nonlethal critical against the last point of vigor deals no wounds', () => {
    expect(wv({}, [29, hit(20, 'nonlethal, crit')])).toMatchObject({ vigor: 0, wounds: 28 });
  });

  const negative = (details: string, amount?: number) => ({
    event: 'negative',
    dice: details.includes('level') ? undefined : '5d6',
    amount,
    details,
  });

  test('[wv.negative-energy] it takes vigor without spilling, or a wound a die', () => {
    expect(wv({}, [temp(3), negative('', 50)])).toMatchObject({ temp: 0, vigor: 0, wounds: 28 });
    expect(wv({}, [negative('wounds')])).toMatchObject({ vigor: 30, wounds: 23 });
    expect(wv({}, [negative('wounds, caster level 16')]).wounds).toBe(12);
    expect(wv({}, [hit('28 slashing + 9 negative', '')])).toMatchObject({ vigor: 0, wounds: 28 });
    expect(wv({ immune: 'negative energy' }, [negative('', 9), negative('wounds')])).toMatchObject({
      vigor: 30,
      wounds: 28,
    });
  });

  test('[wv.negative-energy/save] a save halves either', () => {
    expect(wv({}, [negative('half', 9), negative('wounds, half')])).toMatchObject({ vigor: 26, wounds: 26 });
  });

  test('[wv.negative-energy/undead] it heals undead, and positive energy harms them likewise', () => {
    expect(wv(UNDEAD, [38, negative('', 9), negative('wounds')])).toMatchObject({ vigor: 9, wounds: 17 });
    expect(wv(UNDEAD, [10, hit(4, 'negative')]).vigor).toBe(24);
    expect(wv(CONSTRUCT, [38, negative('', 9), negative('wounds')])).toMatchObject({ vigor: 0, wounds: 12 });
    expect(wv(UNDEAD, [{ event: 'heal', dice: '3d6', details: 'positive, wounds' }])).toMatchObject({
      vigor: 30,
      wounds: 17,
    });
  });

  test('[wv.temporary] damage to wounds alone leaves temporary vigor', () => {
    expect(wv({}, [temp(6), { event: 'wound', amount: 4 }])).toMatchObject({ temp: 6, vigor: 30, wounds: 24 });
    expect(wv({}, [temp(6)]).cited).toEqual(['wv.temporary']);
  });

  test('[wv.trigger] [wv.trigger/disintegrate] disintegrate kills the wounded', () => {
    expect([43, 44].map((damage) => wv({ dr: '5/-' }, [hit(damage, 'disintegrate')]).conditions)).toEqual(['', 'dead']);
    expect(wv({}, [hit(70, 'disintegrate')]).wounds).toBe(-12);
    expect(wv({}, [44, hit(1, 'disintegrate, half')]).conditions).toBe('wounded, staggered');
  });

  test('[wv.harm] [wv.harm/already] harm stops above the threshold', () => {
    const harm = negative('wounds, harm, caster level 15');
    expect(wv({}, [harm])).toMatchObject({ wounds: 15, cited: ['wv.negative-energy', 'wv.harm'] });
    expect(wv({ con: 20 }, [harm])).toMatchObject({ wounds: 25, cited: ['wv.negative-energy'] });
    expect(wv({}, [48, harm]).wounds).toBe(10);
  });

  test('[wv.coup-de-grace] a critical, then a Fortitude save or death', () => {
    const blow = (amount: number, roll?: number, details = 'coup de grace') => ({ amount, details, roll });
    expect(wv({ fort: 6 }, [blow(8, 12)])).toMatchObject({ vigor: 22, wounds: 26 });
    expect(wv({ fort: 6 }, [blow(8, 11)]).conditions).toBe('dead');
    expect(wv({ fort: 6 }, [{ event: 'negative level' }, blow(8, 12)]).conditions).toBe('dead');
    expect(wv({}, [blow(25, 20)]).conditions).toBe('');
    expect(wv({ fort: 30 }, [blow(2, 1)]).conditions).toBe('dead');
    expect(wv({}, [blow(8)])).toMatchObject({
      conditions: '',
      reminders: expect.stringContaining('survive the coup de grace'),
    });
    expect(wv(UNDEAD, [blow(8, 1)]).conditions).toBe('');
    expect(wv({ dr: '9/-' }, [blow(8, 1)]).conditions).toBe('');
    expect(wv({}, [blow(8, 1, 'coup de grace, nonlethal')]).conditions).toBe('');
  });

  test('[wv.bleed] bleed is damage each round until it is healed', () => {
    const bleed = (amount: number) => ({ event: 'bleed', amount });
    const rounds = (amount: number) => ({ event: 'rounds', amount });
    expect(wv({}, [bleed(4), bleed(2), rounds(8)])).toMatchObject({ vigor: 0, wounds: 26, conditions: 'bleeding' });
    expect(wv({}, [temp(3), bleed(4), rounds(1000)])).toMatchObject({ wounds: -3, conditions: 'dead' });
    expect(wv({}, [bleed(4), { event: 'heal', amount: 1 }, rounds(8)])).toMatchObject({ vigor: 30, conditions: '' });
    expect(wv({}, [bleed(4), { event: 'end', details: 'bleeding' }]).conditions).toBe('');
    expect(wv({ fastHealing: 1 }, [bleed(4)]).conditions).toBe('');
    expect(wv(UNDEAD, [bleed(4)]).conditions).toBe('');
    expect(wv.troubled({}, [bleed(4), { event: 'rest' }]).problems).toMatch(/Ash is bleeding/);
  });
});

import { expect, test } from 'vitest';
import { UNDEAD, war } from '../../../test/play.ts';

const event = (name: string, amount?: number, details?: string, roll?: number | string) => ({
  event: name,
  amount,
  details,
  roll,
});
const BANDAGED = [event('wound', 5), event('first aid')];

test('[war.rest] each night returns a Hit Die and the Con modifier', () => {
  expect(war({ con: 14 }, [30, event('rest', 2, '', '6, 3')]).hp).toBe(23);
  expect(war({}, [30, event('rest', 2, '', 6)])).toMatchObject({
    hp: 16,
    reminders: expect.stringContaining('Roll 1d10 to regain hit points'),
  });
  expect(war({}, [3, event('rest', 7, '', 6)])).toMatchObject({ hp: 40, reminders: '' });
  expect(war({}, [30, event('minutes', 600)]).hp).toBe(10);
  expect(war.troubled({ hitDice: undefined }, [30, event('rest', 1, '', 6)]).problems).toMatch(/rest rolls one/);
});

test('[war.rest/cures] cures still restore hit points', () => {
  expect(war({}, [30, event('heal', 12)]).hp).toBe(22);
});

test('[war.rest/die] the largest die, and at least 1', () => {
  expect(war({ hitDice: '4d6+1d12' }, [30, event('rest', 1, '', 12)]).hp).toBe(22);
  expect(war.troubled({}, [30, event('rest', 1, '', 11)])).toMatchObject({
    hp: 10,
    problems: expect.stringContaining('1 to 10'),
  });
  expect(war({ con: 4 }, [30, event('rest', 1, '', 2)]).hp).toBe(11);
});

test('[war.rest/conditions] rest ends shock, knockout and magical fatigue; a broken night leaves the fatigue', () => {
  const battered = [...BANDAGED, event('condition', undefined, 'exhausted')];
  expect(war({}, [...battered, event('rest')]).conditions).toBe('');
  expect(war({}, [event('condition', undefined, 'fatigued'), event('rest')]).conditions).toBe('');
  expect(war({}, [...battered, 5, event('rest', 1, 'interrupted', 5)])).toMatchObject({
    hp: 35,
    conditions: 'exhausted',
  });
  expect(war({}, [900, event('rest')]).conditions).toBe('exhausted');
  expect(war({}, [...BANDAGED, event('rest', 0)]).conditions).toBe('dazed (5 rounds)');
});

test('[war.rest/con] rest heals Con damage, and no wounds with it', () => {
  const sick = [...BANDAGED, event('con damage', 4)];
  expect(war({}, [...sick, event('rest', 2)])).toMatchObject({ maxHp: 35, hp: 35, wounds: 15 });
  expect(war({}, [...sick, event('bed rest', 2)]).maxHp).toBe(40);
  expect(war({}, [...sick, 9, event('rest', 2, '', '3 3')])).toMatchObject({ maxHp: 35, hp: 28 });
});

test('[war.recovery] a wound a week on DC 10 if treated, or a month on DC 15', () => {
  expect(war({ con: 12 }, [...BANDAGED, event('recover', 3, 'treated', '8, 9, 20')]).wounds).toBe(21);
  expect(war({ con: 12 }, [...BANDAGED, event('recover', 2, 'untreated', '13, 14')]).wounds).toBe(20);
  expect(war({}, [...BANDAGED, event('recover', 3, 'treated', 12)])).toMatchObject({
    wounds: 16,
    said: '3 treated weeks: the shock wears off, then 1 wound regained from 1 Con check (it needs 10 or more), with 2 still to roll. No longer dazed.',
  });
  expect(war({}, [event('recover', 1, 'untreated')])).toMatchObject({
    reminders: '',
    said: '1 untreated month: it has no wounds to heal.',
  });
  expect(war.troubled({}, [event('recover')]).problems).toMatch(/treated or untreated/);
});

test('[war.recovery/nights] treated weeks are nights of rest too', () => {
  // A d10 is 5.5 on average, so a week is worth 38 and three weeks more than the 30 that were lost.
  expect(war({}, [30, event('recover', 3, 'treated')]).hp).toBe(40);
  expect(war({ hp: 100 }, [90, event('recover', 1, 'treated')]).hp).toBe(48);
  // Con damage of 2 costs 1 on each of two nights, and the 5 hit points that it took come back.
  expect(war({ hp: 100 }, [90, event('con damage', 2), event('recover', 1, 'treated')]).hp).toBe(46);
  expect(war({}, [event('condition', undefined, 'fatigued'), event('recover', 1, 'treated')]).conditions).toBe('');
  expect(war({ hitDice: undefined, level: 5 }, [30, event('recover', 1, 'treated')]).reminders).toMatch(/Hit Dice/);
});

test('[war.recovery/numbers] the GM is told of treatment and disease', () => {
  expect(war({}, BANDAGED).reminders).toContain(
    'Treat its wounds daily (Heal DC 15), or it saves against disease (Fortitude DC 12)',
  );
  expect(war({}, [...BANDAGED, event('recover', 1, 'untreated', 2)]).said).toContain('DC 12 Fortitude');
  expect(war({}, [event('condition', undefined, 'diseased'), event('rest')]).conditions).toBe('diseased');
});

test('[war.magic] cures heal no wounds, restoration heals a wound a point, and heal restores all', () => {
  expect(war({}, [...BANDAGED, event('heal', 30)]).wounds).toBe(15);
  expect(war({}, [...BANDAGED, event('con drain', 4), event('restore', 2, 'drain')])).toMatchObject({
    wounds: 17,
    maxHp: 35,
  });
  expect(war({}, [event('wound', 5), event('con penalty', 4), event('restore', 4, 'penalty')])).toMatchObject({
    wounds: 15,
    maxHp: 40,
    bleed: 1,
  });
  expect(war({}, [35, event('wound', 12), event('heal', 20, 'heal spell')])).toMatchObject({
    hp: 25,
    wounds: 20,
    bleed: 0,
  });
  expect(war(UNDEAD, [event('heal', 20, 'heal spell')]).hp).toBe(20);
  expect(war({}, [5, ...BANDAGED, event('heal', undefined, 'heal spell')])).toMatchObject({
    hp: 35,
    wounds: 20,
    reminders: expect.stringContaining('in Amount'),
  });
});

test('[war.magic/heal-spell] the heal spell ends what it always did', () => {
  const wretched = [
    event('wound', 7),
    event('wound', 2),
    event('con damage', 4),
    ...['fatigued', 'exhausted', 'diseased'].map((it) => event('condition', undefined, it)),
  ];
  expect(war({}, [...wretched, event('heal', 110, 'heal spell')])).toMatchObject({ hp: 40, conditions: '' });
});

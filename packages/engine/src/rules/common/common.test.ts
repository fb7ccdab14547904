import { describe, expect, test } from 'vitest';
import { CONSTRUCT, UNDEAD, war, wv } from '../../../test/play.ts';

describe('defences', () => {
  test('[common.defences] a save halves, then vulnerability adds half, then resistance subtracts', () => {
    const ash = wv({ vulnerable: 'fire', resist: 'fire 5' }, [{ amount: 21, details: 'fire, half' }]);
    expect(ash.vigor).toBe(20);
    expect(ash.said).toBe(
      'Damage of 21 fire: the save halves 21 to 10, then vulnerability raises the fire damage to 15, then resistance stops 5 fire damage, then 10 vigor.',
    );
  });

  test.each([
    ['5/magic', '3 slashing + 4 piercing', '', 2],
    ['5/magic', '3 slashing + 4 fire', '', 4],
    ['5/magic', '7', 'magic', 7],
    ['5/silver or good', '7', 'good', 7],
    ['5/silver and good', '7', 'good', 2],
    ['5/silver and good', '7', 'holy, silver', 7],
    ['5/evil', '7', 'unholy', 7],
    ['5/slashing', '7 slashing', '', 7],
    ['5/-', '7', 'magic, adamantine, epic', 2],
    ['10/magic; 5/-', '12', '', 2],
    ['10/magic; 5/-', '12', 'magic', 7],
    ['5/obsidian', '7', 'obsidian', 7],
  ])('DR %s against %s %s lets %i through', (dr, amount, details, through) => {
    expect(wv({ dr }, [{ amount, details }]).vigor).toBe(30 - through);
  });

  test('resistance meets two parts of one energy once', () => {
    expect(wv({ resist: 'fire 5' }, [{ amount: '4 fire + 4 fire' }]).vigor).toBe(27);
  });

  test('each part is halved on its own', () => {
    expect(wv({}, [{ amount: '7 slashing + 5 fire', details: 'half' }]).vigor).toBe(25);
  });

  test('a bite gets past immunity to one of its types, and a sword does not', () => {
    expect(wv({ immune: 'slashing' }, [{ amount: 8, details: 'slashing, bludgeoning' }]).vigor).toBe(22);
    expect(wv({ immune: 'slashing' }, [{ amount: 8, details: 'slashing' }]).vigor).toBe(30);
    expect(wv({ immune: 'slashing' }, [8]).vigor).toBe(22);
    expect(wv({ immune: 'slashing, piercing' }, [{ amount: 8, details: 'slashing, piercing' }]).vigor).toBe(30);
    expect(wv({ immune: 'weapon damage' }, [{ amount: '8 slashing + 2 fire' }]).vigor).toBe(28);
  });

  test('[common.defences/untyped] untyped damage meets DR unless it is a spell or force', () => {
    expect([undefined, 'spell', 'force'].map((details) => wv({ dr: '5/-' }, [{ amount: 8, details }]).vigor)).toEqual([
      27, 22, 22,
    ]);
  });

  test('[common.defences/critical-immunity] immunity stops the multiplying and the wounds', () => {
    const hit = { amount: 6, dice: '1d8', details: 'crit x3, unmultiplied' };
    expect(wv({ immune: 'critical hits' }, [hit])).toMatchObject({ vigor: 24, wounds: 28, reminders: '' });
    expect(war({ immune: 'critical hits', armorHp: 10 }, [hit])).toMatchObject({ hp: 34, wounds: 20, armorHp: 4 });
    expect(wv({ immune: 'critical hits' }, [{ amount: 18, details: 'crit x3' }]).reminders).toMatch(
      /immune to critical hits.*unmultiplied/,
    );
  });

  test('[common.critical-damage/log] "unmultiplied" multiplies the first part only', () => {
    expect(wv({}, [{ amount: '5 + 4', details: 'crit x3, unmultiplied' }])).toMatchObject({ vigor: 11, wounds: 25 });
    expect(wv({}, [{ amount: '5 slashing + 4 fire', details: 'crit, unmultiplied' }]).vigor).toBe(16);
    expect(wv({}, [{ amount: 5, details: 'unmultiplied' }]).vigor).toBe(25);
  });

  test('[common.minimum] [common.minimum/nonlethal] a hit for less than 1 deals 1, before DR', () => {
    expect(wv({}, [{ amount: 'zero' }])).toMatchObject({ vigor: 29, cited: ['common.minimum', 'wv.nonlethal'] });
    expect(wv({}, [{ amount: '0 weapon + 3 fire' }]).vigor).toBe(26);
    expect(wv({}, [{ amount: '0 slashing + 0 piercing' }]).vigor).toBe(29);
    expect(wv({}, [{ amount: '0 slashing + 3 piercing' }]).vigor).toBe(27);
    expect(wv({}, [{ amount: '0 fire' }]).vigor).toBe(30);
    expect(wv(UNDEAD, [{ amount: 'zero' }]).vigor).toBe(30);
    expect(wv({ dr: '1/-' }, [{ amount: 'zero' }]).vigor).toBe(30);
    expect(war({}, [{ amount: 'zero' }]).hp).toBe(39);
  });
});

describe('undead and constructs', () => {
  test('[common.life-energy] positive energy harms undead and passes constructs by', () => {
    const channel = { event: 'heal', amount: 7, details: 'positive' };
    expect([{}, UNDEAD, CONSTRUCT].map((kind) => wv(kind, [10, channel]).vigor)).toEqual([27, 13, 20]);
    const fire = { amount: 10, details: 'spell' };
    expect([{}, UNDEAD, CONSTRUCT].map((kind) => war(kind, [fire, channel]).hp)).toEqual([37, 23, 30]);
    expect(
      [{}, UNDEAD, CONSTRUCT].map((kind) => war(kind, [fire, { amount: 7, details: 'negative, spell' }]).hp),
    ).toEqual([23, 37, 30]);
    expect(war(UNDEAD, [{ ...channel, details: 'positive, half' }])).toMatchObject({ hp: 37, wounds: 50 });
    expect(wv({}, [{ amount: '3 slashing + 4 positive' }]).vigor).toBe(27);
  });

  test('[common.life-energy/mindless] only undead with a mind gain from rest', () => {
    const night = [10, { event: 'rest' }];
    expect(wv(UNDEAD, night)).toMatchObject({ vigor: 30, reminders: '' });
    expect(wv({ ...UNDEAD, int: '—' }, night).vigor).toBe(20);
    expect(wv({ ...CONSTRUCT, int: 10 }, night).vigor).toBe(20);
    expect(wv({ ...UNDEAD, int: undefined }, night)).toMatchObject({
      vigor: 30,
      reminders: expect.stringContaining('Int'),
    });
    expect(
      war(CONSTRUCT, [
        { amount: 10, details: 'spell' },
        { event: 'rest', roll: 5 },
      ]).hp,
    ).toBe(30);
  });
});

describe('healing', () => {
  test('[common.healing] healing stops at the maximum, and the dead are past both harm and help', () => {
    expect(wv({}, [5, { event: 'heal', amount: 20 }])).toMatchObject({
      vigor: 30,
      said: 'Healing for 20 vigor: 5 vigor regained, and 15 would pass the maximum.',
    });
    const shared = [
      9,
      ...['wound', 'heal', 'temp', 'con damage', 'con bonus', 'restore', 'rest'].map((event) => ({ event, amount: 9 })),
    ];
    for (const row of [...shared, ...['negative', 'bleed', 'negative level'].map((event) => ({ event, amount: 2 }))]) {
      expect(wv({}, [60, row])).toMatchObject({
        vigor: 0,
        temp: 0,
        wounds: -2,
        maxWounds: 28,
        conditions: 'dead',
        reminders: '',
        cited: ['common.healing'],
      });
    }
    for (const row of [
      ...shared,
      { event: 'first aid' },
      { event: 'coup de grace', amount: 2 },
      { event: 'heal', amount: 9, details: 'heal spell' },
      { event: 'set', amount: 5, details: 'hp' },
    ]) {
      expect(war({}, [{ event: 'wound', amount: 22 }, row])).toMatchObject({
        hp: 40,
        temp: 0,
        wounds: -2,
        conditions: 'dead',
        reminders: '',
        cited: ['common.healing'],
      });
    }
  });

  test('[common.healing/correction] setting wounds raises the dead and clears fatal Con loss', () => {
    const raise = { event: 'set', amount: 20, details: 'wounds' };
    const drain = { event: 'con drain', amount: 14 };
    expect(wv({}, [{ event: 'bleed', amount: 2 }, 60, raise])).toMatchObject({ wounds: 20, conditions: '' });
    expect(wv({}, [drain, raise])).toMatchObject({ wounds: 20, maxWounds: 28, conditions: '' });
    expect(wv({}, [{ event: 'con damage', amount: 2 }, 60, raise]).maxWounds).toBe(24);
    expect(
      wv({}, [
        { event: 'con damage', amount: 8 },
        { event: 'con penalty', amount: 12 },
        { ...raise, amount: 16 },
      ]).maxWounds,
    ).toBe(16);
    expect(wv({}, [{ event: 'negative level', amount: 5 }, raise])).toMatchObject({ maxVigor: 30, conditions: '' });
    expect(war({}, [drain, raise])).toMatchObject({ wounds: 20, maxHp: 40, conditions: 'fatigued' });
    expect(war({}, [{ event: 'wound', amount: 9 }, { event: 'wound', amount: 11 }, raise])).toMatchObject({
      conditions: '',
      bleed: 0,
    });
    expect(war(UNDEAD, [{ amount: 40, details: 'spell' }, raise])).toMatchObject({ hp: 1, conditions: '' });
  });

  const temp = (amount: number, source?: string) => ({ event: 'temp', amount, source });

  test('[common.temporary] temporary points go first and are not healed back', () => {
    expect(war({}, [temp(5), 7, { event: 'heal', amount: 9 }])).toMatchObject({ temp: 0, hp: 40 });
  });

  test('[common.temporary/sources] sources add up, one source keeps the larger, and the oldest is spent first', () => {
    expect(wv({}, [temp(5, 'aid'), temp(8, 'false life')]).temp).toBe(13);
    expect(wv({}, [temp(5, 'aid'), temp(3, 'Aid')]).temp).toBe(5);
    expect(wv({}, [temp(5), temp(8)]).temp).toBe(8);
    expect(wv({}, [temp(5, 'aid'), temp(8, 'false life'), 4, temp(3, 'aid')]).temp).toBe(11);
    expect(
      wv({}, [temp(5, 'aid'), temp(8, 'false life'), 7, { event: 'end', details: 'temp', source: 'aid' }]).temp,
    ).toBe(6);
    expect(
      wv({}, [temp(5, 'aid'), temp(8, 'false life'), 2, { event: 'end', details: 'temp', source: 'false life' }]).temp,
    ).toBe(3);
  });

  test('[common.temporary/rest] they outlast rest until they are ended', () => {
    expect(wv({}, [temp(5, 'aid'), { event: 'rest' }]).temp).toBe(5);
    expect(war({}, [temp(5, 'aid'), temp(2), { event: 'end', details: 'temp' }]).temp).toBe(0);
  });

  const rounds = (amount: number) => ({ event: 'rounds', amount });
  const TROLL = { regeneration: '5 (acid or fire)' };

  test('[common.regeneration] fast healing and regeneration restore vigor or hit points, never wounds', () => {
    expect(wv({ fastHealing: 2, regeneration: 3 }, [34, rounds(3)])).toMatchObject({ vigor: 15, wounds: 24 });
    expect(war({ fastHealing: 2 }, [45, rounds(1)])).toMatchObject({ hp: 2, conditions: 'exhausted' });
    expect(war({ fastHealing: 1 }, [30, { event: 'rest' }])).toMatchObject({ hp: 40, reminders: '' });
  });

  test('[common.regeneration/stopped] fire costs a troll one round of it', () => {
    expect(wv(TROLL, [{ amount: 20, details: 'fire' }, rounds(1)]).vigor).toBe(10);
    expect(wv(TROLL, [{ amount: 20, details: 'fire' }, rounds(1), rounds(1)]).vigor).toBe(15);
    expect(war(TROLL, [{ amount: 20, details: 'acid' }, rounds(3)]).hp).toBe(30);
    expect(wv(TROLL, [{ amount: 20, details: 'cold' }, rounds(1)]).vigor).toBe(15);
    expect(wv({ ...TROLL, immune: 'fire' }, [{ amount: '20 slashing + 3 fire' }, rounds(1)]).vigor).toBe(15);
    expect(wv({ regeneration: '5 (silver)' }, [{ amount: 20, details: 'silver' }, rounds(1)]).vigor).toBe(10);
  });
});

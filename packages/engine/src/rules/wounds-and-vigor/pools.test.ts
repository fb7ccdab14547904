import { describe, expect, test } from 'vitest';
import { CONSTRUCT, UNDEAD, wv } from '../../../test/play.ts';

const ROLLED = { maxVigor: undefined };
const event = (name: string, amount?: number, details?: string) => ({ event: name, amount, details });
const act = (roll?: number, details?: string) => ({ event: 'act', roll, details });

describe('the two pools', () => {
  test('[wv.wound-points] wounds are twice Con, and the threshold is Con', () => {
    expect(wv({ con: 13 }, [])).toMatchObject({ wounds: 26, maxWounds: 26, threshold: 13, notes: '' });
    expect(wv({ maxWounds: 40 }, [])).toMatchObject({ wounds: 40, threshold: 14 });
  });

  test('[wv.wound-points/no-con] undead use Charisma, and anything else 10', () => {
    expect(wv({ ...UNDEAD, cha: 17 }, [])).toMatchObject({
      wounds: 34,
      threshold: 17,
      notes: 'No Con: Cha 17 stands in for it.',
    });
    expect(wv(UNDEAD, []).wounds).toBe(20);
    expect(wv({ ...CONSTRUCT, cha: 1 }, [])).toMatchObject({ wounds: 20, notes: 'No Con: 10 stands in for it.' });
  });

  test('[wv.wound-points/unliving] they ignore nonlethal damage and Con loss, and never faint', () => {
    expect(wv(UNDEAD, [event('damage', 9, 'nonlethal'), event('con damage', 3), event('con bonus', 4)])).toMatchObject({
      vigor: 30,
      wounds: 20,
    });
    expect(wv(UNDEAD, [40, act(1)])).toMatchObject({ wounds: 9, conditions: 'wounded, staggered' });
  });

  test('[wv.vigor] [wv.vigor/average] vigor is the dice without Con, the first full for a PC class', () => {
    const vigor = (hitDice: string, classes?: string) => wv({ ...ROLLED, hitDice, class: classes }, []).maxVigor;
    expect([
      vigor('3d8+6'),
      vigor('3d8', 'rogue 3'),
      vigor('3d8', 'Rogue'),
      vigor('1d8', 'rogue 1'),
      vigor('1/2 d8', 'rogue'),
    ]).toEqual([13, 17, 17, 8, 0]);
    expect(['adept', 'aristocrat', 'commoner', 'expert', 'Warrior 1'].map((npc) => vigor('1d8', npc))).toEqual([
      4, 4, 4, 4, 4,
    ]);
    expect(vigor('4d8+1d12', 'barbarian 1')).toBe(24);
    expect(vigor('2d10+1d8', 'fighter 2/rogue 1')).toBe(20);
  });

  test('[wv.vigor/stated] a stated Max Vigor stands', () => {
    expect(wv({ hitDice: '1/2 d8', hp: 2, maxVigor: 9 }, []).vigor).toBe(9);
    expect(wv({ maxVigor: 0 }, []).vigor).toBe(0);
  });

  test.each([
    [{ hitDice: '20d10+260', hp: 370, con: 36 }, 110],
    [{ hitDice: '5d10', hp: 47, con: 14 }, 37],
    [{ hitDice: undefined, level: 5, hp: 47, con: 14 }, 37],
    [{ hitDice: 'd10', level: 5, hp: 52, con: 14, feats: 'Toughness' }, 37],
    [{ hitDice: '2d10+9', hp: 25, con: 16, feats: 'Toughness' }, 16],
    [{ hitDice: '2d6-2', hp: 5, con: 8 }, 7],
    [{ hitDice: '2d6', hp: 5, con: 8 }, 7],
    [{ hitDice: '1/2 d8', hp: 2, con: 10 }, 0],
    [{ hitDice: '1d8', hp: 4, con: 10 }, 4],
    [{ ...UNDEAD, hitDice: '2d12', hp: 13, feats: 'Toughness' }, 13],
  ])('[wv.vigor/from-hit-points] %o has %i vigor', (creature, vigor) => {
    expect(wv({ ...ROLLED, ...creature }, []).maxVigor).toBe(vigor);
  });

  test('[wv.vigor/extra] [extra-hit-points=keep] [extra-hit-points=drop] flat hit points beyond Con stay or go, with a note', () => {
    const fighter = { ...ROLLED, hitDice: '5d10+15', hp: 47 };
    expect(wv(fighter, [])).toMatchObject({ maxVigor: 37, notes: '5 extra hit points kept as vigor.' });
    expect(wv(fighter, [], { 'extra-hit-points': 'drop' })).toMatchObject({
      maxVigor: 32,
      notes: '5 extra hit points dropped.',
    });
    expect(wv({ ...ROLLED, hitDice: '2d6+1', hp: 8, con: 8 }, []).maxVigor).toBe(8);
    expect(wv({ ...ROLLED, ...CONSTRUCT, hitDice: '4d10+20', hp: 42 }, []).maxVigor).toBe(42);
    expect(wv({ ...ROLLED, ...UNDEAD, hitDice: '4d8+20', hp: 38 }, []).maxVigor).toBe(18);
  });
});

describe('Constitution', () => {
  test('[wv.con-damage] [wv.con-damage/maximum] each point takes 2 wounds that healing cannot return', () => {
    expect(wv({}, [event('con damage', 3), { event: 'heal', dice: 9, details: 'wounds' }])).toMatchObject({
      wounds: 22,
      maxWounds: 22,
      threshold: 14,
    });
  });

  test('[wv.con-drain] [wv.con-drain/maximum] each point of drain or penalty takes 1', () => {
    expect(wv({}, [event('con drain', 3), event('con penalty', 2)])).toMatchObject({
      wounds: 23,
      maxWounds: 23,
      threshold: 14,
    });
  });

  test.each([
    ['con damage', 1, 8],
    ['con damage', 3, 9],
    ['con drain', 1, 9],
    ['con penalty', 1, 8],
    ['con penalty', 2, 9],
    ['con bonus', 2, 7],
    ['negative level', 2, 10],
  ])('[wv.con-damage/checks] [wv.con-drain/checks] after %s %i, staying conscious takes a %i', (name, points, need) => {
    const rows = [event(name, points), event('set', 10, 'wounds')];
    expect(wv({}, [...rows, act(need)]).conditions).toBe('wounded, staggered');
    expect(wv({}, [...rows, act(need - 1)]).conditions).toBe('wounded, unconscious');
  });

  test('a penalty counts for at most Con - 1', () => {
    expect(wv({}, [event('con penalty', 40)])).toMatchObject({ wounds: 15, conditions: '' });
  });

  test('[wv.death/con] damage and drain that reach the score kill, wounds or no wounds', () => {
    expect(wv({}, [event('con damage', 2), event('con drain', 11)]).conditions).toBe('wounded, staggered');
    expect(wv({}, [event('con damage', 2), event('con drain', 12)])).toMatchObject({ wounds: 12, conditions: 'dead' });
    expect(wv({}, [event('con bonus', 4), event('con drain', 14)]).conditions).not.toBe('dead');
  });

  test('[wv.con-bonus] rage adds wounds and threshold, and its end can kill', () => {
    expect(wv({}, [event('con bonus', 4)])).toMatchObject({ wounds: 36, maxWounds: 36, threshold: 18 });
    expect(wv({}, [event('con bonus', 4), event('wound', 30), event('con bonus', -4)])).toMatchObject({
      wounds: -2,
      conditions: 'dead',
    });
    expect(wv({}, [event('con bonus', 4), event('con bonus', -6)])).toMatchObject({ wounds: 28, threshold: 14 });
  });

  test('[wv.restoration] [wv.restoration/no-more] restoring returns what was taken, and no more', () => {
    const hurt = [event('wound', 5), event('con damage', 2), event('con drain', 3), event('con penalty', 1)];
    expect(wv({}, [...hurt, event('restore', 1)])).toMatchObject({ wounds: 17, maxWounds: 22 });
    expect(
      wv({}, [...hurt, event('restore', 9), event('restore', 9, 'drain'), event('restore', 9, 'penalty')]),
    ).toMatchObject({ wounds: 23, maxWounds: 28 });
  });

  test('[wv.restoration] a restoration of 0 restores nothing, and does not deny the Con damage', () => {
    expect(wv({}, [event('con damage', 4), event('restore', 0)]).said).toContain('nothing is restored');
    expect(wv({}, [event('restore', 2)]).said).toContain('no Con damage to lift');
  });

  test('[wv.negative-levels] each takes 5 vigor, and as many as the level kill', () => {
    expect(wv({}, [4, event('negative level', 2)])).toMatchObject({
      vigor: 16,
      maxVigor: 20,
      wounds: 28,
      reminders: expect.stringContaining('-2'),
    });
    expect(wv({}, [event('negative level'), event('restore', 3, 'levels')])).toMatchObject({ vigor: 30, maxVigor: 30 });
    expect(wv({ maxVigor: 12 }, [event('negative level', 4)])).toMatchObject({ vigor: 0, maxVigor: 0, conditions: '' });
    expect(wv({}, [event('negative level', 5)]).conditions).toBe('dead');
    expect(wv(UNDEAD, [event('negative level', 5)]).vigor).toBe(30);
    expect(wv.troubled({ hitDice: undefined }, [event('negative level')]).problems).toMatch(/Hit Dice or a Level/);
  });
});

describe('healing', () => {
  test('[wv.healing] the healer picks the pool', () => {
    expect(wv({}, [45, { event: 'heal', amount: 21, dice: '6d6' }])).toMatchObject({ vigor: 21, wounds: 13 });
    expect(wv({}, [45, { event: 'heal', amount: 21, dice: '3d8+5', details: 'wounds' }])).toMatchObject({
      vigor: 0,
      wounds: 16,
      said: 'Healing for 3 wounds: 3 wounds regained. No longer wounded or staggered.',
    });
    expect(wv({}, [45, event('heal', undefined, 'wounds, CL 12')]).wounds).toBe(25);
    expect(wv.troubled({}, [45, event('heal', 21, 'wounds')])).toMatchObject({
      wounds: 13,
      problems: expect.stringContaining('caster level'),
    });
    expect(wv.troubled({}, [{ event: 'heal', dice: '1d8', details: 'wounds, caster level 5' }]).problems).toMatch(
      /beside Dice/,
    );
  });

  test('[wv.rest] a night, a broken night, and a day in bed', () => {
    expect(wv({}, [40, event('rest', 3)])).toMatchObject({ vigor: 30, wounds: 21 });
    expect(wv({}, [40, event('rest', 1, 'interrupted')])).toMatchObject({ vigor: 0, wounds: 18 });
    expect(wv({ hitDice: '7d10' }, [40, event('bed rest')])).toMatchObject({ vigor: 30, wounds: 21 });
    expect(wv({}, [40, event('rest', 0)]).vigor).toBe(0);
    expect(wv.troubled({ hitDice: undefined }, [40, event('bed rest')]).problems).toMatch(/bed rest needs/);
  });

  test('[wv.rest/bed] at level 1, bed rest still heals a wound', () => {
    expect(wv({ hitDice: '1d10' }, [40, event('rest', 1, 'bed')]).wounds).toBe(19);
  });

  test('[wv.rest/con] rest heals Con damage, which returns its wounds', () => {
    const hurt = [event('wound', 6), event('con damage', 3)];
    expect(wv({}, [...hurt, event('rest')])).toMatchObject({ wounds: 19, maxWounds: 24 });
    expect(wv({}, [...hurt, event('bed rest')])).toMatchObject({ wounds: 22, maxWounds: 26 });
    expect(wv({}, [...hurt, event('rest', 2)])).toMatchObject({ wounds: 22, maxWounds: 26 });
  });
});

describe('feats', () => {
  test('[wv.toughness] [wv.toughness/threshold] a wound a level, and the threshold stays', () => {
    expect(wv({ feats: 'Dodge, ToughnessB' }, [])).toMatchObject({ wounds: 33, threshold: 14 });
    expect(wv({ feats: 'Improved Toughness' }, []).wounds).toBe(28);
  });

  test('[wv.diehard] [wv.diehard/after] no check, even starting exactly at the threshold', () => {
    expect(wv({ feats: 'Die Hard' }, [44, act(1)])).toMatchObject({
      wounds: 13,
      conditions: 'wounded, staggered',
      reminders: 'Log "act" on each turn it acts: 1 wound.',
      cited: ['wv.strain', 'wv.diehard'],
    });
  });

  const ORC = { race: 'Half-orc', str: 13, con: 15, baseAttack: '+9/+4', hitDice: '9d10' };
  const INITIATE = 'Endurance, Diehard, Deathless Initiate';

  test('[wv.deathless-initiate] not staggered, but any action costs a wound', () => {
    const ash = wv({ ...ORC, feats: INITIATE }, [45, act(1, 'swift'), act(1, 'full')]);
    expect(ash).toMatchObject({
      wounds: 13,
      conditions: 'wounded',
      reminders: 'Log "act" on each turn it acts: 1 wound. Melee attacks and damage are at +2.',
    });
  });

  test('[wv.deathless-initiate/prerequisites] unmet prerequisites are noted, and the feat works', () => {
    const ash = wv({ feats: 'Deathless Initiate', race: 'elf', str: 12, con: 12 }, [42, act(1)]);
    expect(ash).toMatchObject({ wounds: 11, conditions: 'wounded' });
    expect(ash.reminders).toContain('Str 13, Con 13, Diehard, Endurance, base attack +6 and an orc or half-orc');
    expect(wv({ feats: INITIATE, con: 13, hitDice: '6d10', type: 'humanoid' }, []).reminders).toBe('');
  });

  test('[wv.deathless-master] [wv.deathless-master/implies] acting is free', () => {
    expect(wv({ feats: 'Deathless Master' }, [44, act(1, 'full')])).toMatchObject({
      wounds: 14,
      conditions: 'wounded',
    });
    expect(wv({ ...ORC, con: 14, baseAttack: 8, feats: `${INITIATE}, Deathless Master` }, []).reminders).toContain(
      'Con 15, Ironhide and base attack +9',
    );
    expect(wv({ ...ORC, feats: `${INITIATE}, Ironhide, Deathless Master` }, []).reminders).toBe('');
  });
});

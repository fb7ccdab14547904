import { describe, expect, test } from 'vitest';
import { ok, UNDEAD, war } from '../../../test/play.ts';
import { pictureWounds } from '../../index.ts';

const event = (name: string, amount?: number, details?: string) => ({ event: name, amount, details });
const wound = (amount: number) => event('wound', amount);
const rounds = (amount: number) => event('rounds', amount);

describe('hit points', () => {
  test('[war.hit-points] [war.hit-points/floor] fatigued below half, exhausted at a quarter', () => {
    expect([20, 21, 29, 30].map((damage) => war({}, [damage]).conditions)).toEqual([
      '',
      'fatigued',
      'fatigued',
      'exhausted',
    ]);
    expect([20, 21, 30, 31].map((damage) => war({ hp: 41 }, [damage]).conditions)).toEqual([
      '',
      'fatigued',
      'fatigued',
      'exhausted',
    ]);
    expect(war({}, [30, event('heal', 10)]).conditions).toBe('');
    expect(war({}, [55]).hp).toBe(0);
    expect(war({}, [30, event('end', undefined, 'exhausted')]).said).toContain('its hit points keep it exhausted');
  });

  test('hit points come from the Hit Dice where the roster gives none', () => {
    const hp = (creature: object) => war({ hp: undefined, ...creature }, []).maxHp;
    expect([
      hp({ hitDice: '4d8+11' }),
      hp({ con: 14 }),
      hp({ con: 14, class: 'fighter', feats: 'Toughness' }),
      hp({ hitDice: '3d4', con: 1 }),
    ]).toEqual([29, 37, 47, 3]);
  });

  test('[war.exertion] [war.exertion/highest] effort costs hit points and magic does not', () => {
    expect(war({}, [event('exert', undefined, 'exhausted')])).toMatchObject({ hp: 10, conditions: 'exhausted' });
    expect(war({}, [25, event('exert', undefined, 'fatigued')]).hp).toBe(15);
    expect(war({ hp: 3 }, [event('exert', undefined, 'exhausted')]).conditions).toBe('unconscious (5 rounds)');
    expect(war({}, [40, rounds(5), event('exert', undefined, 'exhausted')]).conditions).toBe('exhausted');
    expect(war({}, [event('condition', undefined, 'fatigued')])).toMatchObject({ hp: 40, conditions: 'fatigued' });
    expect(war({}, [30, event('condition', undefined, 'fatigued')]).conditions).toBe('exhausted');
    expect(war({}, [event('condition', undefined, 'fatigued'), event('end', undefined, 'fatigue')]).conditions).toBe(
      '',
    );
  });

  test('[war.knockout] out for the excess in minutes, or 5 rounds with none', () => {
    expect([40, 41, 47].map((damage) => war({}, [damage]).conditions)).toEqual([
      'unconscious (5 rounds)',
      'unconscious (1 minute)',
      'unconscious (7 minutes)',
    ]);
    expect(war({}, [event('temp', 5), 47, rounds(3)]).conditions).toBe('unconscious (17 rounds)');
    expect(war({}, [40, rounds(5), event('temp', 5), 5]).conditions).toBe('exhausted');
    expect(war({}, [event('set', 0, 'hp')]).conditions).toBe('unconscious (5 rounds)');
  });

  test('[war.knockout/further] further damage adds its minutes', () => {
    expect(war({}, [42, event('damage', 3, 'spell')]).conditions).toBe('unconscious (5 minutes)');
    expect(war({}, [40, rounds(5), 3]).conditions).toBe('unconscious (3 minutes)');
  });

  test('[war.knockout/waking] it wakes when healed, or at 0 when time runs out', () => {
    expect(war({}, [50, event('heal', 1)])).toMatchObject({ hp: 1, conditions: 'exhausted' });
    expect(war({}, [50, event('minutes', 10)])).toMatchObject({ hp: 0, conditions: 'exhausted' });
    expect(war({}, [50, event('set', 30, 'hp')]).conditions).toBe('');
    expect(war({}, [50, event('end', undefined, 'unconscious')]).conditions).toBe('exhausted');
  });

  test('[war.combat-fee] [war.combat-fee/switch] [combat-fee=on] [combat-fee=off] 1 hit point for a busy turn', () => {
    const turns = ['standard', 'full', 'two moves', 'move', 'swift'].map((action) => event('act', undefined, action));
    expect(war({}, turns, { 'combat-fee': 'on' }).hp).toBe(37);
    expect(war({}, turns).hp).toBe(40);
    expect(war(UNDEAD, turns, { 'combat-fee': 'on' }).hp).toBe(40);
    expect(war({}, [39, event('act')], { 'combat-fee': 'on' }).conditions).toBe('unconscious (5 rounds)');
  });

  test('[war.spell-fatigue] [spell-fatigue=off] spells are free by default', () => {
    expect(war({}, [event('cast', 7), event('cast')]).hp).toBe(40);
    expect(war.troubled({}, [wound(1), event('cast', 7)]).problems).toMatch(/Ash is dazed/);
  });

  test.each(['d4', 'd6', 'd8', 'd10', 'd12'] as const)(
    '[war.spell-fatigue/switch] [spell-fatigue=d4] [spell-fatigue=d6] [spell-fatigue=d8] [spell-fatigue=d10] [spell-fatigue=d12] with %s a spell costs what was rolled',
    (die) => {
      expect(war({ dr: '5/-' }, [event('cast', 7)], { 'spell-fatigue': die }).hp).toBe(33);
      expect(war.troubled({}, [event('cast')], { 'spell-fatigue': die }).problems).toContain(
        `one ${die} for each level`,
      );
    },
  );
});

describe('wounds', () => {
  test('[war.wound-points] wound points go by Con and size', () => {
    const sizes = ['Fine', 'Diminutive', 'Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan', 'Colossal'];
    expect(sizes.map((size) => war({ con: 11, size }, []).wounds)).toEqual([1, 5, 11, 22, 22, 22, 44, 88, 176]);
    expect(war({ maxWounds: 33 }, [event('con damage', 1)]).maxWounds).toBe(33);
  });

  test('[war.wound-points/death] at least 1, and dead at 0', () => {
    expect(war({ con: 1, size: 'Diminutive' }, []).wounds).toBe(1);
    expect(war({}, [wound(20)])).toMatchObject({ conditions: 'dead', bleed: 0 });
  });

  test('[war.picture] [war.picture/share] the same 2 wounds are worse for an elf than for a dwarf', () => {
    expect([24, 20, 16].map((most) => ok(pictureWounds(2, most)).likeness)).toEqual([
      'a mangled wrist, or cracked ribs',
      'a forearm, or broken ribs and a nicked lung',
      'an arm, or a lung cut through',
    ]);
    expect([0, 8, 10, 30].map((lost) => ok(pictureWounds(lost, 20)).text)).toEqual([
      'unhurt',
      '40% of the body: as much as both legs and the hips',
      '50% of the body: half the body or more',
      '100% of the body: the whole body',
    ]);
    expect(ok(pictureWounds(1, 320)).text).toMatch(/^under 1%/);
  });

  test('[war.shock] dazed a round a wound, or stunned past a quarter', () => {
    expect([5, 6].map((lost) => war({}, [wound(lost)]).conditions)).toEqual([
      'dazed (5 rounds), bleeding',
      'stunned (6 rounds), bleeding',
    ]);
    expect(war.troubled({}, [wound(2), rounds(1), event('act')]).problems).toMatch(/Ash is dazed/);
    expect(war({}, [wound(2), rounds(2), event('act')]).conditions).toBe('bleeding');
    expect(war({}, [wound(6), event('end', undefined, 'stunned')]).conditions).toBe('bleeding');
  });

  test('[war.shock/maximum] the quarter is of the maximum', () => {
    expect(war({}, [event('set', 8, 'wounds'), wound(5)]).conditions).toBe('dazed (5 rounds), bleeding');
  });

  test('[war.shock/overlap] the longer duration stays, and stun hides daze', () => {
    expect(war({}, [wound(4), wound(2)]).conditions).toBe('dazed (4 rounds), bleeding');
    expect(war({}, [wound(8), wound(6)]).conditions).toBe('stunned (8 rounds), bleeding');
    expect(war({}, [wound(6), rounds(4), wound(5)]).conditions).toBe('stunned (2 rounds), bleeding');
    expect(war({}, [wound(6), rounds(4), wound(5), rounds(2)]).conditions).toBe('dazed (3 rounds), bleeding');
  });

  test('[war.shock/blood-loss] [bleed-dazes=on] [bleed-dazes=off] blood loss dazes and never stuns', () => {
    const sixCuts = Array.from({ length: 6 }, () => wound(1));
    expect(war({}, [...sixCuts, rounds(10)]).conditions).toBe('dazed (6 rounds), bleeding');
    expect(war({}, [...sixCuts, rounds(22)]).conditions).toBe('dazed (4 rounds), bleeding');
    expect(war({}, [wound(1), rounds(9), wound(5), rounds(1)]).conditions).toBe('dazed (4 rounds), bleeding');
    expect(war({}, [...sixCuts, rounds(10)], { 'bleed-dazes': 'off' }).conditions).toBe('bleeding');
  });

  test('[war.bleeding] each wounding hit bleeds 1 a minute, until death', () => {
    expect(war({}, [wound(2), wound(3), event('minutes', 2)])).toMatchObject({ wounds: 11, bleed: 2 });
    expect(war({}, [wound(2), wound(3), rounds(4)]).reminders).toContain(
      'loses 2 wounds a minute, and dies in 76 rounds',
    );
    expect(war({}, [wound(2), rounds(4)]).reminders).toContain('dies in just over 17 minutes');
    expect(war({}, [wound(2), wound(3), event('minutes', 600)])).toMatchObject({ wounds: -1, conditions: 'dead' });
  });

  test('[war.bleeding/clock] minutes count from the first open wound', () => {
    expect(war({}, [rounds(7), wound(1), rounds(9)]).wounds).toBe(19);
    expect(war({}, [wound(1), rounds(9), wound(1), rounds(1)]).wounds).toBe(16);
    expect(war({}, [wound(1), rounds(9), event('first aid'), wound(1), rounds(9)]).wounds).toBe(18);
    expect(war({}, [wound(1), rounds(9), event('set', 0, 'bleed'), wound(1), rounds(9)]).wounds).toBe(18);
  });

  test('[war.bleeding/first-aid] first aid or healed wounds stop it, and rest has to wait', () => {
    for (const stop of [event('first aid'), event('restore', 1), event('end', undefined, 'bleeding')])
      expect(war({}, [wound(2), wound(2), stop]).bleed).toBe(0);
    expect(war.troubled({}, [wound(2), event('recover', 1, 'treated')]).problems).toMatch(/first aid/);
  });

  test('[war.constitution] [war.constitution/hit-points] Con moves hit points, not wounds, and 0 kills', () => {
    expect(war({}, [5, event('con damage', 4)])).toMatchObject({ hp: 25, maxHp: 30, wounds: 20, maxWounds: 20 });
    expect(war({}, [event('con bonus', 4)])).toMatchObject({ hp: 50, maxHp: 50, wounds: 20 });
    expect(war({}, [event('con bonus', 4), 43, event('con bonus', -4)]).conditions).toBe('unconscious (3 minutes)');
    expect(war({}, [42, event('con bonus', 2)])).toMatchObject({ hp: 5, conditions: 'exhausted' });
    expect(war({ hp: 12 }, [event('con drain', 8)]).maxHp).toBe(5);
    expect(war({}, [event('con penalty', 30)])).toMatchObject({ maxHp: 15, conditions: '' });
    expect(war({}, [event('con drain', 4), event('con damage', 6)]).conditions).toBe('dead');
    expect(war.troubled({ hitDice: undefined }, [event('con damage', 4)]).problems).toMatch(/Hit Dice or a Level/);
  });

  test('[war.constitution/increase] a point from levelling raises current and maximum wounds', () => {
    expect(war({ size: 'Huge', con: 11 }, [wound(3), event('con increase', 1)])).toMatchObject({
      wounds: 45,
      maxWounds: 48,
      maxHp: 45,
    });
  });

  const resize = (size: string) => event('resize', undefined, size);

  test('[war.size] [war.size/growing] growing grants temporary wounds', () => {
    expect(war({}, [resize('Huge'), 9, wound(23)])).toMatchObject({
      hp: 31,
      wounds: 17,
      tempWounds: 0,
      conditions: 'dazed (3 rounds), bleeding',
    });
    expect(war({}, [resize('Huge'), wound(5), resize('Huge'), resize('Gargantuan')])).toMatchObject({
      tempWounds: 55,
      maxWounds: 20,
    });
    expect(war({}, [resize('Huge'), wound(5), resize('Medium')])).toMatchObject({ tempWounds: 0, wounds: 20 });
    expect(war({}, [wound(1), resize('Huge'), rounds(10)])).toMatchObject({
      tempWounds: 19,
      wounds: 19,
      conditions: 'bleeding',
    });
  });

  test('[war.size/shrinking] shrinking takes wounds, and returning gives them back', () => {
    expect(war({}, [wound(3), resize('Tiny')])).toMatchObject({ wounds: 7, maxWounds: 10, tempWounds: 0 });
    expect(war({}, [wound(15), resize('Tiny')]).wounds).toBe(1);
    expect(war({}, [wound(15), resize('Tiny'), resize('Medium')])).toMatchObject({ wounds: 5, maxWounds: 20 });
    expect(war({}, [resize('Tiny'), wound(2), resize('Huge')])).toMatchObject({ wounds: 18, tempWounds: 20 });
  });
});

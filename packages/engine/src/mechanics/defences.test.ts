import { describe, expect, test } from 'vitest';
import { CONSTRUCT, hp, ok, swing, UNDEAD, war, wv, type Row } from '../../test/play.ts';
import { cast, effect, foe, names, READY } from '../../test/table.ts';
import { duel, odds, type RosterEntry } from '../index.ts';

const against = (ash: Partial<RosterEntry>, rows: Row[], entry: Partial<RosterEntry> = {}) =>
  wv.campaign({ ...READY, ...ash }, rows, {}, [foe({ attack: 'sword +5 (4)', ...entry })]);
const onFoe = (details: string): Row => ({ ...effect(details), target: 'Foe' });
const strike = (campaign: ReturnType<typeof against>, ...rolls: number[]) =>
  swing(campaign, { attacker: 'Foe', rolls });

describe('immunities', () => {
  test('[common.descriptors] fear is mind-affecting, and rage is not', () => {
    const mindless = { ...READY, immune: 'mind-affecting effects' };
    expect(wv(mindless, [{ amount: 9, details: 'spell, fear' }, effect('bless'), effect('rage')])).toMatchObject({
      vigor: 30,
      conditions: 'rage',
    });
  });

  test('[common.types] [common.types/mindless] vermin are mindless unless they have an Int', () => {
    expect([{}, { int: 6 }].map((it) => wv({ type: 'vermin', ...it }, [effect('shaken')]).conditions)).toEqual([
      '',
      'shaken',
    ]);
    expect(wv({ type: 'outsider (elemental, fire)' }, [effect('stunned')]).conditions).toBe('');
  });

  test('[common.channel-resistance] adds 4 against channelling alone', () => {
    const guard = { ...UNDEAD, traits: 'channel resistance 4' };
    const taken = (name: string) =>
      30 - cast(against(guard, [], { actions: `${name} (heal 10, Will DC 15 half)` }), [8]).creatures[0]!.vigor!;
    expect(['channel energy', 'touch of life'].map(taken)).toEqual([5, 10]);
  });

  test('[common.uncanny-dodge] keeps Dex against surprise and the invisible', () => {
    const dodger = { traits: 'uncanny dodge' };
    expect(swing(against(dodger, []), { attacker: 'Foe', flatFooted: true, rolls: [12] }).outcome).toBe('miss');
    expect(strike(against(dodger, [onFoe('invisible')]), 10).outcome).toBe('miss');
  });

  test('[common.ferocity] [common.ferocity/plain] [common.ferocity/armor] stays up below 0, where there is such a thing', () => {
    expect(hp({ traits: 'ferocity' }, [43, { event: 'act' }])).toMatchObject({
      hp: -4,
      conditions: 'disabled, staggered',
    });
    expect(war({ traits: 'ferocity' }, [43]).conditions).toContain('unconscious');
  });

  test('[no-con-wounds=score] [no-con-wounds=none] a construct may have nothing beneath its hit points', () => {
    const golem = { ...CONSTRUCT, maxVigor: undefined, hp: 12, hitDice: '2d10' };
    expect(wv(golem, [12]).conditions).toBe('');
    expect([11, 12].map((it) => wv(golem, [it], { 'no-con-wounds': 'none' }).conditions)).toEqual(['', 'dead']);
  });
});

describe('[common.spell-resistance] SR 18', () => {
  test('needs an 11 at caster level 7, once for three rays', () => {
    const campaign = against({ sr: 18 }, [], { actions: 'rays (ranged touch +9, 3 fire, 3 rays, SR, CL 7)' });
    expect(cast(campaign, [10]).entries).toHaveLength(1);
    expect(cast(campaign, [11, 9, 3, 9, 3, 9, 3]).creatures[0]!.vigor).toBe(21);
  });

  test('[common.spell-resistance/allies] is lowered for a cure', () => {
    expect(cast(against({ sr: 18 }, [9], { actions: 'mend (heal 5, SR)' }), []).creatures[0]!.vigor).toBe(26);
  });

  test('[common.spell-resistance/typed] is recalled by a typed spell', () => {
    expect(wv({ sr: 18 }, [effect('shaken, spell')])).toMatchObject({
      conditions: 'shaken',
      reminders: expect.stringContaining('resistance 18'),
    });
  });
});

test('[common.overcoming] [common.overcoming/enhancement] [enhancement-vs-dr=on] [enhancement-vs-dr=off] a +4 sword passes DR/adamantine, and not hardness', () => {
  const dealt = (ash: Partial<RosterEntry>, ruling: 'on' | 'off') =>
    30 -
    swing(wv.campaign({ ...READY, ...ash }, [], { 'enhancement-vs-dr': ruling }), {
      weapon: '+4 sword +9 (12)',
      rolls: [15, 12],
    }).creatures[0]!.vigor!;
  expect([
    dealt({ dr: '5/adamantine' }, 'on'),
    dealt({ dr: '5/adamantine' }, 'off'),
    dealt({ traits: 'hardness 5' }, 'on'),
  ]).toEqual([12, 7, 7]);
  expect(dealt({ dr: '5/silver and good' }, 'on')).toBe(7);
});

describe('[common.miss-chance] blur', () => {
  test('turns a hit aside on 20 or less, and stops sneak attack', () => {
    const campaign = against({}, [effect('blur')], { attack: 'dagger +5 (4 plus 9 sneak attack)' });
    expect(strike(campaign, 15, 20).outcome).toBe('miss');
    expect(strike(campaign, 15, 21, 4).creatures[0]!.vigor).toBe(26);
  });

  test('is exact in the odds and in a duel', () => {
    const frail = { maxVigor: 0, con: 1, immune: 'critical hits', traits: 'miss 20%' };
    expect(ok(odds(against(frail, []), { target: 'Ash', attacks: 'axe +30 (9)', rounds: 1 }))).toMatchObject({
      exact: true,
      rounds: [{ dead: expect.closeTo(0.76, 9) }],
    });
    const length = (traits: string) => ok(duel(against(frail, [], { attack: 'axe +30 (9)', traits }))).rounds;
    expect([length(''), length('true seeing')]).toEqual([expect.closeTo(1 / 0.76, 6), expect.closeTo(1 / 0.95, 6)]);
  });

  test('[common.miss-chance/blind] is 50% for the blinded, true seeing or not', () => {
    expect(strike(against({}, [effect('blur'), onFoe('blinded')], { traits: 'true seeing' }), 15, 50).outcome).toBe(
      'miss',
    );
    expect(strike(against({}, [effect('blur'), onFoe('blinded')], { traits: 'blindsight' }), 15, 4).outcome).toBe(
      'hit',
    );
  });
});

describe('[common.images] two images', () => {
  const campaign = against({}, [effect('mirror image: images 2')]);

  test('[common.images/log] take a hit on 1 or 2 of a d3, and a miss by 5', () => {
    expect(
      [strike(campaign, 15, 2), strike(campaign, 8), strike(campaign, 7)].map(({ entries }) =>
        entries.map(({ event }) => event),
      ),
    ).toEqual([['image'], ['image'], []]);
    expect(strike(campaign, 15, 3, 4).creatures[0]!.vigor).toBe(26);
    expect(wv({}, [effect('mirror image: images 2'), { event: 'image', amount: 2 }]).conditions).toBe('');
  });

  test('are simulated in the odds, which say so', () => {
    expect(ok(odds(campaign, { target: 'Ash', attacks: 'axe +5 (9)', rounds: 1 })).notes.join()).toContain(
      'mirror images',
    );
  });

  test('come from the d4 in Roll', () => {
    expect(wv({}, [{ ...effect('mirror image (CL 6)'), roll: 5 }]).effects[0]!.left).toBe('5 images left');
  });
});

describe('[common.invisibility] the invisible', () => {
  test('[common.invisibility/found] hit flat-footed AC at +2 with their first swing alone', () => {
    const campaign = against({}, [onFoe('invisible')], { attack: '2 claws +5 (4)' });
    const done = swing(campaign, { attacker: 'Foe', full: true, rolls: [9, 4, 12] });
    expect([done.outcomes, names(done, 1)]).toEqual([['hit', 'miss'], []]);
    expect(strike(against({}, [effect('invisible')]), 15, 50).outcome).toBe('miss');
  });

  test('gain nothing against true seeing', () => {
    expect(strike(against({ traits: 'true seeing' }, [onFoe('greater invisibility')]), 12).outcome).toBe('miss');
  });

  test('[common.invisibility/log] are given away by a typed hit', () => {
    const after = (spell: string) =>
      wv({}, [effect(spell), { target: 'Foe', amount: 3, source: 'Ash' }], {}, [foe({})]).conditions;
    expect(['invisibility', 'greater invisibility'].map(after)).toEqual(['', 'greater invisibility']);
  });
});

test('[common.protection] [common.protection/assumed] protection from evil does nothing against the good', () => {
  const warded = (traits: string) =>
    against({}, [effect('protection from evil')], { traits, actions: 'hex (shaken 1 round, Will DC 16)' });
  expect(['', 'good'].map((it) => swing(warded(it), { attacker: 'Foe', rolls: [13], seed: 1 }).outcome)).toEqual([
    'miss',
    'hit',
  ]);
  expect(['', 'good'].map((it) => names(cast(warded(it), [9])).includes('shaken'))).toEqual([false, true]);
});

describe('[common.wards] a ward', () => {
  test('[common.wards/own] is not worn by what the creature stops itself', () => {
    const left = (dr: string) => wv({ dr }, [effect('stoneskin (CL 7)'), 15]).effects[0]!.left;
    expect(['10/-', '5/-'].map(left)).toEqual(['70 points left', '60 points left']);
  });

  test('[common.wards/wounds] that takes all of a fire takes its wounds', () => {
    const lava = { amount: 20, dice: '6d6 fire', details: 'environment' };
    expect(
      [[effect('protection from energy (fire, CL 5)')], []].map((rows) => war({}, [...rows, lava]).wounds),
    ).toEqual([20, 14]);
  });
});

import { describe, expect, test } from 'vitest';
import { hp, ok, refusal, swing, UNDEAD, war, wv } from '../../test/play.ts';
import { effect, foe, READY, rounds } from '../../test/table.ts';
import { carryForward, track } from '../index.ts';
import { SHEET_FUNCTIONS, type QuickFunction } from '../sheet/index.ts';

const SCORED = { ...READY, str: 16, dex: 14, wis: 12 };
const lose = (event: string, amount: number) => ({ event, amount });

describe('[common.scores] ability scores', () => {
  test('4 Dex damage takes 2 from AC and Reflex, and 6 reaches the flat-footed AC too', () => {
    expect(wv(SCORED, [lose('dex damage', 4)])).toMatchObject({
      ac: 16,
      flatFooted: 16,
      ref: 3,
      cmd: 18,
      conditions: '',
    });
    expect(wv(SCORED, [lose('dex damage', 6)])).toMatchObject({ ac: 15, flatFooted: 15 });
  });

  test('[common.scores/blank] 1 drain lowers Str 16, but not a blank Str, which is asked for', () => {
    expect(wv(SCORED, [lose('str drain', 1)]).cmb).toBe(4);
    expect(wv(READY, [lose('str drain', 1)])).toMatchObject({ cmb: 5, reminders: expect.stringContaining('its Str') });
  });

  test('[common.scores/grip] rage adds 2 to a sword, and 3 in two hands', () => {
    const dealt = (attack: string) =>
      swing(wv.campaign(READY, [{ ...effect('rage'), target: 'Foe' }], {}, [foe({ attack })]), {
        attacker: 'Foe',
        rolls: [15, 5],
      }).entries[0]!.amount;
    expect(['longsword +9 (1d8+3)', 'greataxe +9 (1d8+3)', 'two-handed longsword +9 (1d8+3)'].map(dealt)).toEqual([
      7, 8, 8,
    ]);
  });

  test('a penalty to Con ends with its effect', () => {
    expect(wv({}, [effect('curse: Con -4', 2)]).maxWounds).toBe(24);
    expect(wv({}, [effect('curse: Con -4', 2), rounds(2)])).toMatchObject({ wounds: 28, maxWounds: 28 });
  });

  test('bed rest heals 2 on each score', () => {
    const rested = hp(SCORED, [lose('str damage', 5), lose('wis damage', 2), { event: 'bed rest' }]);
    expect(rested.losses).toEqual([{ score: 'Str', kind: 'damage', points: 3, now: 13 }]);
  });

  test('the undead lose Wis to damage, and not Str', () => {
    const { losses } = wv({ ...SCORED, ...UNDEAD }, [lose('str damage', 4), lose('wis damage', 4)]);
    expect(losses.map(({ score }) => score)).toEqual(['Wis']);
  });

  test("a shadow's touch is an attack", () => {
    const { entries } = swing(wv.campaign(SCORED, []), {
      weapon: 'incorporeal touch +4 (1d6 Strength damage)',
      rolls: [15, 5],
      seed: 1,
    });
    expect(entries).toEqual([{ target: 'Ash', event: 'str damage', amount: 5 }]);
  });
});

test.each([wv, war, hp])('losses, wards, images, poisons, rages and charges outlast the closing of a night', (play) => {
  const campaign = play.campaign({ ...SCORED, uses: 'wand (50)' }, [
    lose('str damage', 3),
    ...['stoneskin (CL 9)', 'mirror image: images 4', 'rage'].map((it) => effect(it)),
    effect('venom: poison, 1d2 Dex damage each minute, Fort DC 17, cure 2 saves', 5),
    effect('ward: resist fire 10', 20),
    effect('ward: resist fire 30', 14),
    rounds(12),
    { event: 'ongoing', details: 'venom', roll: 19 },
    { event: 'image' },
    { event: 'use', details: 'wand', amount: 4 },
    12,
  ]);
  const later = [{ target: 'Ash', event: 'end', details: 'rage' }, rounds(3)];
  const carried = ok(carryForward(campaign));
  for (const more of [[], later])
    expect(ok(track({ ...campaign, log: [...carried, ...more] })).creatures).toEqual(
      ok(track({ ...campaign, log: [...(campaign.log as never[]), ...more] })).creatures,
    );
});

describe('WOUNDS_GET', () => {
  const { call } = SHEET_FUNCTIONS.find(({ id }) => id === 'WOUNDS_GET') as QuickFunction;
  const roster = [
    ['Name', 'Hit Dice', 'Con', 'Str', 'AC', 'Attack', 'Actions'],
    [
      'Ash',
      '5d10',
      14,
      16,
      18,
      'greataxe +9/+4 (1d12+4/x3 plus 1d6 fire), bite +3 (1d4 plus trip)',
      'bolt (2d6 fire, 3/day)',
    ],
  ];
  const log = [
    ['Target', 'Event', 'Details'],
    ['Ash', 'effect', 'rage'],
    ['Ash', 'use', 'bolt'],
  ];

  test('takes fields as people type them, and leaves blanks blank', () => {
    expect(
      ok(
        call([roster, log, [['ash'], ['']], [['strength', 'max-wounds', 'Armor Class', 'Dex', '', 'BOLT', 'Attack']]]),
      ),
    ).toEqual([
      [20, 36, 16, '', '', 2, 'greataxe +11/+6 (1d12+7/x3 plus 1d6 fire), bite +5 (1d4+2 plus trip)'],
      Array(7).fill(''),
    ]);
  });

  test('names the nearest creature, and gives figures beside Problems', () => {
    expect(refusal(call([roster, log, 'Ashe', 'AC'])).message).toContain('"Ash"');
    expect(ok(call([roster, [...log, ['Ash', 'dance']], 'Ash', [['AC', 'Problems']]]))).toEqual([
      [16, expect.stringContaining('dance')],
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { CONSTRUCT, ok, outcome, refusal, war, wv } from '../../test/play.ts';
import { carryForward, diceChance, explain, planRecovery, preview, roll, track, type CampaignInput } from '../index.ts';

describe('bad input', () => {
  test('an error names the field, what arrived and what would work', () => {
    expect(refusal(track({ rules: 'gurps' as 'wv', roster: [] }))).toEqual({
      field: 'rules',
      received: '"gurps"',
      expected: 'wv, war or hp',
      message: 'rules is "gurps"; expected wv, war or hp.',
      problem: { kind: 'problem', code: 'unknown-word', message: 'rules is "gurps"; expected wv, war or hp.' },
    });
  });

  test.each<[unknown, RegExp]>([
    [undefined, /campaign is blank/],
    [{ roster: 'Ash' }, /a list of entries/],
    [{ roster: [null] }, /roster\[0\] is blank/],
    [{ roster: [{ name: 'Ash', hitdice: '1d8' }] }, /"hitdice".*hitDice/],
    [{ roster: [], logs: [] }, /"logs"/],
    [{ roster: [], rulings: { 'combat-fee': 'maybe' } }, /off or on/],
    [{ roster: [], rulings: { 'combat-fees': 'on' } }, /"combat-fees"/],
    [
      {
        roster: [],
        rulings: [
          ['combat-fee', 'on'],
          ['Combat Fee', 'off'],
        ],
      },
      /one value/,
    ],
    [{ roster: [], rulings: [['combat-fee']] }, /two columns/],
    [{ roster: [], rulings: 'on' }, /an object of switches/],
  ])('%j is an error, not an exception', (campaign, cause) => {
    expect(refusal(track(campaign as CampaignInput)).message).toMatch(cause);
  });

  test('dice', () => {
    expect(refusal(roll('2d6', undefined as never)).field).toBe('seed');
    expect(refusal(roll(7 as never, 1)).field).toBe('dice');
    expect(refusal(diceChance('2d6', Number.NaN)).field).toBe('atLeast');
  });
});

test('rulings may come as a sheet has them', () => {
  const rulings = [
    ['House rules', ''],
    ['Switch', 'Value', 'Why'],
    [],
    ['Combat Fee', true, 'grim'],
    ['extra-dice', null],
  ];
  expect(outcome({ ...war.campaign({}, [{ event: 'act' }]), rulings }).hp).toBe(39);
});

test("an entry's 0 is a real one, as a number or from a form", () => {
  expect([0, '0'].map((amount) => wv({}, [{ event: 'set', amount, details: 'vigor' }]).vigor)).toEqual([0, 0]);
});

test('a step lists what it changed', () => {
  expect(ok(explain(wv.campaign({}, [{ amount: 31, details: 'crit' }]))).lines[0]?.targets[0]?.steps).toEqual([
    {
      rule: 'wv.damage',
      text: '30 vigor and 1 wound',
      changes: [
        { pool: 'vigor', from: 30, to: 0 },
        { pool: 'wounds', from: 28, to: 27 },
      ],
    },
    { rule: 'wv.critical', text: '2 more wounds', changes: [{ pool: 'wounds', from: 27, to: 25 }] },
  ]);
});

test('a preview shows what a row would do, and what it still needs', () => {
  const { creatures, lines } = ok(preview(wv.campaign({}, [44]), [{ target: 'Ash', event: 'act' }]));
  expect(creatures[0]?.wounds).toBe(13);
  expect(lines).toMatchObject([{ row: 2, needs: [{ name: 'stay conscious', dice: '1d20', min: 1, max: 20 }] }]);
  expect(refusal(preview(wv.campaign({}, []), [{ target: 'Ash', amount: 'lots' }])).field).toBe('Amount');
});

describe('closing a night', () => {
  test('the rows are readable, and a level gained afterwards keeps the injuries', () => {
    const log = ok(
      carryForward(wv.campaign({}, [45, { event: 'act', roll: 1 }, { event: 'temp', amount: 3, source: 'aid' }])),
    );
    expect(log).toEqual([
      { target: 'Ash', event: 'temp', amount: 3, source: 'aid' },
      { target: 'Ash', event: 'carry', details: 'vigor lost 30, wounds lost 16, unconscious' },
    ]);
    expect(wv({ maxVigor: 36 }, log)).toMatchObject({
      vigor: 6,
      wounds: 12,
      temp: 3,
      conditions: 'wounded, unconscious',
    });
  });

  test('a higher Con does not raise the dead, nor more hit points wake the unconscious', () => {
    expect(wv({ con: 16 }, ok(carryForward(wv.campaign({}, [58])))).conditions).toBe('dead');
    expect(war({ hp: 50 }, ok(carryForward(war.campaign({}, [42]))))).toMatchObject({
      hp: 0,
      conditions: 'unconscious (2 minutes)',
    });
  });

  test.each<[string, CampaignInput]>([
    ['three nights of rest', war.campaign({}, [30, { event: 'rest', amount: 3 }])],
    ['the last of them', war.campaign({}, [30, { event: 'rest', amount: 3, roll: '1, 1' }])],
    ['a check to stay conscious', wv.campaign({}, [45, { event: 'act' }, ...Array(5).fill(1)])],
    ['a coup de grace', wv.campaign({}, [1, { amount: 9, details: 'coup de grace' }])],
  ])('it waits for the roll for %s, unless told not to', (_, campaign) => {
    expect(refusal(carryForward(campaign)).problem).toMatchObject({ code: 'roll-needed', row: 2, creature: 'Ash' });
    expect(ok(carryForward(campaign, { skipRolls: true }))).toMatchObject([{ event: 'carry' }]);
  });

  test('the unhurt need no row, and a problem has to be mended first', () => {
    expect(ok(carryForward(wv.campaign({}, [])))).toEqual([]);
    expect(refusal(carryForward(wv.campaign({}, [-1]))).message).toMatch(/Put this right first.*Row 1/);
    expect(refusal(carryForward(wv.campaign({ con: 'x' }, []))).message).toMatch(/Roster row 1/);
  });
});

describe('the recovery planner', () => {
  const days = (campaign: CampaignInput, magic?: number) =>
    Object.fromEntries(
      ok(planRecovery(campaign, { magic }))[0]?.plans.map((plan) => [
        plan.method,
        [plan.daysWounded, plan.daysToWhole],
      ]) ?? [],
    );

  test('under Wounds and Vigor, 10 of 28 wounds is 5 nights from safety and 18 from whole', () => {
    expect(days(wv.campaign({}, [48]), 6)).toEqual({ sleep: [5, 18], 'bed rest': [3, 9], magic: [1, 3] });
    expect(days(wv.campaign({}, [5])).sleep).toEqual([0, 1]);
    expect(days(wv.campaign({}, [{ event: 'con damage', amount: 4 }]))).toMatchObject({
      sleep: [0, 4],
      'bed rest': [0, 2],
    });
  });

  test('what never gets there says so', () => {
    expect(days(wv.campaign(CONSTRUCT, [45])).sleep).toEqual([null, null]);
    expect(days(wv.campaign({}, [60])).magic).toEqual([null, null]);
    expect(days(wv.campaign({ hitDice: undefined }, [5]))['bed rest']).toEqual([null, null]);
    expect(days(war.campaign(CONSTRUCT, [{ event: 'wound', amount: 3 }]))).toEqual({
      untreated: [null, null],
      treated: [null, null],
      magic: [1, 1],
    });
    expect(days(war.campaign({}, [{ event: 'wound', amount: 30 }])).treated).toEqual([null, null]);
  });

  test('under Wounds and Armor, 6 wounds at Con 18 average 8 treated weeks or 12 untreated months', () => {
    expect(days(war.campaign({ con: 18 }, [{ event: 'wound', amount: 6 }]), 4)).toEqual({
      untreated: [360, 360],
      treated: [56, 56],
      magic: [2, 2],
    });
    expect(days(war.campaign({ con: 40 }, [{ event: 'wound', amount: 6 }])).treated).toEqual([42, 42]);
  });

  test('2 hit points on a d4 take a second night one time in four', () => {
    expect(days(war.campaign({ hitDice: '5d4' }, [2])).treated).toEqual([0, 1.25]);
    expect(days(war.campaign({ hitDice: '5d4', fastHealing: 1 }, [2])).treated).toEqual([0, 0]);
  });
});

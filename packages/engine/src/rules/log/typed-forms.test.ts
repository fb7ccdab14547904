import { describe, expect, test } from 'vitest';
import { ok, war, wv, type Row } from '../../../test/play.ts';
import { track } from '../../index.ts';
import { SHEET_FUNCTIONS } from '../../sheet/index.ts';

const SAVES = { ac: 15, fort: 5, ref: 3, will: 1 };
const effect = (details: string, amount?: number): Row => ({ event: 'effect', details, amount });

describe('[common.saves] a save as people write it', () => {
  test.each([
    ['fire, REF DC 17 (half)', 18],
    ['fire, Reflex half DC 17', 18],
    ['fire, Reflex half (DC 17)', 18],
    ['fire, Reflex (DC 17, half)', 18],
    ['fire (Reflex save for half, DC 17)', 18],
    ['fire, Reflex DC 17/half', 18],
    ['fire, save vs. Reflex DC 17', 18],
    ['fire, Reflex DC 18 - half', 5],
    ['fire, Reflex DC 17 negated', 30],
  ])('25 damage, "%s" and a 14 at +3 leave %i of 30 vigor', (details, vigor) => {
    expect(wv(SAVES, [{ amount: 25, details, roll: 14 }]).vigor).toBe(vigor);
  });

  test.each([
    ['saved, , failed', [25, 20, 20], ['Bo']],
    ['failed, -, 20', [20, 20, 25], ['Bo']],
    ['failed save, made it, made save', [20, 25, 25], []],
  ])('"%s" keeps each roll with its target', (roll, vigor, asked) => {
    const roster = ['Ash', 'Bo', 'Cy'].map((name) => ({ name, maxVigor: 30, con: 10, ref: 3 }));
    const { creatures } = ok(track({ roster, log: [{ target: 'all', amount: 10, details: 'Reflex DC 12', roll }] }));
    expect(creatures.map((it) => it.vigor)).toEqual(vigor);
    expect(creatures.filter((it) => it.reminders.length > 0).map((it) => it.name)).toEqual(asked);
  });

  test('two DCs are refused', () => {
    expect(wv.troubled(SAVES, [{ amount: 25, details: 'DC 17 Reflex DC 18' }]).problems).toContain('one DC');
  });

  test.each([
    ['hex: Fort saves +2', [7, 3, 1]],
    ['hex: -2 Fort', [3, 3, 1]],
    ['hex: Will save -2', [5, 3, -1]],
    ['hex: Fort/Ref +2', [7, 5, 1]],
    ['hex: Fort and Will +2', [7, 3, 3]],
    ['fortitude: Fort +2', [7, 3, 1]],
  ])('"%s" is a change, and asks for no save', (details, saves) => {
    const { fort, ref, will, reminders } = wv(SAVES, [effect(details)]);
    expect([fort, ref, will, reminders]).toEqual([...saves, '']);
  });
});

describe('[common.effects] an effect as people write it', () => {
  test.each(['haste (5 rounds)', 'Haste 5 rds', 'haste, 5 rounds', 'haste for 5 rounds', 'haste (5 r): AC +1'])(
    '"%s" holds its time',
    (details) => {
      expect(wv(SAVES, [effect(details)])).toMatchObject({ conditions: 'haste (5 rounds)', ac: 16 });
    },
  );

  test('a time in Details has to agree with Amount', () => {
    expect(wv({}, [effect('haste (1 minute)', 10)]).conditions).toBe('haste (10 rounds)');
    expect(wv.troubled({}, [effect('haste (5 rounds)', 4)]).problems).toContain('the 5 rounds in Details');
  });

  test('it ends by the text that Conditions shows', () => {
    expect(wv({}, [effect('haste', 5), { event: 'end', details: 'haste (5 rounds)' }]).conditions).toBe('');
  });

  test.each(['mass haste', 'haste (from Bree)', 'potion of haste'])('the label "%s" points to haste', (details) => {
    expect(wv({}, [effect(details)]).reminders).toContain('write "haste"');
  });

  test('a defence may follow its type', () => {
    expect(wv({}, [effect('ward: fire resistance 20'), { amount: '25 fire' }]).vigor).toBe(25);
  });

  test('temporary points need their number', () => {
    expect(wv.troubled({}, [effect('aid: temp')]).problems).toContain('"temp"');
  });

  test.each([{ event: 'haste' }, { amount: 3, details: 'prone' }])('%j points to the effect event', (row) => {
    expect(war.troubled({}, [row]).problems).toContain('"effect"');
  });

  test('the history names the condition that an immunity stops', () => {
    expect(wv({ immune: 'fear' }, [effect('doom: shaken, AC -1')]).said).toContain('immunity stops "shaken"');
  });

  test('an effect whose temporary points are spent just ends', () => {
    const log = [effect('aid: temp 3', 1), 5, { event: 'rounds' }];
    expect(wv({}, log).said).toBe('After 1 round. Ash: aid ends.');
  });
});

describe.each([
  ['wv', wv, 'vigor', 30],
  ['war', war, 'hp', 40],
] as const)('under %s', (_, play, pool, full) => {
  test('[common.swarm] channelled energy that fills an area is half as much again to a swarm', () => {
    const log = [{ event: 'negative', amount: 10, details: 'area, Will DC 12', roll: 'saved' }];
    expect(play({ traits: 'swarm' }, log)[pool]).toBe(full - 7);
  });

  test('[common.incorporeal] the incorporeal take nothing from the environment', () => {
    expect(play({ traits: 'incorporeal' }, [{ amount: 9, dice: 2, details: 'fire, environment' }])[pool]).toBe(full);
  });

  test("[common.regeneration] last night's fire does not stop regeneration", () => {
    const log = [{ amount: '5 fire' }, { event: 'rest', roll: 3 }, { event: 'wound', amount: 50 }];
    expect(play({ regeneration: '5 (fire)' }, log).wounds).toBe(1);
  });
});

test('[common.initiative] copies join and act together by the name that they share, but are not hit by it', () => {
  const log = [
    { target: 'Orc', event: 'join' },
    { target: 'Orc', event: 'initiative', amount: 12 },
    { target: 'Orc', amount: 3 },
  ] as const;
  const roster = [{ name: 'Orc', count: 2, encounter: 'Gate', maxVigor: 9, con: 10 }];
  const { fight, problems } = ok(track({ roster, log }));
  expect(fight?.order).toEqual([{ names: ['Orc 1', 'Orc 2'], initiative: 12 }]);
  expect(problems).toEqual([expect.stringContaining('which is 2 creatures')]);
});

test.each([
  [{ feats: 'Dodge, Evasion' }, 'only when Traits does'],
  [{ type: 'humanoid (negative energy affinity)' }, 'only when Traits does'],
  [{ encounter: 'Party' }, 'leave that blank for the party'],
])('%j is a word in the wrong column', (cells, reminder) => {
  expect(wv(cells, []).reminders).toContain(reminder);
});

test("[wv.critical] a critical of fire takes its Source's multiplier, unless it is a spell", () => {
  const orc = [{ name: 'Orc', maxVigor: 9, con: 10, attack: 'greataxe +5 (1d12/x3)' }];
  const wounds = (details: string) => wv({}, [{ amount: 9, details, source: 'Orc' }], {}, orc).wounds;
  expect(['crit, fire', 'crit, fire, spell'].map(wounds)).toEqual([25, 26]);
});

test("a sheet's history names a header that it did not read", () => {
  const history = SHEET_FUNCTIONS.find(({ id }) => id === 'WOUNDS_HISTORY');
  const roster = [
    ['Name', 'Con', 'Max Vigor'],
    ['Ash', 10, 10],
  ];
  const log = [
    ['Target', 'Amount', 'Detials'],
    ['Ash', 3, 'crit'],
  ];
  expect(history && 'call' in history && ok(history.call([roster, log]))).toEqual([
    ['History'],
    [expect.stringMatching(/^Hit for 3: 3 vigor.*"Detials" is not read/)],
  ]);
});

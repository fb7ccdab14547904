import { describe, expect, test } from 'vitest';
import { xpFor } from '../../creature/xp.ts';
import { openCampaign, orThrow, patchUp, type LogEntry, type RosterEntry, type RuleSetId } from '../../index.ts';

const ash = { name: 'Ash', side: 'Party', hitDice: '3d10', maxVigor: 20, con: 10, ac: 15, attack: 'axe +5 (1d8+2)' };
const cleric = { ...ash, name: 'Bree', actions: 'cure light wounds (CL 3, 2/day); shield of faith (CL 3, swift)' };
const ogre = { name: 'Ogre', side: 'Foes', cr: '3', hitDice: '4d8', hp: 30, con: 10, ac: 15, fort: 4 };

function opened(
  log: readonly LogEntry[],
  roster: readonly RosterEntry[] = [ash, cleric, ogre],
  rules: RuleSetId = 'wv',
) {
  return orThrow(openCampaign({ rules, roster, log }));
}

const begun = (first = 'Ash'): LogEntry[] => [
  ...['Ash', 'Ogre', 'Bree'].map((target, at): LogEntry => ({ target, event: 'initiative', amount: 20 - at })),
  { target: first, event: 'turn' },
];
// 20 vigor, and 10 of 20 wounds.
const wound = (target: string): LogEntry => ({ target, amount: 30 });
const swing = { attacker: 'Ash', target: 'Ogre', pay: true };

describe('paying for a turn with what is done in it', () => {
  test('one who is wounded pays a wound and makes the check, even for a miss, and only once', () => {
    const open = opened([wound('Ash'), ...begun()]);
    expect(orThrow(open.attack({ ...swing, rolls: [2] }))).toMatchObject({ needs: { name: 'stay conscious' } });
    const done = orThrow(open.attack({ ...swing, rolls: [2, 15] }));
    const entries = done.done ? done.entries : [];
    expect(entries).toEqual([{ target: 'Ash', event: 'act', details: 'standard', roll: 15 }]);
    orThrow(open.append(entries));
    expect(orThrow(open.status('Ash')).wounds).toBe(9);
    expect(orThrow(open.attack({ ...swing, rolls: [2] }))).toMatchObject({ done: true, entries: [] });
  });

  test('the whole pay nothing, and nor does an attack of opportunity', () => {
    for (const log of [begun(), [wound('Ash'), ...begun('Ogre')]])
      expect(orThrow(opened(log).attack({ ...swing, rolls: [2] }))).toMatchObject({ done: true, entries: [] });
  });

  test('a typed hit that names its attacker pays too, and its check comes after the dice of the hit', () => {
    const hit = { targets: ['Ogre'], amount: 5, source: 'Ash', pay: true };
    const open = opened([wound('Ash'), ...begun()]);
    const rows = orThrow(open.write({ ...hit, roll: '15' }));
    expect(rows).toEqual([
      { target: 'Ogre', amount: 5, source: 'Ash' },
      { target: 'Ash', event: 'act', roll: 15 },
    ]);
    expect(orThrow(open.write({ ...hit, seed: 1 }))[1]).toMatchObject({ event: 'act', roll: expect.any(Number) });
    orThrow(open.append(rows));
    expect([orThrow(open.status('Ash')).wounds, orThrow(open.write(hit)).length]).toEqual([9, 1]);
    expect(orThrow(opened([wound('Ash'), ...begun('Ogre')]).write(hit))).toHaveLength(1);
  });

  test('a spell pays, unless it is swift', () => {
    const open = opened([wound('Bree'), ...begun('Bree')]);
    const events = (action: string) => {
      const done = orThrow(open.useAction({ user: 'Bree', action, targets: 'Ash', pay: true, seed: 1 }));
      return done.done && done.entries.map(({ event }) => event);
    };
    expect(events('cure light wounds')).toEqual(['use', 'heal', 'act']);
    expect(events('shield of faith')).toEqual(['use', 'effect']);
  });
});

test('those whom the first round has not reached are flat-footed, but for one with uncanny dodge', () => {
  expect(opened(begun()).yetToAct()).toEqual(['Bree', 'Ogre']);
  expect(opened(begun(), [ash, { ...cleric, traits: 'uncanny dodge' }, ogre]).yetToAct()).toEqual(['Ogre']);
  expect(opened([...begun(), { event: 'rounds', amount: 1 }]).yetToAct()).toEqual([]);
});

test('a poison is still owed when the fight is over', () => {
  const details = 'venom: poison, 1d4 Con damage each round, Fort DC 17, cure 2 saves';
  expect(opened([{ target: 'Ogre', event: 'effect', details }]).owed()).toMatchObject([
    { creature: 'Ogre', name: 'venom' },
  ]);
});

describe("a fight's XP", () => {
  test("follows the core rules' table", () => {
    expect(['1/3', '1', '2', '7', '20', ''].map(xpFor)).toEqual([135, 400, 600, 3200, 307_200, undefined]);
    expect(["'1/2", '0.33', 'CR 5', '5 (noble 8)', undefined].map(xpFor)).toEqual([200, 135, 1600, 1600, undefined]);
  });

  test('counts a foe that has yielded and gone, and not one that stands', () => {
    const roster = [ash, cleric, { ...ogre, maxVigor: 20, morale: 'yields when wounded' }];
    const open = opened(begun(), roster);
    expect(open.fightXp()).toEqual({ xp: 0, each: 0, unbeaten: 800, unrated: [] });
    orThrow(open.append([wound('Ogre')]));
    expect(open.yielding()).toEqual(['Ogre']);
    orThrow(open.append([{ target: 'Ogre', event: 'leave' }]));
    expect(open.yielding()).toEqual([]);
    expect(open.fightXp()).toEqual({ xp: 800, each: 400, unbeaten: 0, unrated: [] });
  });
});

test('the row that ends a fight tells its XP, even when a rest has ended it', () => {
  const open = opened([...begun(), { target: 'Ogre', amount: 99 }]);
  const [ended] = orThrow(open.append(orThrow(open.rest({ targets: ['Ash'], amount: 1 }))));
  expect(ended?.text).toBe('The fight ends in round 1. It gives 800 XP, or 400 each.');
});

test.each([
  [70, '70 rounds'],
  [10, '10 rounds'],
  [700, '70 minutes'],
  [697, '70 minutes'],
  [690, '69 minutes'],
  [4190, '6 hours 59 minutes'],
  ['25 hours', '1 day 1 hour'],
])('an effect with %s left reads %s', (amount, text) => {
  const open = opened([{ target: 'Ash', event: 'effect', amount, details: 'haste' }]);
  expect(orThrow(open.status('Ash')).effects[0]?.text).toBe(`haste (${text})`);
});

describe('patching up', () => {
  const rows = (...given: Parameters<typeof opened>) => orThrow(patchUp(opened(...given), { seed: 1 }));
  const plain = [ash, cleric].map((it) => ({ ...it, hp: 40, maxVigor: undefined }));

  test('keeps a cure that would go to waste', () => {
    expect(rows([{ target: 'Ash', amount: 2 }])).toEqual([]);
  });

  test('steadies the dying, spends both cures on them, and lets ten minutes pass', () => {
    const events = rows([{ target: 'Ash', amount: 45 }], plain, 'hp').map(({ event }) => event);
    expect(events).toEqual(['first aid', 'use', 'heal', 'use', 'heal', 'minutes']);
  });

  test('a healer who comes round in those minutes heals after them', () => {
    const log: LogEntry[] = [
      { target: 'Ash', amount: 35 },
      { target: 'Bree', event: 'effect', amount: 5, details: 'paralyzed' },
    ];
    expect(rows(log, plain, 'hp').map(({ event }) => event)).toEqual(['minutes', 'use', 'heal', 'use', 'heal']);
  });
});

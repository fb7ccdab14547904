import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { openCampaign, type LogEntry, type RosterEntry, type RuleSetId } from '../index.ts';

const ASH = { name: 'Ash', side: 'Party', hitDice: '3d10', con: 14 };
const OGRE = { name: 'Ogre', encounter: 'The secret door', hitDice: '4d8+8', hp: 30, con: 15, ac: 17 };
const JOINS = { target: 'Ogre', event: 'join' } as const;

const opened = (log: LogEntry[], roster: RosterEntry[] = [ASH, OGRE], rules: RuleSetId = 'wv') =>
  ok(openCampaign({ rules, roster, log }));
const viewOf = (...args: Parameters<typeof opened>) => opened(...args).playersView();
const namesIn = (log: LogEntry[]) => viewOf(log).creatures.map(({ name }) => name);
const tagsOn = (name: string, log: LogEntry[]) =>
  viewOf(log)
    .creatures.find((it) => it.name === name)
    ?.conditions.map(({ text }) => text);
const effect = (target: string, details: string, amount?: number): LogEntry => ({
  target,
  event: 'effect',
  details,
  amount,
});

test('[common.players] the party has its pools, and anyone away is not there', () => {
  expect(viewOf([{ target: 'Ash', amount: 5 }]).creatures).toMatchObject([
    {
      name: 'Ash',
      pools: [
        { header: 'Vigor', value: 11, max: 16 },
        { header: 'Wounds', value: 28 },
      ],
    },
  ]);
});

test.each([
  [10, 'grazed'],
  [11, 'winded'],
  [23, 'hurt'],
  [37, 'wounded'],
  [52, 'dead'],
])('after %i damage a foe with 22 vigor and 30 wounds looks %s', (amount, look) => {
  expect(viewOf([JOINS, { target: 'Ogre', amount }]).creatures[1]).toEqual({
    name: 'Ogre',
    look,
    conditions: expect.any(Array) as [],
  });
});

test.each(['wv', 'war'] as const)('under %s nothing of a foe is sent but its name, turn and words', (rules) => {
  const log: LogEntry[] = [
    JOINS,
    { target: 'Ogre', event: 'initiative', amount: 19 },
    { target: 'Ash', event: 'initiative', amount: 4 },
    { target: 'Ogre', event: 'turn' },
    { target: 'Ogre', event: 'temp', amount: 2, source: 'a secret amulet' },
    { target: 'Ogre', amount: 12, dice: '1d8', details: 'crit' },
  ];
  const view = viewOf(log, [ASH, OGRE], rules);
  expect(view).toMatchObject({ round: 1, creatures: [{ name: 'Ogre', turn: 'now' }, { name: 'Ash' }] });
  expect(JSON.stringify(view.creatures[0])).not.toMatch(/\d/);
  expect(JSON.stringify(view)).not.toContain('secret');
});

test.each([
  ['no Side at all', { encounter: '' }],
  ['the first side', { encounter: '', side: 'Raiders' }],
  ['an encounter that is called Party', { encounter: 'Party' }],
])('a creature with %s has no numbers', (_, where) => {
  const { creatures } = viewOf([JOINS], [{ ...OGRE, ...where }]);
  expect(creatures).toEqual([{ name: 'Ogre', look: 'unhurt', conditions: [] }]);
});

describe('labels', () => {
  const DOMINATED = [effect('Ash', 'bless', 5), effect('Ash', 'secretly dominated', 2), effect('Ash', 'hex: Will -2')];
  const SHARED = [...DOMINATED, { target: 'Ash', event: 'show', details: 'Secretly Dominated' } as const];

  test("the GM's own are private until they are shared", () => {
    expect(tagsOn('Ash', DOMINATED)).toEqual(['bless (5 rounds)']);
    expect(tagsOn('Ash', SHARED)).toEqual(['bless (5 rounds)', 'secretly dominated (2 rounds)']);
    expect(tagsOn('Ash', [...SHARED, { target: 'Ash', event: 'hide', details: 'bless' }])).toEqual([
      'secretly dominated (2 rounds)',
    ]);
  });

  test('one that ran out and comes back is private again', () => {
    const log = [...SHARED, { event: 'rounds', amount: 5 } as const, effect('Ash', 'secretly dominated')];
    expect(tagsOn('Ash', log)).toEqual([]);
  });

  test('one that is shared on a foe gives no time', () => {
    const log = [JOINS, effect('Ogre', 'marked', 3), effect('Ogre', 'haste', 3)];
    expect(tagsOn('Ogre', [...log, { target: 'Ogre', event: 'show', details: 'marked' }])).toEqual(['marked']);
  });

  test('sharing one that nobody has is a problem', () => {
    const error = refusal(opened(DOMINATED).append([{ target: 'Ash', event: 'show', details: 'cursed' }]));
    expect(error.problem.column).toBe('details');
  });
});

describe('the unseen', () => {
  test.each(['invisible', 'invisibility', 'greater invisibility'])('a foe with %s is not there', (name) => {
    expect(namesIn([JOINS, effect('all', name, 2)])).toEqual(['Ash']);
    expect(namesIn([JOINS, effect('all', name, 2), { event: 'rounds', amount: 2 }])).toEqual(['Ash', 'Ogre']);
    expect(namesIn([JOINS, effect('all', name, 2), { target: 'Ogre', event: 'show' }])).toEqual(['Ash', 'Ogre']);
  });

  test('a foe that can see invisibility is', () => {
    expect(namesIn([JOINS, effect('Ogre', 'see invisibility')])).toEqual(['Ash', 'Ogre']);
  });

  test('a creature can be hidden before it arrives, and stays so over a closed night', () => {
    const log: LogEntry[] = [{ target: 'Ogre', event: 'hide' }, JOINS];
    expect(namesIn(log)).toEqual(['Ash']);
    expect(namesIn(ok(opened(log).carryForward()))).toEqual(['Ash']);
    expect(namesIn([...log, { target: 'Ogre', event: 'show' }])).toEqual(['Ash', 'Ogre']);
  });

  test('neither the order nor the end of an effect gives it away', () => {
    const log: LogEntry[] = [
      JOINS,
      { target: 'Ogre', event: 'hide' },
      { target: 'Ogre', event: 'initiative', amount: 19 },
      { target: 'Ogre', event: 'turn' },
      effect('Ash', 'shaken', 1),
      { event: 'rounds', amount: 1 },
    ];
    expect(ok(opened(log).status('Ash')).conditions[0]?.text).toBe("shaken (until Ogre's turn)");
    expect(viewOf(log).creatures).toMatchObject([{ name: 'Ash', turn: 'next', conditions: [{ text: 'shaken' }] }]);
  });
});

import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import {
  simulate,
  startSimulation,
  TARGETINGS,
  type Fight,
  type RosterEntry,
  type SimulationOptions,
} from '../index.ts';

const fighter = (name: string, side: string, entry: Partial<RosterEntry> = {}): RosterEntry => ({
  name,
  side,
  con: 14,
  maxVigor: 20,
  hp: 26,
  ac: 16,
  attack: 'longsword +6/+1 (1d8+4/19-20)',
  ...entry,
});

const BRAWL = [fighter('Guard', 'Town', { count: 3, morale: 'fights on' }), fighter('Orc', 'Raiders', { count: 3 })];
const run = (fight: Fight, options?: SimulationOptions) => ok(simulate(fight, { fights: 4000, ...options }));

describe.each(['wv', 'war', 'hp'] as const)('under %s', (rules) => {
  test.each(TARGETINGS)('with %s targeting, equal sides win equally and copies run equal risks', (targeting) => {
    const { sides, draw, creatures } = run({ rules, roster: BRAWL }, { targeting });
    expect(sides[0]!.wins + sides[1]!.wins + draw).toBeCloseTo(1, 12);
    expect(Math.abs(sides[0]!.wins - sides[1]!.wins)).toBeLessThan(4 * sides[0]!.margin);
    for (const { dead, wounded, unconscious, margin } of creatures) {
      expect(Math.abs(dead - creatures[0]!.dead)).toBeLessThan(3 * margin);
      expect(wounded).toBeGreaterThanOrEqual(dead);
      expect(dead + unconscious).toBeLessThan(1);
    }
  });

  test('a stalemate ends as a draw', () => {
    const roster = BRAWL.map((entry) => ({ ...entry, dr: '50/-' }));
    expect(run({ rules, roster }, { fights: 10 })).toMatchObject({ draw: 1, rounds: 100, roundsMargin: 0 });
  });
});

describe('targeting', () => {
  /** Two archers shoot once or twice before the survivors, who are slower, overwhelm them. */
  function felled(targeting: SimulationOptions['targeting'], foes: RosterEntry[], archers: Partial<RosterEntry> = {}) {
    const roster = [fighter('Archer', 'A', { count: 2, init: 20, attack: 'swarm (5)', ...archers }), ...foes];
    const { creatures } = run({ rules: 'hp', roster }, { targeting });
    return creatures.filter(({ side }) => side === 'B').map(({ wounded }) => wounded);
  }
  const giant = (name: string, hp: number, count = 1) =>
    fighter(name, 'B', { hp, count, attack: 'swarm (99), swarm (99)' });
  const about = (share: number) => expect.closeTo(share, 1.2) as unknown;

  test('focus brings one foe down, where random needs both to pick the same', () => {
    expect(felled('focus', [giant('Giant', 10, 2)])).toEqual([about(0.5), about(0.5)]);
    expect(felled('random', [giant('Giant', 10, 2)])).toEqual([about(0.25), about(0.25)]);
  });

  test('weakest goes for the fewest points', () => {
    expect(felled('weakest', [giant('Chief', 11), giant('Runt', 10)])).toEqual([0, 1]);
  });

  test('random keeps its foe from turn to turn, and spread does not', () => {
    const foes = [giant('Giant', 10, 2)].map((entry) => ({ ...entry, attack: 'swarm (1)' }));
    expect(felled('random', foes, { count: 1, hp: 3 })).toEqual([about(0.5), about(0.5)]);
    expect(felled('spread', foes, { count: 1, hp: 3 })).toEqual([about(0.25), about(0.25)]);
  });

  test('the rest of a full attack moves on when its target falls', () => {
    expect(felled('random', [giant('Giant', 4, 2)], { count: 1, attack: 'swarm (5), swarm (5)' })).toEqual([1, 1]);
  });
});

test('a troll gets up again while its side fights on', () => {
  const roster = (regeneration: string) => [
    fighter('Ash', 'A', { init: 40, hp: 5, attack: 'swarm (5)' }),
    fighter('Troll', 'B', { init: 20, hp: 4, regeneration, attack: 'swarm (9)' }),
    fighter('Cub', 'B', { hp: 6, attack: '' }),
  ];
  const rounds = (regeneration: string) =>
    run({ rules: 'hp', roster: roster(regeneration) }, { targeting: 'weakest', fights: 5 }).rounds;
  expect([rounds(''), rounds('6')]).toEqual([3, 100]);
});

test('a seed repeats its fights, and another does not', () => {
  const seeded = (seed: number | string) => run({ roster: BRAWL }, { seed, fights: 200 });
  expect(seeded(7)).toEqual(seeded('7'));
  expect(seeded(7)).not.toEqual(seeded(8));
});

test('something never seen still has a margin', () => {
  const { sides } = run({ roster: [fighter('Ash', 'A'), fighter('Post', 'B', { attack: '' })] }, { fights: 100 });
  expect(sides[1]).toMatchObject({ side: 'B', wins: 0, margin: expect.closeTo(0.026, 3) });
});

test('a long run reports rising progress', () => {
  const shares = [...startSimulation({ roster: BRAWL })];
  expect(shares.length).toBeGreaterThan(5);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.8);
});

describe('sides', () => {
  const sides = (...names: string[]) => {
    const answer = run(
      { roster: names.map((side, at) => fighter('ABC'[at]!, side, { count: 2 })) },
      { fights: 1, ready: true },
    );
    return [answer.sides.map(({ side }) => side), answer.notes.length > 1 ? answer.notes[0] : ''];
  };

  test('case and spacing do not split a side', () => {
    expect(sides('The Party', 'the party ', 'Orcs')).toEqual([['The Party', 'Orcs'], '']);
  });

  test('blanks fight together, or row against row if all are blank', () => {
    expect(sides('Party', '', '')).toEqual([['Party', '(no side)'], 'Those with no Side fight as one side.']);
    expect(sides('', '', '')).toEqual([['A', 'B', 'C'], 'With no Side given, each row is a side.']);
  });
});

test.each<[string, RosterEntry[], object, RegExp]>([
  ['one side', BRAWL.slice(1), {}, /sides is 1/],
  ['an empty roster', [], {}, /sides is 0/],
  ['a creature without AC', [...BRAWL, fighter('Mule', 'Town', { ac: '' })], {}, /Mule's AC is blank/],
  ['an unreadable attack', [...BRAWL, fighter('Mule', 'Town', { attack: 'kick 1d4' })], {}, /^Roster row 3: Attack/],
  ['too many creatures', [...BRAWL, fighter('Rat', 'Rats', { count: 195 })], {}, /201; expected at most 200/],
  ['too many fights', BRAWL, { fights: 1_000_001 }, /1 to 1000000/],
  [
    'too many fights for a battle',
    [...BRAWL, fighter('Rat', 'Rats', { count: 94 })],
    { fights: 300_000 },
    /at most 250000/,
  ],
  ['an unknown targeting', BRAWL, { targeting: 'nearest' }, /random, spread, focus or weakest/],
])('%s is refused', (_, roster, options, cause) => {
  expect(refusal(simulate({ roster }, options)).message).toMatch(cause);
});

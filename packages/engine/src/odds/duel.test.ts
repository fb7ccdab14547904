import { expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { duel, type Fight, type RosterEntry } from '../index.ts';

const near = (value: number) => expect.closeTo(value, 11) as unknown;

/** Each fells the other with any hit, half the time. */
function pair(ash: Partial<RosterEntry> = {}, orc: Partial<RosterEntry> = {}): RosterEntry[] {
  const both = { con: 10, hp: 1, maxVigor: 0, ac: 20, attack: 'club +9 (5)' };
  return [
    { name: 'Ash', ...both, ...ash },
    { name: 'Orc', ...both, ...orc },
  ];
}

const wins = (fight: Fight, ready = false) => ok(duel(fight, { ready })).fighters[0]!.wins;

test('a first look is an estimate within its margin', () => {
  const { exact, fighters, notes } = ok(duel({ rules: 'hp', roster: pair({ init: 20 }) }, { estimate: 400 }));
  expect(exact).toBe(false);
  expect(Math.abs(fighters[0]!.wins - 2 / 3)).toBeLessThan(2 * fighters[0]!.margin);
  expect(notes[0]).toBe('An estimate from 400 simulated fights, good to 4.9 percentage points.');
});

test('striking first is worth two to one, and only a critical kills', () => {
  expect(ok(duel({ rules: 'hp', roster: pair({ init: 20 }, { con: 9 }) }))).toMatchObject({
    exact: true,
    fighters: [
      { name: 'Ash', wins: near(2 / 3), dead: 0, margin: 0 },
      { name: 'Orc', wins: near(1 / 3), dead: near(2 / 3 / 20), margin: 0 },
    ],
    draw: 0,
    rounds: near(4 / 3),
  });
});

test('tied initiative goes to the better modifier, and then to a coin', () => {
  const sure = { attack: 'swarm (5)' };
  expect(wins({ rules: 'hp', roster: pair(sure, sure) })).toBeCloseTo(0.5, 12);
  expect(wins({ rules: 'hp', roster: pair({ ...sure, init: 1 }, sure) })).toBeCloseTo(229 / 400, 12);
});

test('the slower is flat-footed until its first turn, unless both are ready', () => {
  const fight: Fight = { rules: 'hp', roster: pair({ init: 20 }, { flatFooted: 15 }) };
  expect(wins(fight)).toBeCloseTo(0.75 + 0.25 * 0.5 * (2 / 3), 11);
  expect(wins(fight, true)).toBeCloseTo(2 / 3, 11);
});

test('a wounded fighter strains itself until it faints or dies', () => {
  const roster = pair({}, { attack: '', dr: '50/-' });
  expect(ok(duel({ roster, log: [{ target: 'Ash', amount: 17 }] }))).toMatchObject({
    fighters: [{ wins: 0, dead: near(0.55 ** 2) }, { wins: near(1) }],
    rounds: near(1 + 0.55 + 0.55 ** 2),
    notes: expect.arrayContaining(['Left out of Orc: any attack, since the roster gives none.']),
  });
});

test('the staggered attack once, and fainting after the last blow is a draw', () => {
  const roster = pair({ init: 20, attack: 'club +9/+9/+9 (50)' }, { attack: 'swarm (50)' });
  expect(wins({ roster })).toBeCloseTo(1 - 0.5 ** 3, 11);
  expect(ok(duel({ roster, log: [{ target: 'Ash', amount: 10 }] }))).toMatchObject({
    fighters: [{ wins: near(0.5 * 0.55) }, { wins: near(0.5) }],
    draw: near(0.5 * 0.45),
  });
});

test('under Wounds and Armor an opening hit is a critical, whose daze costs the reply', () => {
  const roster = pair({ init: 20 }, { hp: 11, attack: 'swarm (50)' });
  // The critical leaves 1 hit point, so exhaustion makes two more swings hit 13 times in 20. Daze ends with round 2.
  expect(wins({ rules: 'war', roster })).toBeCloseTo(0.5 * (1 - 0.35 ** 2), 11);
  expect(wins({ rules: 'war', roster }, true)).toBeCloseTo(0.025 * (1 - 0.35 ** 2), 11);
});

test.each(['wv', 'war', 'hp'] as const)('a stalemate under %s is a draw after 100 rounds', (rules) => {
  const hard = { dr: '50/-', hp: 10 };
  expect(ok(duel({ rules, roster: pair(hard, hard) }))).toMatchObject({
    exact: true,
    draw: near(1),
    rounds: expect.closeTo(100, 9),
  });
});

test('one who is already down has lost', () => {
  expect(ok(duel({ roster: pair(), log: [{ target: 'Orc', amount: 30 }] }))).toMatchObject({
    fighters: [{ wins: near(1) }, { dead: near(1) }],
    rounds: 0,
    notes: expect.arrayContaining(['Down from the start: Orc.']),
  });
});

test('past the budget it simulates, and says so', () => {
  const veteran = { hp: 90, con: 14, attack: 'greatsword +14/+9/+4 (2d6+9/19-20)' };
  const { exact, fighters, notes } = ok(duel({ rules: 'war', roster: pair(veteran, veteran) }));
  expect(exact).toBe(false);
  expect(notes[0]).toMatch(/^An estimate from 40000 simulated fights, good to 0.5 percentage points/);
  expect(fighters[0]).toMatchObject({ wins: expect.closeTo(0.5, 1.7), margin: expect.closeTo(0.0049, 4) });
});

test('two are chosen by name from a longer roster', () => {
  const roster = pair({}, { count: 2 });
  expect(ok(duel({ roster }, { between: ['orc 2', 'Ash'] })).fighters.map(({ name }) => name)).toEqual([
    'Orc 2',
    'Ash',
  ]);
  expect(refusal(duel({ roster })).message).toMatch(/fighters is 3/);
  expect(refusal(duel({ roster }, { between: ['Ash', 'ash'] })).message).toMatch(/fighters is 1/);
  expect(refusal(duel({ roster: pair({ attack: 'club 1d6' }) })).message).toMatch(
    /^Roster row 1: Attack is "club 1d6"/,
  );
});

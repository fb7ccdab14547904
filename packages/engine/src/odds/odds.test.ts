import { describe, expect, test } from 'vitest';
import cases from '../../cases/odds.json' with { type: 'json' };
import { ok, refusal } from '../../test/play.ts';
import { finish, odds, startOdds, type Fight, type RosterEntry } from '../index.ts';
import { ODDS_FUNCTIONS } from '../sheet/functions/odds.ts';

/** Against AC 20 it hits half the time, threatens 1 time in 20 and confirms 1 time in 40. */
const CLUB = 'club +9 (5)';
const GREATSWORD = 'greatsword +14/+9/+4 (2d6+9/19-20)';

const ash = (entry: Partial<RosterEntry> = {}): RosterEntry[] => [
  { name: 'Ash', con: 5, ac: 20, maxVigor: 4, hp: 10, ...entry },
];
const near = (value: number) => expect.closeTo(value, 12) as unknown;
const last = (fight: Fight, attacks: string | string[], rounds = 1) =>
  ok(odds(fight, { attacks, rounds })).rounds.at(-1)!;
const sheet = (...args: Parameters<(typeof ODDS_FUNCTIONS)[0]['start']>[0]) => finish(ODDS_FUNCTIONS[0]!.start(args));

test.each(cases)('$name', ({ args, rows }) => {
  const [target = {}, ...rest] = args;
  const [, ...table] = ok(sheet([Object.keys(target), Object.values(target)], ...rest));
  expect(table.map(([Round, Wounded, , Dead]) => ({ Round, Wounded, Dead }))).toEqual(
    rows.map(({ Round, Wounded, Dead }) => ({
      Round,
      Wounded: expect.closeTo(Wounded, 10),
      Dead: expect.closeTo(Dead, 10),
    })),
  );
});

describe('Wounds and Vigor', () => {
  test('a hit spills 1 into wounds, and a critical takes 6 and then 2 more', () => {
    expect(last({ roster: ash() }, CLUB)).toEqual({
      round: 1,
      wounded: near(0.025),
      unconscious: 0,
      dead: 0,
      means: {
        vigor: near(2),
        wounds: near(0.5 * 10 + 0.475 * 9 + 0.025 * 2),
        temp: 0,
        maxVigor: 4,
        maxWounds: 10,
        threshold: 5,
      },
    });
  });

  test('two attackers kill with a critical and any other hit, and the dead count as wounded', () => {
    expect(last({ roster: ash() }, [CLUB, CLUB])).toMatchObject({
      dead: near(0.5 ** 2 - 0.475 ** 2),
      wounded: near(0.5 ** 2 + 2 * 0.5 * 0.025),
    });
  });

  test('DR stops the club but not its flames', () => {
    const roster = ash({ maxVigor: 50, dr: '10/-' });
    expect(last({ roster }, CLUB).means).toMatchObject({ vigor: near(50), wounds: near(10) });
    expect(last({ roster }, 'club +9 (5 plus 1d6 fire)').means).toMatchObject({
      vigor: near(50 - 1.75),
      wounds: near(9.95),
    });
  });

  test('fast healing works at the end of each round, and fire stops regeneration', () => {
    const vigor = (entry: Partial<RosterEntry>, attack: string) =>
      last({ roster: ash({ maxVigor: 50, ...entry }) }, attack, 4).means.vigor;
    expect(vigor({ fastHealing: 2 }, 'swarm (5)')).toBe(38);
    expect(vigor({ regeneration: '2 (fire)' }, 'swarm (5)')).toBe(38);
    expect(vigor({ regeneration: '2 (fire)' }, 'swarm (5 fire)')).toBe(30);
  });

  test('the log sets the start', () => {
    const log = [{ target: 'Ash', amount: 12 }];
    expect(last({ roster: ash(), log }, CLUB)).toMatchObject({ wounded: near(1), dead: near(0.5) });
    expect(last({ roster: ash(), log: [...log, ...log] }, CLUB)).toMatchObject({ dead: 1, means: { wounds: 0 } });
  });
});

describe('Wounds and Armor', () => {
  test('any threat knocks out, and a confirmed one also takes 2 wounds', () => {
    expect(last({ rules: 'war', roster: ash() }, CLUB)).toMatchObject({
      wounded: near(0.025),
      unconscious: near(0.05),
      dead: 0,
      means: { hp: near(0.5 * 10 + 0.45 * 5), wounds: near(9.95) },
    });
  });

  test('the unconscious are hit on a 2, and every hit is a critical', () => {
    const fight: Fight = { rules: 'war', roster: ash(), log: [{ target: 'Ash', amount: 11 }] };
    expect(last(fight, CLUB)).toMatchObject({ wounded: near(0.95), unconscious: near(1) });
  });

  test('an open wound bleeds after a minute', () => {
    const fight: Fight = {
      rules: 'war',
      roster: ash({ dr: '5/-' }),
      log: [{ target: 'Ash', event: 'wound', amount: 2 }],
    };
    expect([9, 10, 20].map((rounds) => last(fight, 'swarm (1)', rounds).means.wounds)).toEqual([8, 7, 6]);
  });

  test('broken armor lets more hits through, and a shield takes some off each', () => {
    const hp = (entry: Partial<RosterEntry>, attacks: string[]) =>
      last({ rules: 'war', roster: ash({ hp: 100, immune: 'critical hits', ...entry }) }, attacks).means.hp;
    expect(hp({ armorHp: 5, armorBonus: 4 }, ['swarm (5)', CLUB])).toBeCloseTo(95 - 0.7 * 5, 12);
    expect(hp({ armorHp: 6, armorBonus: 4 }, ['swarm (5)', CLUB])).toBeCloseTo(95 - 0.5 * 5, 12);
    expect(hp({ blockHp: 20, blockHardness: 3 }, [CLUB])).toBeCloseTo(100 - 0.5 * 2, 12);
  });
});

describe('plain hit points', () => {
  test('disabled at 0, and dead at minus Con', () => {
    expect(last({ rules: 'hp', roster: ash({ hp: 5 }) }, CLUB)).toMatchObject({
      wounded: near(0.5),
      unconscious: 0,
      dead: near(0.025),
    });
  });

  test('without Con, dead at 0', () => {
    expect(last({ rules: 'hp', roster: ash({ hp: 5, con: '-' }) }, CLUB)).toMatchObject({
      unconscious: 0,
      dead: near(0.5),
    });
  });

  test('nonlethal damage knocks out, and fast healing wakes', () => {
    expect(last({ rules: 'hp', roster: ash() }, 'swarm (4 nonlethal)', 3)).toMatchObject({ unconscious: 1, dead: 0 });
    expect(last({ rules: 'hp', roster: ash({ fastHealing: 3 }) }, 'swarm (11)')).toMatchObject({
      wounded: 0,
      // At -1 with Con 5, it needs a 14 not to lose 1 more first.
      means: { hp: near(1.35) },
    });
  });
});

describe('past the budget', () => {
  test('dice with too many totals are simulated, and the notes say so', () => {
    const answer = ok(odds({ roster: ash() }, { attacks: 'maul +9 (30d100 plus 20d100 fire)', rounds: 2 }));
    expect(answer).toMatchObject({ exact: false, notes: [expect.stringMatching(/^An estimate from 40000/)] });
    expect(answer.rounds.map(({ dead }) => dead)).toEqual([expect.closeTo(0.5, 1.7), expect.closeTo(0.75, 1.7)]);
  });

  test('a long job pauses often, and its progress never falls', () => {
    const roster = ash({ maxVigor: 300, con: 30 });
    const shares = [...startOdds({ roster }, { attacks: Array<string>(4).fill(GREATSWORD), rounds: 10 })];
    expect(shares.length).toBeGreaterThan(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThan(1);
  });
});

describe('input', () => {
  test('a column of attacks may have its header, blanks and dashes', () => {
    const target = [
      ['Name', 'Max Vigor', 'Con', 'AC'],
      ['Ash', 4, 5, 20],
    ];
    expect(ok(sheet(target, [['Attack'], [CLUB], [0], ['—'], [CLUB]]))).toEqual(ok(sheet(target, `${CLUB}, ${CLUB}`)));
  });

  test('a target is chosen by name, and an alternative attack is noted', () => {
    const roster = [...ash(), ...ash({ name: 'Bree', ac: 29 })];
    const { rounds, notes } = ok(odds({ roster }, { target: 'bree', attacks: `${CLUB} or bite +20 (9)`, rounds: 1 }));
    expect(rounds[0]?.means.vigor).toBeCloseTo(0.95 * 4, 12);
    expect(notes).toEqual(['Only the attack before "or" is used.']);
  });

  test.each<[string, Fight, object, RegExp]>([
    ['no AC', { roster: ash({ ac: '' }) }, {}, /Ash's AC is blank/],
    ['an unreadable AC', { roster: ash({ ac: 'high' }) }, {}, /^Roster row 1: AC is "high"/],
    ['no touch AC for a ray', { roster: ash() }, { attacks: 'ray +5 (4d6 fire)' }, /Ash's Touch is blank/],
    ['a bad roster row', { roster: [...ash(), { name: 'Bree' }] }, { target: 'Ash' }, /^Roster row 2: Con is blank/],
    ['a bad log row', { roster: ash(), log: [{ target: 'Asj', amount: 3 }] }, {}, /Row 1: Target is "Asj"/],
    ['two creatures and no name', { roster: ash({ count: 2 }) }, {}, /is 2; expected a roster of one/],
    ['an unknown name', { roster: ash() }, { target: 'Bree' }, /target is "Bree".*\(Ash\)/],
    ['no attacks', { roster: ash() }, { attacks: [] }, /attacks is blank/],
    ['an attack without damage', { roster: ash() }, { attacks: [CLUB, 'Goblin'] }, /"Goblin", which deals no damage/],
    ['too many rounds', { roster: ash() }, { rounds: 101 }, /1 to 100/],
    [
      'too many attacks',
      { roster: ash() },
      { attacks: Array(11).fill('100 bites +1 (1d4)') },
      /1100; expected at most 1000/,
    ],
    ['too many dice', { roster: ash() }, { attacks: '30 bites +1 (1000d4)' }, /30000; expected at most 20000/],
    ['a misspelt option', { roster: ash() }, { round: 3 }, /"round"/],
  ])('%s is refused', (_, fight, options, cause) => {
    expect(refusal(odds(fight, { attacks: CLUB, ...options })).message).toMatch(cause);
  });
});

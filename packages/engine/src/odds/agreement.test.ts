import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ok, unhinted } from '../../test/play.ts';
import { openFight } from '../api/fight.ts';
import { duel, finish, type Fight, type LogEntry, type RosterEntry } from '../index.ts';
import type { Member } from '../ledger/member.ts';
import { writtenSwings } from '../rules/attack/swing.ts';
import { runSimulation } from '../simulation/simulation.ts';
import { runDuel } from './duel.ts';
import { estimateOdds, runOdds } from './odds.ts';

type Rules = NonNullable<Fight['rules']>;

const sometimes = <T>(...values: T[]) =>
  fc.oneof({ arbitrary: fc.constant(''), weight: 2 }, { arbitrary: fc.constantFrom(...values), weight: 1 });

const ATTACKS = [
  'longsword +6/+1 (1d8+3/19-20)',
  'greataxe +7 (1d6+4/x3)',
  'dagger +6 (1d4+1/19-20 plus 1d6)',
  '+1 mace +5 (1d4+3 plus 1d4 fire)',
  '2 claws +5 (1d3+2), bite +3 (1d4-2 plus 1d3 acid)',
  'sap +8 (1d6+3 nonlethal), longbow +4 (1d6/x3)',
  'ray +3 (2d4 fire), touch +4 (1d4 negative energy)',
  'swarm (1d6)',
  'rapier +6 (1d4+1/18-20 plus 1d6 sneak attack)',
];

const creature = (name: string, most: number): fc.Arbitrary<RosterEntry> =>
  fc.record({
    name: fc.constant(name),
    level: fc.constant(2),
    hp: fc.integer({ min: 3, max: most }),
    maxVigor: fc.integer({ min: 0, max: most }),
    con: fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 9, max: 14 }), fc.constant('-')),
    ac: fc.integer({ min: 12, max: 17 }),
    touch: fc.constant(11),
    flatFooted: fc.integer({ min: 10, max: 12 }),
    init: fc.integer({ min: -2, max: 5 }),
    attack: fc.constantFrom(...ATTACKS),
    feats: sometimes('Diehard', 'Toughness', 'Deathless Initiate', 'Deathless Master'),
    dr: sometimes('1/-', '3/magic'),
    resist: sometimes('fire 2'),
    immune: sometimes('critical hits', 'acid'),
    vulnerable: sometimes('fire'),
    fastHealing: sometimes(1),
    regeneration: sometimes('1 (fire)'),
    traits: sometimes('hardness 1', 'incorporeal'),
    armorHp: sometimes(2, 4),
    armorHardness: fc.constant(3),
    armorBonus: fc.constantFrom('', 3),
    blockHp: sometimes(2),
    blockHardness: fc.constant(3),
  });

const ROWS: LogEntry[] = [
  { target: 'Ash', event: 'temp', amount: 3 },
  { target: 'Ash', event: 'wound', amount: 1 },
  { event: 'rounds', amount: 7 },
  { target: 'Ash, Orc', event: 'effect', details: 'ward: DR 1/-, AC +1, attack +1, extra attack' },
];

const fights = (rules: Rules, most: number): fc.Arbitrary<Fight> =>
  fc.record({
    rules: fc.constant(rules),
    roster: fc.tuple(creature('Ash', most), creature('Orc', most)),
    log: fc.subarray(rules === 'hp' ? ROWS.filter(({ event }) => event !== 'wound') : ROWS),
    rulings: fc.constantFrom({}, { 'combat-fee': 'on', 'no-con-at-zero': 'fights-on' } as const),
  });

/** Five standard errors, and room for a rare thing to turn up a few times. */
function expectAgreement(exact: number, sampled: number, tries: number): void {
  expect(Math.abs(exact - sampled)).toBeLessThan(5 * Math.sqrt((exact * (1 - exact)) / tries) + 4 / tries);
}

function open(fight: Fight): [Member, Member] {
  const [ash, orc] = openFight(fight).ledger.everyone;
  return [{ ...ash!, side: 'Ash' }, orc!];
}

function figures(answer: object): number[] {
  return Object.values(answer).flatMap((value) =>
    typeof value === 'object' ? figures(value) : typeof value === 'number' ? [value] : [],
  );
}

const check = (property: fc.Property<[Fight, number]>, numRuns: number) =>
  fc.assert(property, { seed: 20, numRuns, endOnFailure: true });

describe.each(['wv', 'war', 'hp'] as const)('under %s', { timeout: 60_000 }, (id) => {
  test('exact odds agree with rolling the dice', () =>
    check(
      fc.property(fights(id, 20), fc.integer({ min: 2, max: 5 }), (fight, length) => {
        const [ash, orc] = open(fight);
        const exact = finish(runOdds(ash, writtenSwings(orc), length));
        const sampled = finish(estimateOdds(ash, writtenSwings(orc), length));
        expect(exact.exact).toBe(true);
        for (const [at, row] of exact.rounds.entries()) {
          const other = sampled.rounds[at]!;
          for (const key of ['wounded', 'unconscious', 'dead'] as const) expectAgreement(row[key], other[key], 40_000);
          for (const { key: pool } of ash.body.rules.drained)
            expect(Math.abs(row.means[pool]! - other.means[pool]!)).toBeLessThan(0.3);
        }
      }),
      12,
    ));

  test('merging states and hits changes no odds', () =>
    check(
      fc.property(fights(id, 10), fc.constantFrom(2, 3, 5, 11), (fight, length) => {
        const [ash, orc] = open(fight);
        // Unmerged, a long question has too many states for more than one swing.
        const swings =
          length > 5 ? writtenSwings(orc).slice(0, 1) : [...writtenSwings(orc), ...writtenSwings(ash).slice(0, 1)];
        const merged = finish(runOdds(ash, swings, length));
        const full = finish(runOdds(unhinted(ash), swings, length));
        fc.pre(full.exact);
        expect(figures(merged)).toEqual(figures(full).map((figure) => expect.closeTo(figure, 9)));
      }),
      12,
    ));

  test('merging states and hits changes no duel', () =>
    check(
      fc.property(fights(id, 6), fc.nat(1), (fight, ready) => {
        const [ash, orc] = open(fight);
        const [merged, full] = [
          finish(runDuel([ash, orc], ready > 0)),
          finish(runDuel([unhinted(ash), unhinted(orc)], ready > 0)),
        ];
        fc.pre(full.exact);
        expect(figures(merged)).toEqual(figures(full).map((figure) => expect.closeTo(figure, 6)));
      }),
      6,
    ));

  test('hints change no simulation', () =>
    check(
      fc.property(fights(id, 20), fc.nat(), (fight, seed) => {
        const [ash, orc] = open(fight);
        const plan = { fights: 50, seed, targeting: 'random', ready: false } as const;
        expect(finish(runSimulation([ash, orc], plan))).toEqual(finish(runSimulation([ash, orc].map(unhinted), plan)));
      }),
      20,
    ));

  test("an exact duel's chances sum to one, and agree with the simulator", () =>
    check(
      fc.property(fights(id, id === 'war' ? 10 : 20), fc.nat(), (fight, seed) => {
        const ready = seed % 2 > 0;
        const { exact, fighters, draw, rounds } = ok(duel(fight, { ready }));
        const [ash, orc] = open(fight);
        fc.pre(exact);
        expect(fighters[0]!.wins + fighters[1]!.wins + draw).toBeCloseTo(1, 7);
        const sampled = finish(
          runSimulation([ash, orc], { fights: 10_000, seed, targeting: 'random', ready, duel: true }),
        );
        expectAgreement(draw, sampled.draw, sampled.fights);
        expect(Math.abs(rounds - sampled.rounds)).toBeLessThan(2.5 * sampled.roundsMargin + 0.05);
        for (const [at, { wins, dead }] of fighters.entries()) {
          expectAgreement(wins, sampled.sides[at]!.wins, sampled.fights);
          expectAgreement(dead, sampled.creatures[at]!.dead, sampled.fights);
        }
      }),
      15,
    ));
});

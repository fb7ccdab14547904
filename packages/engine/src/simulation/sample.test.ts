import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ok, unhinted } from '../../test/play.ts';
import { FOES, PARTY } from '../../test/adventure.ts';
import { openFight } from '../api/fight.ts';
import { lineUp } from '../api/line-up.ts';
import { finish, sampleFight, simulate, TARGETINGS, track, type Fight, type LogEntry } from '../index.ts';
import { Encounter } from './encounter.ts';
import { runSimulation } from './simulation.ts';

const roster = [...PARTY, ...FOES];
const ENCOUNTERS = [...new Set(FOES.map(({ encounter }) => encounter!))];

const EARLIER: LogEntry[] = [
  { target: 'Fighter', amount: 30 },
  { target: 'Wizard', event: 'effect', amount: 2, details: 'ward: DR 5/-, Con +2, temp 6' },
  { target: 'Wizard', event: 'use', details: 'fireball' },
  { target: 'Rogue', event: 'leave' },
];

describe.each(['wv', 'war', 'hp'] as const)('under %s', { timeout: 60_000 }, (rules) => {
  test.each(ENCOUNTERS)(
    'a sample fight against %s replays to the end that it has unwatched, with no problem',
    (encounter) => {
      const choices = fc.record({ seed: fc.nat(), targeting: fc.constantFrom(...TARGETINGS), ready: fc.boolean() });
      const rulings = fc.constantFrom({}, { 'combat-fee': 'on', 'regeneration-and-death': 'dies' } as const);
      return fc.assert(
        fc.property(choices, fc.subarray(EARLIER), rulings, (options, log, rulings) => {
          const fight = { rules, rulings, roster, log } satisfies Fight;
          const sample = ok(sampleFight(fight, { ...options, encounter }))!;
          const whole = { ...fight, log: [...log, ...sample.log] };
          const replayed = ok(track(whole));
          expect([replayed, ...replayed.creatures].flatMap(({ problems }) => problems).join()).toBe('');

          const opened = openFight(fight);
          const simulated = new Encounter(lineUp(opened, encounter, options.ready).members, {
            ...options,
            apart: true,
          });
          simulated.seed(options.seed);
          simulated.fight();
          const { rules: ruleSet, everyone } = openFight(whole).ledger;
          for (const { member, pools, body } of simulated.field.combatants) {
            // First aid at the end changes no figure, so only the log of it is written.
            ruleSet.firstAid(pools);
            const conditions = ruleSet.conditions(pools, body);
            const logged = everyone.find(({ name }) => name === member.name)!;
            expect(ruleSet.conditions(logged.pools, logged.body), member.name).toBe(conditions);
            if (sample.dead.includes(member.name)) continue;
            expect(ruleSet.values(logged.pools, logged.body), member.name).toEqual(ruleSet.values(pools, body));
            expect(logged.pools.spent, member.name).toEqual(pools.spent);
          }
        }),
        { seed: 17, numRuns: 25, endOnFailure: true },
      );
    },
  );

  test('the deaths in replayed samples agree with the simulation', () => {
    const [fight, encounter, samples] = [{ rules, roster }, 'Lich', 200];
    const deaths = new Map<string, number>();
    for (let seed = 1; seed <= samples; seed++) {
      const { log } = ok(sampleFight(fight, { encounter, seed }))!;
      for (const { name, conditions } of ok(track({ ...fight, log })).creatures)
        if (conditions.some((it) => it.name === 'dead')) deaths.set(name, (deaths.get(name) ?? 0) + 1);
    }
    const { creatures } = ok(simulate(fight, { encounter, fights: 4000 }));
    expect(creatures.some(({ dead }) => dead > 0.1 && dead < 0.9)).toBe(true);
    for (const { name, dead } of creatures) {
      const error = Math.sqrt((dead * (1 - dead)) / samples);
      expect(Math.abs((deaths.get(name) ?? 0) / samples - dead), name).toBeLessThan(4 * error + 0.01);
    }
  });
});

test.each(['wv', 'war', 'hp'] as const)('under %s, hints change no fight', { timeout: 60_000 }, (rules) => {
  const opened = openFight({ rules, roster });
  const plan = { fights: 100, seed: 1, targeting: 'weakest', ready: false } as const;
  for (const encounter of ENCOUNTERS) {
    const { members } = lineUp(opened, encounter, false);
    expect(finish(runSimulation(members, plan))).toEqual(finish(runSimulation(members.map(unhinted), plan)));
  }
});

test('a death can be asked for, and its seed gives the same fight again', () => {
  const deadly = ok(sampleFight({ roster }, { encounter: 'Dragon', pick: 'death' }))!;
  expect(deadly.dead.some((name) => PARTY.some((it) => it.name === name))).toBe(true);
  expect(ok(sampleFight({ roster }, { encounter: 'Dragon', seed: deadly.seed }))).toEqual(deadly);
});

test('there is no death to show against a rat', () => {
  const rat = { name: 'Rat', encounter: 'Cellar', hitDice: '1d8', con: 4, ac: 10, touch: 10, ref: 1, will: 1 };
  expect(ok(sampleFight({ roster: [...PARTY, rat] }, { encounter: 'Cellar', pick: 'death' }))).toBeNull();
});

test('a typical fight ends as most do, and takes about as long', () => {
  const typical = ok(sampleFight({ roster }, { encounter: 'Goblins', pick: 'typical' }))!;
  const { rounds } = ok(simulate({ roster }, { encounter: 'Goblins', fights: 500 }));
  expect(typical.winner).toBe('Party');
  expect(Math.abs(typical.rounds - rounds)).toBeLessThan(1.5);
});

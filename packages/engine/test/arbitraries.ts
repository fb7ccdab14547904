import * as fc from 'fast-check';
import {
  listEvents,
  listSwitches,
  type CampaignInput,
  type LogEntry,
  type RosterEntry,
  type RuleSetId,
} from '../src/index.ts';
import { ok } from './play.ts';

export const SEEDED = { seed: 20_110_223, numRuns: Number(process.env.PROPERTY_RUNS ?? 120) };

const NAMES = ['Ash', 'Bo', 'Cy'];

const sometimes = <T>(arbitrary: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), arbitrary);
const oneOf = (...choices: string[]) => sometimes(fc.constantFrom(...choices));
const upTo = (max: number) => fc.integer({ min: 1, max });

function creature(name: string): fc.Arbitrary<RosterEntry> {
  return fc.record({
    name: fc.constant(name),
    encounter: fc.constant(name === 'Cy' ? 'Camp' : undefined),
    init: sometimes(upTo(2)),
    type: fc.constantFrom('humanoid', 'humanoid', 'humanoid', 'undead', 'construct'),
    size: oneOf('Fine', 'Tiny', 'Huge'),
    hitDice: upTo(9).map((level) => `${level}d8`),
    hp: fc.integer({ min: 9, max: 70 }),
    con: fc.oneof({ arbitrary: fc.integer({ min: 3, max: 24 }), weight: 5 }, fc.constant('-')),
    int: fc.constantFrom(10, '-'),
    feats: oneOf('Toughness', 'Diehard', 'Deathless Initiate', 'Deathless Master'),
    dr: oneOf('2/-', '5/magic'),
    resist: oneOf('fire 3'),
    immune: oneOf('cold', 'critical hits'),
    vulnerable: oneOf('fire'),
    fastHealing: fc.constantFrom(undefined, undefined, 2),
    regeneration: fc.constantFrom(undefined, undefined, '3 (fire)'),
    armorHp: sometimes(upTo(20)),
    armorHardness: sometimes(upTo(5)),
    blockHp: upTo(10),
    blockHardness: upTo(5),
  });
}

/** Any event with any of its own details, so most rows apply and some are refused. */
export function entry(rules: RuleSetId): fc.Arbitrary<LogEntry> {
  const events = ok(listEvents(rules)).filter(({ name }) => name !== 'carry');
  return fc.oneof(
    ...events.map(({ name, amount, details, roll }) => ({
      weight: name === 'damage' ? 6 : 1,
      arbitrary: fc.record({
        target: fc.constantFrom(...NAMES, ...NAMES, 'all', 'Party', 'Camp', 'Cy, Ash'),
        event: fc.constant(name),
        amount: amount
          ? fc.integer({ min: name === 'con bonus' ? -4 : 0, max: name === 'damage' ? 25 : 6 })
          : fc.constant(undefined),
        dice: fc.constantFrom('1d8', '2d6 plus 1d6'),
        details: fc
          .subarray<string>(name === 'damage' ? [...details, 'fire', 'magic'] : [...details], {
            maxLength: Math.min(details.length, name === 'damage' ? 2 : 1),
          })
          .map((words) => words.join(', ')),
        roll: roll ? sometimes(upTo(8)) : fc.constant(undefined),
        source: oneOf('aid', 'false life'),
      }),
    })),
  );
}

export function campaign(rules: RuleSetId): fc.Arbitrary<CampaignInput & { roster: RosterEntry[]; log: LogEntry[] }> {
  return fc.record({
    rules: fc.constant(rules),
    rulings: fc.record(
      Object.fromEntries(listSwitches().map(({ name, values }) => [name, fc.constantFrom(...values)])),
    ),
    roster: fc.tuple(...NAMES.map(creature)),
    log: fc.array(entry(rules), { maxLength: 40, size: 'max' }),
  });
}

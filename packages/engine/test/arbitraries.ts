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
    immune: oneOf('cold', 'critical hits', 'bleed', 'paralysis', 'stun', 'energy drain'),
    vulnerable: oneOf('fire'),
    fastHealing: fc.constantFrom(undefined, undefined, 2),
    regeneration: fc.constantFrom(undefined, undefined, '3 (fire)'),
    fort: upTo(6),
    ref: upTo(6),
    will: sometimes(upTo(6)),
    ac: fc.constant(15),
    traits: oneOf('evasion', 'improved evasion', 'swarm', 'incorporeal', 'hardness 2', 'negative energy affinity'),
    actions: fc.constant('bolt (2d6 fire, Reflex DC 14 half, 2/day); breath (2d6 cold, every 1d4 rounds)'),
    armorHp: sometimes(upTo(20)),
    armorHardness: sometimes(upTo(5)),
    blockHp: upTo(10),
    blockHardness: upTo(5),
  });
}

const TARGET = fc.constantFrom(...NAMES, ...NAMES, 'all', 'Party', 'Camp', 'Cy, Ash');

const EFFECTS = [
  'rage',
  "bear's endurance",
  'haste',
  'shaken',
  'stunned',
  'paralyzed',
  'exhausted',
  'unconscious',
  'marked',
  'aid: temp 6, saves +1 morale',
  'ward: DR 3/magic, resist fire 2, immune cold',
  'knitting: fast healing 3',
  'belt: Con +3, temp 2',
];

/** Rows whose details are names or saves, which an event's own list of words does not give. */
const SCRIPTED: [weight: number, fc.Arbitrary<LogEntry>][] = [
  [
    6,
    fc.record({
      event: fc.constant('effect'),
      details: fc.constantFrom(...EFFECTS),
      amount: fc.oneof(upTo(4), upTo(30), oneOf('2 minutes', '9 hours', '2 days')),
      source: oneOf('Ash'),
    }),
  ],
  [1, fc.record({ event: fc.constant('end'), details: fc.constantFrom(...EFFECTS.map((it) => it.split(':')[0]!)) })],
  [1, fc.record({ event: fc.constant('use'), details: fc.constantFrom('bolt', 'breath'), roll: sometimes(upTo(4)) })],
  [
    2,
    fc
      .tuple(
        fc.constantFrom<LogEntry>(
          { amount: 12, details: 'fire, Reflex DC 14 half' },
          { event: 'con damage', amount: 2, details: 'Fort DC 14' },
          { event: 'negative level', details: 'Fort DC 14' },
          { event: 'effect', amount: 2, details: 'dazed, Will DC 14' },
        ),
        fc.oneof(upTo(20), oneOf('saved', 'failed', 'saved, 3')),
      )
      .map(([row, roll]) => ({ ...row, roll })),
  ],
  [1, fc.record({ event: fc.constant('initiative'), details: fc.constantFrom('after Ash', 'before Bo') })],
  [1, fc.record({ event: fc.constantFrom('show', 'hide'), details: fc.constantFrom('marked', 'haste') })],
  [3, fc.constant({ event: 'turn' })],
  [2, fc.constant({ event: 'rounds', amount: 1 })],
  [1, fc.constant({ event: 'act', roll: 20 })],
];

/** Any event with any of its own details, so most rows apply and some are refused. */
export function entry(rules: RuleSetId): fc.Arbitrary<LogEntry> {
  const events = ok(listEvents(rules)).filter(({ name }) => name !== 'carry');
  const row = fc.oneof(
    ...SCRIPTED.map(([weight, arbitrary]) => ({ weight, arbitrary })),
    ...events.map(({ name, amount, details, roll }) => ({
      weight: name === 'damage' ? 8 : 1,
      arbitrary: fc.record({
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
  return fc.tuple(TARGET, row).map(([target, cells]) => ({ target, ...cells }));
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

import { FIGHT_LIMITS, finish, startDuel, startOdds, startSimulation } from '@woundbook/engine';
import type { Fight, InputError, Job, Result, RosterEntry, RuleSetId, Simulation } from '@woundbook/engine';
import type { SoFar } from '@woundbook/ui/serve';
import { asPart } from '@woundbook/ui/slices';
import { byRuleSet, DEFAULT_RULE_SET, RULE_SETS } from '@woundbook/workbook';
import { RULE_SET_IDS } from '../../rules/names.ts';
import type { Form } from '../form/address.ts';
import { readSwings } from '../form/attack.ts';
import { creatureKey, ROSTER_KEYS } from '../form/creature.ts';
import { formula, type Formula } from '../form/formula.ts';
import { Reading, type Outcome } from '../form/reading.ts';
import { readRulings, SWITCHES, type Table } from '../form/rules.ts';
import { byRound, headlineOf, ofDuel, ofEncounter } from './compared.ts';
import type { Compared, Each, Rough } from './compared.ts';
import { ATTACKERS, MODES, ROSTER, TARGETING } from './fields.ts';
import { readRoster, type Roster } from './roster.ts';

type Rulings = Table['rulings'];

/** A first look takes a few milliseconds: this many creatures' fights, shared among however many take part. */
const FIRST_LOOK = 600;

/** Any fewer would leave a margin too wide to be of use. */
const FEWEST_FIGHTS = 50;

const firstLook = (creatures: number) => Math.max(FEWEST_FIGHTS, Math.ceil(FIRST_LOOK / creatures));

/** The less that a rule set keeps of a creature, the sooner it is solved. */
const QUICKEST_FIRST: readonly RuleSetId[] = RULE_SET_IDS.toSorted(
  (a, b) => RULE_SETS[a].columns.length - RULE_SETS[b].columns.length,
);

/** Is offered an answer in which some rule sets, or all, have only a first estimate. */
type Estimates = SoFar<Outcome<Compared>>;

/** A question put to each rule set in turn. */
interface Question<Value> {
  readonly roster: Roster;
  readonly start: (fight: Fight, rough: boolean) => Job<Result<Value>>;
  readonly formula: (roster: Roster['cells'], rules: RuleSetId) => Formula;
  readonly compare: (answers: Each<Value>, rough: Rough) => Omit<Compared, 'pools' | 'formulas' | 'rough'>;
}

function askOdds(reading: Reading, rulings: Rulings, soFar?: Estimates) {
  const attacks = reading.rows(ATTACKERS).map((row) => {
    readSwings(reading, `${row}.attack`);
    return reading.text(`${row}.attack`);
  });
  const rounds = reading.whole('rounds', 'Rounds', 1, FIGHT_LIMITS.rounds);
  const estimate = firstLook(attacks.length + 1);
  const column = attacks.map((attack) => [attack]);
  return answer(reading, rulings, soFar, {
    roster: readRoster(reading, ['creature'], rulings),
    start: (fight, rough) => startOdds(fight, { attacks, rounds, estimate: rough ? estimate : undefined }),
    formula: (roster, rules) => formula('WOUNDS_ODDS', roster, column, rounds, rules, rulings),
    compare: byRound,
  });
}

function askDuel(reading: Reading, rulings: Rulings, soFar?: Estimates) {
  const ready = reading.flag('ready', 'Ready');
  return answer(reading, rulings, soFar, {
    roster: readRoster(reading, ['creature', 'foe'], rulings),
    start: (fight, rough) => startDuel(fight, { ready, estimate: rough ? firstLook(2) : undefined }),
    formula: (roster, rules) =>
      formula('WOUNDS_DUEL', roster, rules, rulings, undefined, undefined, ready ? 'yes' : undefined),
    compare: ofDuel,
  });
}

function askEncounter(reading: Reading, rulings: Rulings, soFar?: Estimates) {
  const fights = reading.whole('fights', 'Fights', 1, FIGHT_LIMITS.fights);
  const seed = reading.text('seed');
  const targeting = reading.choice('targeting', 'Targeting', TARGETING);
  const ready = reading.flag('ready', 'Ready');
  const tactics = [targeting === 'random' ? undefined : targeting, ready ? 'yes' : undefined];
  const roster = readRoster(reading, reading.rows(ROSTER), rulings, ROSTER_KEYS);
  const heads = [...roster.entries.values()].reduce((sum, { count }) => sum + (Number(count) || 1), 0);
  const few = Math.min(fights, firstLook(heads));
  return answer<Simulation>(reading, rulings, soFar, {
    roster,
    start: (fight, rough) => startSimulation(fight, { fights: rough ? few : fights, seed, targeting, ready }),
    formula: (roster, rules) => formula('WOUNDS_SIMULATE', roster, fights, seed, rules, rulings, undefined, ...tactics),
    compare: (answers, rough) => ({
      ...ofEncounter(answers, rough),
      sample: { rulings, roster: roster.cells, options: { seed, targeting, ready } },
    }),
  });
}

function keyOf({ field, problem }: InputError, creatures: ReadonlyMap<string, RosterEntry>): string {
  if (field.startsWith('fights')) return 'fights';
  // A copy has its row's name and a number.
  const names = [problem.creature, problem.creature?.replace(/ \d+$/, '')];
  const [prefix] = [...creatures].find(([, { name }]) => names.includes(name)) ?? [];
  return (prefix && creatureKey(prefix, problem)) ?? 'fight';
}

function* answer<Value>(
  reading: Reading,
  rulings: Rulings,
  soFar: Estimates | undefined,
  question: Question<Value>,
): Job<Outcome<Compared>> {
  if (reading.failed) return reading.outcome(undefined);
  const { entries, cells: roster, pools } = question.roster;
  const formulas = byRuleSet((rules) => question.formula(roster, rules));
  const answers: Partial<Record<RuleSetId, Value>> = {};
  const keep = (rules: RuleSetId, result: Result<Value>) => {
    answers[rules] = reading.take(result, (error) => keyOf(error, entries));
  };
  const outcome = (rough: Rough): Outcome<Compared> => {
    if (reading.failed) return reading.outcome(undefined);
    const value = { ...question.compare(answers as Each<Value>, rough), pools, formulas, rough: rough.length > 0 };
    return reading.outcome({ value, headline: headlineOf(value, 'dead'), formula: formulas[DEFAULT_RULE_SET] });
  };

  if (soFar) for (const rules of RULE_SET_IDS) keep(rules, finish(question.start({ rules, rulings, roster }, true)));
  for (const [at, rules] of QUICKEST_FIRST.entries()) {
    if (reading.failed) break;
    soFar?.(() => outcome(QUICKEST_FIRST.slice(at)));
    keep(rules, yield* asPart(question.start({ rules, rulings, roster }, false), at, RULE_SET_IDS.length));
  }
  return outcome([]);
}

export function answerOdds(form: Form, soFar?: Estimates): Job<Outcome<Compared>> {
  const reading = new Reading(form);
  const ask = { odds: askOdds, duel: askDuel, encounter: askEncounter }[reading.choice('mode', 'Mode', MODES)];
  return ask(reading, readRulings(reading, SWITCHES), soFar);
}

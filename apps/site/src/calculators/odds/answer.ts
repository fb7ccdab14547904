import { FIGHT_LIMITS, startDuel, startOdds, startSimulation, track } from '@woundbook/engine';
import type { Fight, Job, Result, RosterEntry } from '@woundbook/engine';
import type { Form } from '../form/address.ts';
import { readSwings } from '../form/attack.ts';
import { creatureKey, readCreature, ROSTER_KEYS, rosterCells } from '../form/creature.ts';
import { formula, type Formula } from '../form/formula.ts';
import { Reading, type Outcome } from '../form/reading.ts';
import { readRulings, SWITCHES } from '../form/rules.ts';
import { byRound, ofDuel, ofEncounter, RULE_IDS, type Compared, type Each, type RulesId } from './compared.ts';
import { ATTACKERS, MODES, ROSTER, TARGETING } from './fields.ts';

type Rulings = string[][] | undefined;

/** A first look takes a few milliseconds: this many creatures' fights, shared among however many take part. */
const FIRST_LOOK = 500;

/** A question put to each of the three rule sets in turn. */
interface Question<Value> {
  /** Each creature, by the prefix of its fields. */
  readonly creatures: ReadonlyMap<string, RosterEntry>;
  readonly start: (fight: Fight) => Job<Result<Value>>;
  readonly formula: (roster: ReturnType<typeof rosterCells>, rules: RulesId) => Formula;
  readonly compare: (answers: Each<Value>) => Omit<Compared, 'pools' | 'formulas'>;
}

function readAll(reading: Reading, prefixes: readonly string[], rulings: Rulings, keys?: typeof ROSTER_KEYS) {
  const creatures = new Map<string, RosterEntry>();
  for (const prefix of prefixes) {
    // What one rule set can do without, the other may need.
    readCreature(reading, prefix, { rules: 'war', rulings }, keys);
    const { entry } = readCreature(reading, prefix, { rules: 'wv', rulings }, keys);
    if (!entry.ac) reading.fault(`${prefix}.ac`, 'AC is blank; expected a number, which an attack on it needs.');
    if ([...creatures.values()].some(({ name }) => name.toLowerCase() === entry.name.toLowerCase()))
      reading.fault(`${prefix}.name`, `Name is "${entry.name}", as is another's; expected a name of its own.`);
    creatures.set(prefix, entry);
  }
  return creatures;
}

function askOdds(reading: Reading, rulings: Rulings, draft: boolean) {
  const attacks = reading.rows(ATTACKERS).map((row) => {
    readSwings(reading, `${row}.attack`);
    return reading.text(`${row}.attack`);
  });
  const rounds = reading.whole('rounds', 'Rounds', 1, FIGHT_LIMITS.rounds);
  const estimate = draft ? Math.ceil(FIRST_LOOK / (attacks.length + 1)) : undefined;
  const column = attacks.map((attack) => [attack]);
  return answer(reading, rulings, {
    creatures: readAll(reading, ['creature'], rulings),
    start: (fight) => startOdds(fight, { attacks, rounds, estimate }),
    formula: (roster, rules) => formula('WOUNDS_ODDS', roster, column, rounds, rules, rulings),
    compare: byRound,
  });
}

function askDuel(reading: Reading, rulings: Rulings, draft: boolean) {
  const ready = reading.flag('ready', 'Ready');
  return answer(reading, rulings, {
    creatures: readAll(reading, ['creature', 'foe'], rulings),
    start: (fight) => startDuel(fight, { ready, estimate: draft ? FIRST_LOOK / 2 : undefined }),
    formula: (roster, rules) =>
      formula('WOUNDS_DUEL', roster, rules, rulings, undefined, undefined, ready ? 'yes' : undefined),
    compare: ofDuel,
  });
}

function askEncounter(reading: Reading, rulings: Rulings, draft: boolean) {
  const fights = reading.whole('fights', 'Fights', 1, FIGHT_LIMITS.fights);
  const seed = reading.text('seed');
  const targeting = reading.choice('targeting', 'Targeting', TARGETING);
  const ready = reading.flag('ready', 'Ready');
  const tactics = [targeting === 'random' ? undefined : targeting, ready ? 'yes' : undefined];
  const creatures = readAll(reading, reading.rows(ROSTER), rulings, ROSTER_KEYS);
  const heads = [...creatures.values()].reduce((sum, { count }) => sum + (Number(count) || 1), 0);
  const fought = draft ? Math.min(fights, Math.ceil(FIRST_LOOK / heads)) : fights;
  return answer(reading, rulings, {
    creatures,
    start: (fight) => startSimulation(fight, { fights: fought, seed, targeting, ready }),
    formula: (roster, rules) => formula('WOUNDS_SIMULATE', roster, fights, seed, rules, rulings, undefined, ...tactics),
    compare: ofEncounter,
  });
}

function blame(message: string, creatures: ReadonlyMap<string, RosterEntry>): string {
  if (message.startsWith('fights')) return 'fights';
  const [prefix] = [...creatures].find(([, { name }]) => message.startsWith(name)) ?? [];
  return (prefix && creatureKey(prefix, message)) ?? 'fight';
}

function* answer<Value>(reading: Reading, rulings: Rulings, question: Question<Value>): Job<Outcome<Compared>> {
  const roster = rosterCells([...question.creatures.values()]);
  const answers: Partial<Record<RulesId, Value>> = {};
  for (const [at, rules] of RULE_IDS.entries()) {
    if (reading.failed) break;
    const job = question.start({ rules, rulings, roster });
    let step = job.next();
    for (; !step.done; step = job.next()) yield (at + step.value) / RULE_IDS.length;
    answers[rules] = reading.take(step.value, ({ message }) => blame(message, question.creatures));
  }
  if (reading.failed) return reading.outcome(undefined);
  const pools = (rules: 'wv' | 'war') => reading.take(track({ rules, rulings, roster }), 'fight')?.creatures ?? [];
  const [wv, war, hp] = [
    question.formula(roster, 'wv'),
    question.formula(roster, 'war'),
    question.formula(roster, 'hp'),
  ];
  const value = {
    ...question.compare(answers as Each<Value>),
    pools: { wv: pools('wv'), war: pools('war') },
    formulas: { wv, war, hp },
  };
  return reading.outcome({ value, headline: value.headline, formula: wv });
}

/** A `draft` is a rough estimate, to show while the answer is being worked out. */
export function answerOdds(form: Form, draft = false): Job<Outcome<Compared>> {
  const reading = new Reading(form);
  const ask = { odds: askOdds, duel: askDuel, encounter: askEncounter }[reading.choice('mode', 'Mode', MODES)];
  return ask(reading, readRulings(reading, SWITCHES), draft);
}

import type { Fight } from '../../api/fight.ts';
import { duelJob, oddsJob, USUAL_ROUNDS } from '../../api/odds.ts';
import type { Value } from '../../input/cell.ts';
import { attemptJob, type Job } from '../../input/job.ts';
import { POOL_HEADERS } from '../../rules/pool-values.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { optional, required, RULES, RULINGS, singleCell, toRange } from '../arguments.ts';
import type { Arguments, LongCall } from '../declaration.ts';

export const LOG = optional('log', 'A log with its header row, to start from its state. Blank is full health.');
export const READY = optional('ready', 'TRUE if nobody starts flat-footed.');
export const FIGHTERS = required(
  'roster',
  'The roster with its header row. Each creature also needs an AC and an Attack.',
);

export const RISKS = ['Wounded', 'Unconscious', 'Dead'];
export const DUEL_HEADER = ['Name', 'Wins', 'Dead', 'Draw', 'Rounds', 'Margin', 'Notes'];

export function toFight(...[roster, rules, rulings, log]: Arguments): Fight {
  return {
    roster: toRange(roster),
    rules: singleCell('rules', rules) as Fight['rules'],
    rulings: toRange(rulings),
    log: toRange(log),
  };
}

/** The notes go in the last column of the first row. */
function table(header: readonly string[], rows: readonly Value[][], notes: readonly string[]): Value[][] {
  return [[...header], ...rows.map((row, at) => [...row, at === 0 ? notes.join(' ') : ''])];
}

function* oddsTable([target, attacks, length, rules, rulings, log, name]: Arguments): Job<Value[][]> {
  const { rounds, notes } = yield* oddsJob(toFight(target, rules, rulings, log), {
    target: singleCell('name', name),
    attacks: toRange(attacks).flat(),
    rounds: singleCell('rounds', length),
  });
  const pools = readRuleSet(singleCell('rules', rules)).drained.map(({ key }) => key);
  return table(
    ['Round', ...RISKS, ...pools.map((pool) => `Mean ${POOL_HEADERS[pool]}`), 'Notes'],
    rounds.map((it) => [it.round, it.wounded, it.unconscious, it.dead, ...pools.map((pool) => it.means[pool]!)]),
    notes,
  );
}

function* duelTable([roster, rules, rulings, log, between, ready]: Arguments): Job<Value[][]> {
  const { fighters, draw, rounds, notes } = yield* duelJob(toFight(roster, rules, rulings, log), {
    between: toRange(between).flat(),
    ready: singleCell('ready', ready),
  });
  return table(
    DUEL_HEADER,
    fighters.map((it) => [it.name, it.wins, it.dead, draw, rounds, it.margin]),
    notes,
  );
}

export const ODDS_FUNCTIONS: readonly LongCall[] = [
  {
    id: 'WOUNDS_ODDS',
    params: [
      required('target', 'A roster of one, with its header row and an AC. The target takes no actions.'),
      required('attacks', 'One full attack for each attacker, a cell each.'),
      optional('rounds', `Blank is ${USUAL_ROUNDS}.`),
      RULES,
      RULINGS,
      LOG,
      optional('name', 'The target, in a longer roster.'),
    ],
    start: (args) => attemptJob(oddsTable(args)),
  },
  {
    id: 'WOUNDS_DUEL',
    params: [
      FIGHTERS,
      RULES,
      RULINGS,
      LOG,
      optional('between', 'Two cells that name the fighters, in a longer roster.'),
      READY,
    ],
    start: (args) => attemptJob(duelTable(args)),
  },
];

import { FLAT_FOOTED, LEFT_OUT, type Fight } from '../../api/fight.ts';
import { attemptJob, duelJob, oddsJob, simulationJob, USUAL } from '../../api/odds.ts';
import type { Value } from '../../input/cell.ts';
import type { Job } from '../../input/job.ts';
import { POOL_HEADERS } from '../../ledger/status.ts';
import { optional, required, RULINGS, toCell, toRange } from '../arguments.ts';
import type { Arguments, LongFunction } from '../declaration.ts';

const group = 'Odds';

const RULES = optional('rules', 'wv (the default), war, or hp for plain hit points.');
const LOG = optional('log', 'A log with its header row, to start from its state. Blank is full health.');
const READY = optional('ready', 'TRUE if nobody starts flat-footed.');
const FIGHTERS = required('roster', 'The roster with its header row. Each creature also needs an AC and an Attack.');

const RISKS = ['Wounded', 'Unconscious', 'Dead'];
const DUEL_HEADER = ['Name', 'Wins', 'Dead', 'Draw', 'Rounds', 'Margin', 'Notes'];
const SIMULATION_HEADER = [
  'Name',
  'Side',
  'Wins',
  ...RISKS,
  'Rounds',
  'Draw',
  'Wins Margin',
  'Risk Margin',
  'Rounds Margin',
  'Notes',
];

const NOTES = `${FLAT_FOOTED} ${LEFT_OUT}`;
const AXE = 'greataxe +6 (1d12+4/x3)';
const HEADER = ['Name', 'Side', 'Hit Dice', 'Con', 'AC', 'Attack'];
const ASH = ['Ash', 'Party', '3d10', 14, 17, 'longsword +7 (1d8+4/19-20)'];
const PAIR = [HEADER, ASH, ['Orc', 'Foes', '2d8', 12, 13, AXE]];

function toFight(...[roster, rules, rulings, log]: Arguments): Fight {
  return {
    roster: toRange(roster),
    rules: toCell('rules', rules) as Fight['rules'],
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
    target: toCell('name', name),
    attacks: toRange(attacks).flat(),
    rounds: toCell('rounds', length),
  });
  const pools = (['vigor', 'hp', 'wounds'] as const).filter((pool) => pool in rounds[0]!.means);
  return table(
    ['Round', ...RISKS, ...pools.map((pool) => `Mean ${POOL_HEADERS[pool]}`), 'Notes'],
    rounds.map((it) => [it.round, it.wounded, it.unconscious, it.dead, ...pools.map((pool) => it.means[pool]!)]),
    notes,
  );
}

function* duelTable([roster, rules, rulings, log, between, ready]: Arguments): Job<Value[][]> {
  const { fighters, draw, rounds, notes } = yield* duelJob(toFight(roster, rules, rulings, log), {
    between: toRange(between).flat(),
    ready: toCell('ready', ready),
  });
  return table(
    DUEL_HEADER,
    fighters.map((it) => [it.name, it.wins, it.dead, draw, rounds, it.margin]),
    notes,
  );
}

function* simulationTable([roster, fights, seed, rules, rulings, log, targeting, ready]: Arguments): Job<Value[][]> {
  const { creatures, sides, draw, rounds, roundsMargin, notes } = yield* simulationJob(
    toFight(roster, rules, rulings, log),
    {
      fights: toCell('fights', fights),
      seed: toCell('seed', seed),
      targeting: toCell('targeting', targeting),
      ready: toCell('ready', ready),
    },
  );
  const rows = creatures.map(({ name, side, wounded, unconscious, dead, margin }) => {
    const own = sides.find((it) => it.side === side)!;
    return [name, side, own.wins, wounded, unconscious, dead, rounds, draw, own.margin, margin, roundsMargin];
  });
  return table(SIMULATION_HEADER, rows, notes);
}

export const ODDS_FUNCTIONS: readonly LongFunction[] = [
  {
    id: 'WOUNDS_ODDS',
    group,
    summary: 'Exact chances of being wounded, unconscious or dead after each round of full attacks.',
    rules: ['common.attack', 'wv.damage', 'wv.critical', 'war.threat', 'war.critical'],
    params: [
      required('target', 'A roster of one, with its header row and an AC. The target takes no turns.'),
      required('attacks', 'One full attack for each attacker, a cell each.'),
      optional('rounds', `Blank is ${USUAL.rounds}.`),
      RULES,
      RULINGS,
      LOG,
      optional('name', 'The target, in a longer roster.'),
    ],
    examples: [
      {
        says: 'Two rounds under a greataxe.',
        args: [[HEADER, ASH], AXE, 2],
        gives: [
          ['Round', ...RISKS, 'Mean Vigor', 'Mean Wounds', 'Notes'],
          [1, 0.0197, 0, 0.0017, 10.6125, 27.5405, ''],
          [2, 0.0533, 0, 0.0162, 6.7003, 25.6971, ''],
        ],
      },
    ],
    start: (args) => attemptJob(oddsTable(args)),
  },
  {
    id: 'WOUNDS_DUEL',
    group,
    summary: 'Exact chances for two who fight until one is down, or an estimate where the notes say so.',
    rules: ['common.conditions', 'wv.strain', 'war.shock', 'war.surprise'],
    params: [
      FIGHTERS,
      RULES,
      RULINGS,
      LOG,
      optional('between', 'Two cells that name the fighters, in a longer roster.'),
      READY,
    ],
    examples: [
      {
        says: 'Ash against an orc.',
        args: [PAIR],
        gives: [
          DUEL_HEADER,
          ['Ash', 0.7761, 0.1151, 0.0471, 4.2805, 0, NOTES],
          ['Orc', 0.1768, 0.4338, 0.0471, 4.2805, 0, ''],
        ],
      },
    ],
    start: (args) => attemptJob(duelTable(args)),
  },
  {
    id: 'WOUNDS_SIMULATE',
    group,
    summary: "Fights an encounter many times: each side's chance to win, and each creature's risk.",
    rules: ['common.conditions', 'wv.strain', 'war.shock', 'war.surprise'],
    params: [
      FIGHTERS,
      optional('fights', `Blank is ${USUAL.fights}.`),
      optional('seed', 'Any number or word. The same seed gives the same fights.'),
      RULES,
      RULINGS,
      LOG,
      optional('targeting', 'random (the default), spread, focus or weakest.'),
      READY,
    ],
    examples: [
      {
        says: 'Ash against an orc, 1,000 times.',
        args: [PAIR, 1000],
        gives: [
          SIMULATION_HEADER,
          ['Ash', 'Party', 0.782, 0.356, 0.107, 0.111, 4.284, 0.042, 0.0256, 0.0296, 0.0875, NOTES],
          ['Orc', 'Foes', 0.176, 0.906, 0.409, 0.415, 4.284, 0.042, 0.0236, 0.0305, 0.0875, ''],
        ],
      },
    ],
    start: (args) => attemptJob(simulationTable(args)),
  },
];

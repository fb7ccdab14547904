import { adventureJob, USUAL_ADVENTURE_FIGHTS, type EncounterReport } from '../../api/adventure.ts';
import { STANDING_NOTES } from '../../api/fight-checks.ts';
import { attemptJob, type Fight } from '../../api/fight.ts';
import { duelJob, oddsJob, USUAL_ROUNDS } from '../../api/odds.ts';
import { sampleJob, simulationJob, USUAL_FIGHTS } from '../../api/simulate.ts';
import type { Value } from '../../input/cell.ts';
import type { Job } from '../../input/job.ts';
import { keysOf } from '../../input/table.ts';
import { LOG_HEADERS } from '../../ledger/log-columns.ts';
import { POOL_HEADERS } from '../../ledger/status.ts';
import { optional, required, RULINGS, toCell, toRange } from '../arguments.ts';
import type { Arguments, LongFunction } from '../declaration.ts';

const group = 'Odds';

const RULES = optional('rules', 'wv (the default), war, or hp for plain hit points.');
const LOG = optional('log', 'A log with its header row, to start from its state. Blank is full health.');
const SEED = optional('seed', 'Any number or word. The same seed gives the same fights.');
const VARIANT = optional('rules', 'wv (the default) or war.');
const ENCOUNTER = optional(
  'encounter',
  'A name in the Encounter column, for the party to fight. Blank is those present.',
);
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
  'Any Dead',
];
const FIGURES = ['Wins', 'Any Dead', 'Rounds'];
const ADVENTURE_HEADER = ['Encounter', ...FIGURES, ...FIGURES.map((it) => `Plain ${it}`), 'Verdict', 'Fix', 'Notes'];

const NOTES = STANDING_NOTES.join(' ');
const AXE = 'greataxe +6 (1d12+4/x3)';
const HEADER = ['Name', 'Side', 'Hit Dice', 'Con', 'AC', 'Attack'];
const ASH = ['Ash', 'Party', '3d10', 14, 17, 'longsword +7 (1d8+4/19-20)'];
const PAIR = [HEADER, ASH, ['Orc', 'Foes', '2d8', 12, 13, AXE]];

const SWARM = [HEADER, ['Wasps', 'Hive', '2d8', 10, 14, 'swarm (2d6)'], ['Rat', 'Vermin', '1d8', 4, 14, '']];
const SWARM_LOG = [
  ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source'],
  ['Rat', 'initiative', 12, '', '', '', ''],
  ['Wasps', 'initiative', 10, '', '', '', ''],
  ['Rat', 'turn', '', '', '', '', ''],
  ['Wasps', 'turn', '', '', '', '', ''],
  ['Rat', '', 6, '2d6', 'automatic', '', 'Wasps'],
  ['', 'rounds', 1, '', '', '', ''],
  ['Rat', 'turn', '', '', '', '', ''],
  ['Wasps', 'turn', '', '', '', '', ''],
  ['Rat', '', 10, '2d6', 'automatic', '', 'Wasps'],
  ['', 'end fight', '', '', '', '', ''],
];
const CHAPTER = [
  ['Name', 'Encounter', 'Count', ...HEADER.slice(2)],
  ['Ash', '', 1, '6d10', 14, 21, 'longsword +11/+6 (1d8+6/19-20)'],
  ['Goblin', 'Ambush', 3, '1d10', 12, 16, 'short sword +2 (1d4/19-20)'],
];
const CHAPTER_REPORT = [
  ADVENTURE_HEADER,
  [
    'Ambush',
    1,
    0,
    6.078,
    1,
    0,
    2.502,
    'slog',
    'Max Vigor 4 and Max Wounds 22 for Goblin; Morale "yields when wounded" for Goblin: wins 100%, any dead 0%, 4.3 rounds.',
    '',
  ],
];

function toFight(...[roster, rules, rulings, log]: Arguments): Fight {
  return {
    roster: toRange(roster),
    rules: toCell('rules', rules) as Fight['rules'],
    rulings: toRange(rulings),
    log: toRange(log),
  };
}

function sentences(...notes: string[]): string {
  return notes.filter(Boolean).join(' ');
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

function* simulationTable(args: Arguments): Job<Value[][]> {
  const [roster, fights, seed, rules, rulings, log, targeting, ready, encounter] = args;
  const answer = yield* simulationJob(toFight(roster, rules, rulings, log), {
    fights: toCell('fights', fights),
    seed: toCell('seed', seed),
    targeting: toCell('targeting', targeting),
    ready: toCell('ready', ready),
    encounter: toCell('encounter', encounter),
  });
  const { draw, rounds, roundsMargin } = answer;
  const rows = answer.creatures.map(({ name, side, wounded, unconscious, dead, margin }, at) => {
    const { wins, anyDead, margin: winsMargin } = answer.sides.find((it) => it.side === side)!;
    const notes = at === 0 ? sentences(answer.caveat, ...answer.notes) : '';
    return [
      name,
      side,
      wins,
      wounded,
      unconscious,
      dead,
      rounds,
      draw,
      winsMargin,
      margin,
      roundsMargin,
      notes,
      anyDead,
    ];
  });
  return [[...SIMULATION_HEADER], ...rows];
}

function* sampleTable([roster, seed, rules, rulings, encounter]: Arguments): Job<Value[][]> {
  const options = { seed: toCell('seed', seed), encounter: toCell('encounter', encounter) };
  const { log } = (yield* sampleJob(toFight(roster, rules, rulings), options))!;
  const keys = keysOf(LOG_HEADERS);
  return [keys.map((key) => LOG_HEADERS[key][0]), ...log.map((entry) => keys.map((key) => entry[key] ?? ''))];
}

function adventureRow(report: EncounterReport): Value[] {
  if (report.problem) return [report.encounter, ...ADVENTURE_HEADER.slice(2).map(() => ''), report.problem.message];
  const { encounter, figures, plain, verdicts, fix, caveat, notes } = report;
  const both = [figures, plain].flatMap(({ wins, anyDead, rounds }) => [wins, anyDead, rounds]);
  return [encounter, ...both, verdicts.join(', '), fix?.text ?? '', sentences(caveat, ...notes)];
}

function* adventureTable([roster, fights, seed, rules, rulings]: Arguments): Job<Value[][]> {
  const options = { fights: toCell('fights', fights), seed: toCell('seed', seed) };
  const { encounters } = yield* adventureJob(toFight(roster, rules, rulings), options);
  return [[...ADVENTURE_HEADER], ...encounters.map(adventureRow)];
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
      optional('rounds', `Blank is ${USUAL_ROUNDS}.`),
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
      optional('fights', `Blank is ${USUAL_FIGHTS}.`),
      SEED,
      RULES,
      RULINGS,
      LOG,
      optional('targeting', 'random (the default), spread, focus or weakest.'),
      READY,
      ENCOUNTER,
    ],
    examples: [
      {
        says: 'Ash against an orc, 1,000 times.',
        args: [PAIR, 1000],
        gives: [
          SIMULATION_HEADER,
          ['Ash', 'Party', 0.782, 0.356, 0.107, 0.111, 4.284, 0.042, 0.0256, 0.0296, 0.0875, NOTES, 0.111],
          ['Orc', 'Foes', 0.176, 0.906, 0.409, 0.415, 4.284, 0.042, 0.0236, 0.0305, 0.0875, '', 0.415],
        ],
      },
    ],
    start: (args) => attemptJob(simulationTable(args)),
  },
  {
    id: 'WOUNDS_SAMPLE_FIGHT',
    group,
    summary: 'One simulated fight as a log, to replay or to read in the history.',
    rules: ['common.attack', 'common.conditions'],
    params: [FIGHTERS, SEED, VARIANT, RULINGS, ENCOUNTER],
    examples: [{ says: 'A wasp swarm against a rat.', args: [SWARM], gives: SWARM_LOG }],
    start: (args) => attemptJob(sampleTable(args)),
  },
  {
    id: 'WOUNDS_ADVENTURE',
    group,
    summary: 'Each encounter against the rested party, beside plain hit points, with a verdict and a fix.',
    rules: ['common.attack', 'common.conditions'],
    params: [
      required('roster', 'The roster with its header row. Foes have an Encounter, and the party has none.'),
      optional('fights', `For each encounter. Blank is ${USUAL_ADVENTURE_FIGHTS}.`),
      SEED,
      VARIANT,
      RULINGS,
    ],
    examples: [{ says: 'Ash against three goblins.', args: [CHAPTER, 1000], gives: CHAPTER_REPORT }],
    start: (args) => attemptJob(adventureTable(args)),
  },
];

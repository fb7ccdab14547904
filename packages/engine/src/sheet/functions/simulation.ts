import { adventureJob, USUAL_ADVENTURE_FIGHTS, type EncounterReport } from '../../api/adventure.ts';
import { sampleJob, simulationJob, USUAL_FIGHTS } from '../../api/simulate.ts';
import type { Value } from '../../input/cell.ts';
import { attemptJob, type Job } from '../../input/job.ts';
import { keysOf } from '../../input/table.ts';
import { LOG_HEADERS } from '../../ledger/log-columns.ts';
import { optional, required, RULINGS, singleCell } from '../arguments.ts';
import type { Arguments, LongFunction } from '../declaration.ts';
import { FIGHTERS, HEADER, LOG, NOTES, PAIR, READY, RISKS, RULES, toFight } from './odds.ts';

const group = 'Odds';

const SEED = optional('seed', 'Any number or word. The same seed gives the same fights.');
const VARIANT = optional('rules', 'wv (the default) or war.');
const ENCOUNTER = optional(
  'encounter',
  'A name in the Encounter column, for the party to fight. Blank is those present.',
);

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

const SWARM = [HEADER, ['Wasps', 'Hive', '2d8', 10, 14, 'swarm (2d6)'], ['Rat', 'Vermin', '1d8', 4, 14, '']];
const SWARM_LOG = [
  ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source'],
  ['Rat', 'initiative', 12, '', '', '', ''],
  ['Wasps', 'initiative', 10, '', '', '', ''],
  ['Rat', 'turn', '', '', '', '', ''],
  ['Wasps', 'turn', '', '', '', '', ''],
  ['Rat', '', 4, '2d6', 'automatic', '', 'Wasps'],
  ['', 'rounds', 1, '', '', '', ''],
  ['Rat', 'turn', '', '', '', '', ''],
  ['Wasps', 'turn', '', '', '', '', ''],
  ['Rat', '', 8, '2d6', 'automatic', '', 'Wasps'],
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
    6.204,
    1,
    0,
    2.52,
    'slog',
    'Max Vigor 4 and Max Wounds 22 for Goblin; Morale "yields when wounded" for Goblin: wins 100%, any dead 0%, 4.2 rounds.',
    '',
  ],
];

function sentences(...notes: string[]): string {
  return notes.filter(Boolean).join(' ');
}

function* simulationTable(args: Arguments): Job<Value[][]> {
  const [roster, fights, seed, rules, rulings, log, targeting, ready, encounter] = args;
  const answer = yield* simulationJob(toFight(roster, rules, rulings, log), {
    fights: singleCell('fights', fights),
    seed: singleCell('seed', seed),
    targeting: singleCell('targeting', targeting),
    ready: singleCell('ready', ready),
    encounter: singleCell('encounter', encounter),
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
  const options = { seed: singleCell('seed', seed), encounter: singleCell('encounter', encounter) };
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
  const options = { fights: singleCell('fights', fights), seed: singleCell('seed', seed) };
  const { encounters } = yield* adventureJob(toFight(roster, rules, rulings), options);
  return [[...ADVENTURE_HEADER], ...encounters.map(adventureRow)];
}

export const SIMULATION_FUNCTIONS: readonly LongFunction[] = [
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
          ['Ash', 'Party', 0.795, 0.346, 0.098, 0.107, 4.356, 0.046, 0.025, 0.0294, 0.0878, NOTES, 0.107],
          ['Orc', 'Foes', 0.159, 0.911, 0.408, 0.433, 4.356, 0.046, 0.0227, 0.0307, 0.0878, '', 0.433],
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

import { adventureJob, dayJob, USUAL_ADVENTURE_FIGHTS, type EncounterReport } from '../../api/adventure.ts';
import { readFights, sampleJob, simulationJob, USUAL_FIGHTS } from '../../api/simulate.ts';
import type { Value } from '../../input/cell.ts';
import { attemptJob, type Job } from '../../input/job.ts';
import { keysOf } from '../../input/table.ts';
import { LOG_HEADERS } from '../../ledger/log-columns.ts';
import { optional, required, RULES, RULINGS, singleCell } from '../arguments.ts';
import type { Arguments, LongFunction } from '../declaration.ts';
import { FIGHTERS, LOG, NOTES, READY, RISKS, toFight } from './odds.ts';

const group = 'Odds';

const SEED = optional('seed', 'Any number or word. The same seed gives the same fights.');
const ENCOUNTER = optional(
  'encounter',
  'A name in the Encounter column, for the party to fight. Blank is those present.',
);

const CHAPTER = required('roster', 'The roster with its header row. Foes have an Encounter, and the party has none.');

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
  'Risk',
];
const FIGURES = ['Wins', 'Any Dead', 'Rounds'];
const ADVENTURE_HEADER = [
  'Encounter',
  ...FIGURES,
  ...FIGURES.map((it) => `Plain ${it}`),
  'Verdict',
  'Fix',
  'Notes',
  'Risk',
  'Plain Risk',
  'CR',
  'XP',
  'Fixed Risk',
  'Fixed Rounds',
];
const DAY_FIGURES = ['Wins', 'All Alive'];
const DAY_HEADER = ['Encounter', ...DAY_FIGURES, ...DAY_FIGURES.map((it) => `Plain ${it}`), 'Notes'];

// Swarms need no attack roll, so these examples can be worked by hand.
const FIGHTER_HEADER = ['Name', 'Encounter', 'HP', 'Max Vigor', 'Con', 'AC', 'Init', 'Attack'];
const swarmAgainst = (attack: string) => [
  FIGHTER_HEADER,
  ['Wasps', '', 30, 30, 10, 14, 20, attack],
  ['Rat', 'Cellar', 4, 4, 4, 14, 0, 'bite +0 (1)'],
];
const SWARM_LOG = [
  ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source'],
  ['Rat', 'join', '', '', '', '', ''],
  ['Wasps', 'initiative', 'any 1d20+20', '', '', '', ''],
  ['Rat', 'initiative', 'any 1d20', '', '', '', ''],
  ['Wasps', 'turn', '', '', '', '', ''],
  ['Rat', '', 'any 2d6+10', '2d6+10', 'automatic', '', 'Wasps'],
  ['', 'end fight', '', '', '', '', ''],
];
/** Of 1,000 fights that all go one way: 1.96 × √(2 × 1002 ÷ 1004³). */
const MARGIN = 0.00276;
const STINGS = swarmAgainst('swarm (6)');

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
    const { wins, anyDead, risk, margin: winsMargin } = answer.sides.find((it) => it.side === side)!;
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
      risk,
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
  if (report.problem)
    return ADVENTURE_HEADER.map((it) => ({ Encounter: report.encounter, Notes: report.problem.message })[it] ?? '');
  const { encounter, figures, plain, verdicts, fix, caveat, notes, cr = '', xp = '' } = report;
  const both = [figures, plain].flatMap(({ wins, anyDead, rounds }) => [wins, anyDead, rounds]);
  const said = [verdicts.join(', '), fix?.text ?? '', sentences(caveat, ...notes)];
  const fixed = fix?.change ? [fix.figures.risk, fix.figures.rounds] : ['', ''];
  return [encounter, ...both, ...said, figures.risk, plain.risk, Number(cr) || cr, xp, ...fixed];
}

function* adventureTable([roster, fights, seed, rules, rulings]: Arguments): Job<Value[][]> {
  const options = { fights: singleCell('fights', fights), seed: singleCell('seed', seed) };
  const { encounters } = yield* adventureJob(toFight(roster, rules, rulings), options);
  return [[...ADVENTURE_HEADER], ...encounters.map(adventureRow)];
}

function* dayTable([roster, days, seed, rules, rulings]: Arguments): Job<Value[][]> {
  const options = { fights: readFights(singleCell('days', days), 'days'), seed: singleCell('seed', seed) };
  const { figures, plain, notes } = yield* dayJob(toFight(roster, rules, rulings), options);
  const rows = figures.encounters.map(({ encounter }, at) => [
    encounter,
    ...[figures, plain].flatMap(({ encounters }) => [encounters[at]!.wins, encounters[at]!.allAlive]),
    at === 0 ? sentences(...notes) : '',
  ]);
  return [[...DAY_HEADER], ...rows];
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
        says: 'Wasps that sting for 6 kill a rat of 4 vigor and 8 wounds in two rounds, in each of 1,000 fights.',
        args: [STINGS, 1000, '', '', '', '', '', '', 'Cellar'],
        gives: [
          SIMULATION_HEADER,
          ['Wasps', 'Party', 1, 0, 0, 0, 2, 0, MARGIN, MARGIN, 0, NOTES, 0, 0],
          ['Rat', 'Cellar', 0, 1, 0, 1, 2, 0, MARGIN, MARGIN, 0, '', 1, 1],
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
    params: [FIGHTERS, SEED, RULES, RULINGS, ENCOUNTER],
    examples: [
      {
        says: 'Wasps against a rat. The seed decides the rolls.',
        args: [swarmAgainst('swarm (2d6+10)'), 1, '', '', 'Cellar'],
        gives: SWARM_LOG,
      },
    ],
    start: (args) => attemptJob(sampleTable(args)),
  },
  {
    id: 'WOUNDS_ADVENTURE',
    group,
    summary: 'Each encounter against the rested party, beside plain hit points, with a verdict and a fix.',
    rules: ['common.risk', 'common.withdrawal', 'common.charge'],
    params: [
      CHAPTER,
      optional('fights', `For each encounter. Blank is ${USUAL_ADVENTURE_FIGHTS}.`),
      SEED,
      RULES,
      RULINGS,
    ],
    examples: [
      {
        says: 'The rat lasts two rounds, against one with hit points.',
        args: [STINGS],
        gives: [ADVENTURE_HEADER, ['Cellar', 1, 0, 2, 1, 0, 1, 'similar', '', '', 0, 0, '', '', '', '']],
      },
    ],
    start: (args) => attemptJob(adventureTable(args)),
  },
  {
    id: 'WOUNDS_DAY',
    group,
    summary:
      'The encounters in order, with wounds and spent uses carried: the chance to have won them all so far, and with nobody dead.',
    rules: ['common.withdrawal', 'common.charge'],
    params: [
      CHAPTER,
      optional('days', `How often the day is played. Blank is ${USUAL_ADVENTURE_FIGHTS}.`),
      SEED,
      RULES,
      RULINGS,
    ],
    examples: [
      {
        says: 'The wasps kill the rat in the cellar, and then one in the attic. Two bites of 1 cannot stop them.',
        args: [[...STINGS, ['Old rat', 'Attic', 4, 4, 4, 14, 0, 'bite +0 (1)']], 100],
        gives: [DAY_HEADER, ['Cellar', 1, 1, 1, 1, NOTES], ['Attic', 1, 1, 1, 1, '']],
      },
    ],
    start: (args) => attemptJob(dayTable(args)),
  },
];

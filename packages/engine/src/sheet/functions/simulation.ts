import { adventureJob, dayJob, USUAL_ADVENTURE_FIGHTS, type EncounterReport } from '../../api/adventure.ts';
import { readFights, sampleJob, simulationJob, USUAL_FIGHTS } from '../../api/simulate.ts';
import type { Value } from '../../input/cell.ts';
import { attemptJob, type Job } from '../../input/job.ts';
import { keysOf } from '../../input/table.ts';
import { LOG_HEADERS } from '../../ledger/log-columns.ts';
import { optional, required, RULES, RULINGS, singleCell } from '../arguments.ts';
import type { Arguments, LongCall } from '../declaration.ts';
import { FIGHTERS, LOG, READY, RISKS, toFight } from './odds.ts';

const SEED = optional('seed', 'Any number or word. The same seed gives the same fights.');
const ENCOUNTER = optional(
  'encounter',
  'A name in the Encounter column, for the party to fight. Blank is those present.',
);

const CHAPTER = required('roster', 'The roster with its header row. Foes have an Encounter, and the party has none.');

export const SIMULATION_HEADER = [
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
export const ADVENTURE_HEADER = [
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
export const DAY_HEADER = ['Encounter', ...DAY_FIGURES, ...DAY_FIGURES.map((it) => `Plain ${it}`), 'Notes'];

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

export const SIMULATION_FUNCTIONS: readonly LongCall[] = [
  {
    id: 'WOUNDS_SIMULATE',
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
    start: (args) => attemptJob(simulationTable(args)),
  },
  {
    id: 'WOUNDS_SAMPLE_FIGHT',
    params: [FIGHTERS, SEED, RULES, RULINGS, ENCOUNTER],
    start: (args) => attemptJob(sampleTable(args)),
  },
  {
    id: 'WOUNDS_ADVENTURE',
    params: [
      CHAPTER,
      optional('fights', `For each encounter. Blank is ${USUAL_ADVENTURE_FIGHTS}.`),
      SEED,
      RULES,
      RULINGS,
    ],
    start: (args) => attemptJob(adventureTable(args)),
  },
  {
    id: 'WOUNDS_DAY',
    params: [
      CHAPTER,
      optional('days', `How often the day is played. Blank is ${USUAL_ADVENTURE_FIGHTS}.`),
      SEED,
      RULES,
      RULINGS,
    ],
    start: (args) => attemptJob(dayTable(args)),
  },
];

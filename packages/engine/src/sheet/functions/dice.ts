import {
  chancesAtLeast,
  DiceBatch,
  distribution,
  rollDice,
  seededRandom,
  type Distribution,
} from '../../dice/index.ts';
import { isBlank, readSeed, toNumber, type Value } from '../../input/cell.ts';
import { attempt, refuse } from '../../input/refusal.ts';
import { required, singleCell } from '../arguments.ts';
import { cellFunction } from '../cell-function.ts';
import type { QuickFunction } from '../declaration.ts';
import { parameter, readDice } from '../parameters.ts';

const NOTATION = 'Dice such as 2d6+3, 4d6kh3 or 3(1d4+1).';
const DICE = parameter('dice', NOTATION, readDice);

/** More rows than this would hang Excel, or pass the size of one answer. */
const MOST_TOTALS = 50_000;

function tableOf(odds: Distribution): Value[][] {
  const atLeast = chancesAtLeast(odds);
  const rows: Value[][] = [['Total', 'Chance', 'At Least']];
  odds.chances.forEach((chance, at) => {
    if (chance > 0) rows.push([odds.min + at, chance, atLeast[at] ?? 0]);
  });
  return rows.length - 1 > MOST_TOTALS
    ? refuse(
        'The number of totals of dice',
        rows.length - 1,
        `at most ${MOST_TOTALS}; DICE_CHANCE gives any one of them`,
      )
    : rows;
}

export const DICE_FUNCTIONS: readonly QuickFunction[] = [
  cellFunction({
    id: 'DICE_ROLL',
    group: 'Dice',
    summary: 'Rolls dice. The same seed always gives the same roll, so nothing rerolls on recalculation.',
    rules: [],
    params: [
      DICE,
      parameter('seed', 'Any number or word, such as ROW(). Change it to roll again.', (cell, field) =>
        readSeed(field, cell),
      ),
    ],
    examples: [
      { says: 'A greatsword, with three seeds.', args: ['2d6+9', [[1], [2], [3]]], gives: [[13], [15], [17]] },
    ],
    run: (dice, seed) => rollDice(dice, seededRandom(seed)),
  }),
  cellFunction({
    id: 'DICE_MEAN',
    group: 'Dice',
    summary: 'The exact average of some dice.',
    rules: [],
    params: [DICE],
    examples: [
      { says: 'A greatsword.', args: ['2d6+9'], gives: [[16]] },
      { says: 'The better of two d20s.', args: ['2d20kh1'], gives: [[13.825]] },
    ],
    begin() {
      const batch = new DiceBatch();
      return (dice) => batch.mean(dice);
    },
  }),
  cellFunction({
    id: 'DICE_CHANCE',
    group: 'Dice',
    summary: 'The exact chance, from 0 to 1, of rolling a total or more.',
    rules: [],
    params: [
      DICE,
      parameter('at_least', 'The total to reach.', (cell, field) =>
        isBlank(cell) ? 0 : (toNumber(cell) ?? refuse(field, cell, 'a number')),
      ),
    ],
    examples: [{ says: 'A +5 attack against AC 18.', args: ['1d20+5', 18], gives: [[0.4]] }],
    begin() {
      const batch = new DiceBatch();
      return (dice, total) => batch.chanceAtLeast(dice, total);
    },
  }),
  {
    id: 'DICE_TABLE',
    group: 'Dice',
    summary: 'Every total that some dice can show, with its exact chance and the chance of at least that.',
    rules: [],
    params: [required('dice', NOTATION)],
    examples: [
      {
        says: 'Two two-sided dice.',
        args: ['2d2'],
        gives: [
          ['Total', 'Chance', 'At Least'],
          [2, 0.25, 1],
          [3, 0.5, 0.75],
          [4, 0.25, 0.25],
        ],
      },
    ],
    call: ([dice]) => attempt(() => tableOf(distribution(readDice(singleCell('dice', dice), 'dice')))),
  },
];

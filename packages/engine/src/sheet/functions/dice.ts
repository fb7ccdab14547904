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
import type { QuickCall } from '../declaration.ts';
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

export const DICE_FUNCTIONS: readonly QuickCall[] = [
  cellFunction({
    id: 'DICE_ROLL',
    params: [
      DICE,
      parameter('seed', 'Any number or word, such as ROW(). Change it to roll again.', (cell, field) =>
        readSeed(field, cell),
      ),
    ],
    run: (dice, seed) => rollDice(dice, seededRandom(seed)),
  }),
  cellFunction({
    id: 'DICE_MEAN',
    params: [DICE],
    begin() {
      const batch = new DiceBatch();
      return (dice) => batch.mean(dice);
    },
  }),
  cellFunction({
    id: 'DICE_CHANCE',
    params: [
      DICE,
      parameter('at_least', 'The total to reach.', (cell, field) =>
        isBlank(cell) ? 0 : (toNumber(cell) ?? refuse(field, cell, 'a number')),
      ),
    ],
    begin() {
      const batch = new DiceBatch();
      return (dice, total) => batch.chanceAtLeast(dice, total);
    },
  }),
  {
    id: 'DICE_TABLE',
    params: [required('dice', NOTATION)],
    call: ([dice]) => attempt(() => tableOf(distribution(readDice(singleCell('dice', dice), 'dice')))),
  },
];

import type { Helps } from '../declaration.ts';

export const DICE_HELP: Helps = {
  DICE_ROLL: {
    group: 'Dice',
    summary: 'Rolls dice. The same seed always gives the same roll, so nothing rerolls on recalculation.',
    rules: [],
    examples: [
      { says: 'A greatsword, with three seeds.', args: ['2d6+9', [[1], [2], [3]]], gives: [[13], [15], [17]] },
    ],
  },
  DICE_MEAN: {
    group: 'Dice',
    summary: 'The exact average of some dice.',
    rules: [],
    examples: [
      { says: 'A greatsword.', args: ['2d6+9'], gives: [[16]] },
      { says: 'The better of two d20s.', args: ['2d20kh1'], gives: [[13.825]] },
    ],
  },
  DICE_CHANCE: {
    group: 'Dice',
    summary: 'The exact chance, from 0 to 1, of rolling a total or more.',
    rules: [],
    examples: [{ says: 'A +5 attack against AC 18.', args: ['1d20+5', 18], gives: [[0.4]] }],
  },
  DICE_TABLE: {
    group: 'Dice',
    summary: 'Every total that some dice can show, with its exact chance and the chance of at least that.',
    rules: [],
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
  },
};

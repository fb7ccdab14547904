import { ADVENTURE_HEADER, DAY_HEADER, SIMULATION_HEADER } from '../functions/simulation.ts';
import { NOTES } from './odds.ts';
import type { Helps } from '../declaration.ts';

const group = 'Odds';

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

export const SIMULATION_HELP: Helps = {
  WOUNDS_SIMULATE: {
    group,
    summary: "Fights an encounter many times: each side's chance to win, and each creature's risk.",
    rules: ['common.conditions', 'wv.strain', 'war.shock', 'war.surprise'],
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
  },
  WOUNDS_SAMPLE_FIGHT: {
    group,
    summary: 'One simulated fight as a log, to replay or to read in the history.',
    rules: ['common.attack', 'common.conditions'],
    examples: [
      {
        says: 'Wasps against a rat. The seed decides the rolls.',
        args: [swarmAgainst('swarm (2d6+10)'), 1, '', '', 'Cellar'],
        gives: SWARM_LOG,
      },
    ],
  },
  WOUNDS_ADVENTURE: {
    group,
    summary: 'Each encounter against the rested party, beside plain hit points, with a verdict and a fix.',
    rules: ['common.risk', 'common.withdrawal', 'common.charge'],
    examples: [
      {
        says: 'The rat lasts two rounds, against one with hit points.',
        args: [STINGS],
        gives: [ADVENTURE_HEADER, ['Cellar', 1, 0, 2, 1, 0, 1, 'similar', '', '', 0, 0, '', '', '', '']],
      },
    ],
  },
  WOUNDS_DAY: {
    group,
    summary:
      'The encounters in order, with wounds and spent uses carried: the chance to have won them all so far, and with nobody dead.',
    rules: ['common.withdrawal', 'common.charge'],
    examples: [
      {
        says: 'The wasps kill the rat in the cellar, and then one in the attic. Two bites of 1 cannot stop them.',
        args: [[...STINGS, ['Old rat', 'Attic', 4, 4, 4, 14, 0, 'bite +0 (1)']], 100],
        gives: [DAY_HEADER, ['Cellar', 1, 1, 1, 1, NOTES], ['Attic', 1, 1, 1, 1, '']],
      },
    ],
  },
};

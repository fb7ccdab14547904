import { STANDING_NOTES } from '../../api/fight-checks.ts';
import { DUEL_HEADER, RISKS } from '../functions/odds.ts';
import type { Helps } from '../declaration.ts';

const group = 'Odds';

export const NOTES = STANDING_NOTES.join(' ');
const AXE = 'greataxe +6 (1d12+4/x3)';
const HEADER = ['Name', 'Side', 'Hit Dice', 'Con', 'AC', 'Attack'];
const ASH = ['Ash', 'Party', '3d10', 14, 17, 'longsword +7 (1d8+4/19-20)'];
const PAIR = [HEADER, ASH, ['Orc', 'Foes', '2d8', 12, 13, AXE]];

export const ODDS_HELP: Helps = {
  WOUNDS_ODDS: {
    group,
    summary: 'Exact chances of being wounded, unconscious or dead after each round of full attacks.',
    rules: ['common.attack', 'wv.damage', 'wv.critical', 'war.threat', 'war.critical'],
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
  },
  WOUNDS_DUEL: {
    group,
    summary: 'Exact chances for two who fight until one is down, or an estimate where the notes say so.',
    rules: ['common.conditions', 'wv.strain', 'war.shock', 'war.surprise'],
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
  },
};

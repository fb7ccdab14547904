import type { Helps } from '../declaration.ts';

const group = 'Campaign';

const PARTY = [
  ['Name', 'Hit Dice', 'HP', 'Con'],
  ['Ash', '5d10+10', 37, 14],
];
const FIGHT = [
  ['Target', 'Event', 'Amount', 'Details'],
  ['Ash', '', 31, 'crit x3'],
  ['Ash', 'heal', 9, ''],
];

export const CAMPAIGN_HELP: Helps = {
  WOUNDS_TRACK: {
    group,
    summary: "Everyone's pools, conditions and reminders after the whole log.",
    rules: [],
    examples: [
      {
        says: 'A critical, then a cure.',
        args: [PARTY, FIGHT],
        gives: [
          [
            'Name',
            'Vigor',
            'Max Vigor',
            'Temp',
            'Wounds',
            'Max Wounds',
            'Threshold',
            'Conditions',
            'Reminders',
            'Problems',
          ],
          ['Ash', 9, 27, 0, 21, 28, 14, '', '', ''],
        ],
      },
    ],
  },
  WOUNDS_GET: {
    group,
    summary: 'Any figure as it now stands, for your own sheet: a row for each name, and a column for each field.',
    rules: ['common.scores', 'common.effects', 'common.uses'],
    examples: [
      { says: "Ash's vigor and wounds.", args: [PARTY, FIGHT, 'Ash', [['Vigor', 'Wounds']]], gives: [[9, 21]] },
    ],
  },
  WOUNDS_HISTORY: {
    group,
    summary: 'What each log row changed and why, in line with the log.',
    rules: [],
    examples: [
      {
        says: 'A critical, then a cure.',
        args: [PARTY, FIGHT],
        gives: [
          ['History'],
          ['Critical ×3 for 31: 27 vigor and 4 wounds, then 3 more wounds. [wv.damage, wv.critical]'],
          ['Healing for 9 vigor: 9 vigor regained. [wv.healing]'],
        ],
      },
    ],
  },
  WOUNDS_RECOVERY: {
    group,
    summary: 'Days until each creature is no longer wounded, and until it is whole, by each way of getting better.',
    rules: ['wv.rest', 'wv.healing', 'war.rest', 'war.recovery', 'war.magic'],
    examples: [
      {
        says: 'Ash is 7 wounds down.',
        args: [PARTY, FIGHT],
        gives: [
          ['Name', 'Method', 'Days Wounded', 'Days To Whole', 'Weeks To Whole', 'Notes', 'Problems'],
          ['Ash', 'sleep', 0, 7, 1, 'Full nights of sleep.', ''],
          ['Ash', 'bed rest', 0, 4, 0.6, 'Whole days in bed.', ''],
          ['Ash', 'magic', 0, 2, 0.3, 'Sleep, and 3 dice of healing a day spent on wounds.', ''],
        ],
      },
    ],
  },
};

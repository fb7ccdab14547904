import { isBlank, readOptionalWhole, type Cell } from '../../input/cell.ts';
import { LIMITS } from '../../input/limits.ts';
import { attempt, refuse } from '../../input/refusal.ts';
import { Ledger } from '../../ledger/ledger.ts';
import { readLog } from '../../ledger/log-table.ts';
import { MAGIC_A_DAY } from '../../ledger/recovery.ts';
import { readRoster } from '../../ledger/roster-lines.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { readRulings } from '../../rules/switches.ts';
import { LOG, optional, required, ROSTER, RULES, RULINGS, singleCell, toRange } from '../arguments.ts';
import { historyTable, recoveryTable, trackTable } from '../campaign-tables.ts';
import { figuresTable } from '../figures.ts';
import type { Arguments, QuickFunction } from '../declaration.ts';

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

function open([roster, log, rules, rulings]: Arguments) {
  const ledger = new Ledger(
    readRuleSet(singleCell('rules', rules)),
    readRulings(toRange(rulings)),
    readRoster(toRange(roster)),
  );
  return { ledger, log: readLog(toRange(log)) };
}

function replayed(args: Arguments): Ledger {
  const { ledger, log } = open(args);
  return ledger.replay(log);
}

function listed(field: string, range: Arguments[number]): Cell[] {
  const cells = toRange(range).flat();
  if (cells.length > LIMITS.creatures)
    refuse(`The number of ${field}`, cells.length, `at most ${LIMITS.creatures}`, { code: 'too-large' });
  return cells.length > 0 && !(cells.length === 1 && isBlank(cells[0]))
    ? cells
    : refuse(field, '', 'one cell or a range');
}

export const CAMPAIGN_FUNCTIONS: readonly QuickFunction[] = [
  {
    id: 'WOUNDS_TRACK',
    group,
    summary: "Everyone's pools, conditions and reminders after the whole log.",
    rules: [],
    params: [ROSTER, LOG, RULES, RULINGS],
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
    call: (args) => attempt(() => trackTable(replayed(args))),
  },
  {
    id: 'WOUNDS_GET',
    group,
    summary: 'Any figure as it now stands, for your own sheet: a row for each name, and a column for each field.',
    rules: ['common.scores', 'common.effects', 'common.uses'],
    params: [
      ROSTER,
      LOG,
      required('names', 'One name from the roster, or a range of them.'),
      required(
        'fields',
        'Headers of WOUNDS_TRACK, or AC, Touch, Flat-footed, Init, a save, CMB, CMD, a score, Attack or a pool of uses.',
      ),
      RULES,
      RULINGS,
    ],
    examples: [
      { says: "Ash's vigor and wounds.", args: [PARTY, FIGHT, 'Ash', [['Vigor', 'Wounds']]], gives: [[9, 21]] },
    ],
    call: ([roster, log, names, fields, rules, rulings]) =>
      attempt(() =>
        figuresTable(replayed([roster, log, rules, rulings]), listed('names', names), listed('fields', fields)),
      ),
  },
  {
    id: 'WOUNDS_HISTORY',
    group,
    summary: 'What each log row changed and why, in line with the log.',
    rules: [],
    params: [ROSTER, LOG, RULES, RULINGS],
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
    call: (args) =>
      attempt(() => {
        const { ledger, log } = open(args);
        return historyTable(ledger, log);
      }),
  },
  {
    id: 'WOUNDS_RECOVERY',
    group,
    summary: 'Days until each creature is no longer wounded, and until it is whole, by each way of getting better.',
    rules: ['wv.rest', 'wv.healing', 'war.rest', 'war.recovery', 'war.magic'],
    params: [
      ROSTER,
      LOG,
      RULES,
      RULINGS,
      optional('magic', `Wounds that spells heal each day. Blank is ${MAGIC_A_DAY}.`),
    ],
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
    call: (args) =>
      attempt(() =>
        recoveryTable(
          replayed(args),
          readOptionalWhole('magic', singleCell('magic', args[4]), { min: 1 }) ?? MAGIC_A_DAY,
        ),
      ),
  },
];

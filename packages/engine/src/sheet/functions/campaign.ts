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
import type { Arguments, QuickCall } from '../declaration.ts';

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

export const CAMPAIGN_FUNCTIONS: readonly QuickCall[] = [
  {
    id: 'WOUNDS_TRACK',
    params: [ROSTER, LOG, RULES, RULINGS],
    call: (args) => attempt(() => trackTable(replayed(args))),
  },
  {
    id: 'WOUNDS_GET',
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
    call: ([roster, log, names, fields, rules, rulings]) =>
      attempt(() =>
        figuresTable(replayed([roster, log, rules, rulings]), listed('names', names), listed('fields', fields)),
      ),
  },
  {
    id: 'WOUNDS_HISTORY',
    params: [ROSTER, LOG, RULES, RULINGS],
    call: (args) =>
      attempt(() => {
        const { ledger, log } = open(args);
        return historyTable(ledger, log);
      }),
  },
  {
    id: 'WOUNDS_RECOVERY',
    params: [
      ROSTER,
      LOG,
      RULES,
      RULINGS,
      optional('magic', `Wounds that spells heal each day. Blank is ${MAGIC_A_DAY}.`),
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

import { isDash, readText, type Cell } from '../input/cell.ts';
import { problemText } from '../input/problem.ts';
import { located, refusalAt, type InputError } from '../input/refusal.ts';
import { readRecord } from '../input/table.ts';
import { firstLogProblem, refuseFor } from '../ledger/close-night.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { Member } from '../ledger/member.ts';
import { nameKey, type RosterLine } from '../ledger/roster-lines.ts';
import type { RosterRecord } from '../roster/cells.ts';
import { readRuleSet } from '../rules/rule-sets.ts';
import { CAMPAIGN_KEYS, checkKeys, logTable, rosterTable, toRulings, type CampaignInput } from './input.ts';

/** A campaign to ask about. With a log, everyone starts as the log leaves them. */
export type Fight = CampaignInput;

/** Options as a sheet, or a program without types, may give them. */
export type Unchecked<Options> = { readonly [Key in keyof Options]?: Cell };

export interface OpenFight {
  readonly ledger: Ledger;
  /** Each line's, spelt alike for all who are in it. A row that cannot be used stops only the fights that it is in. */
  readonly encounters: ReadonlyMap<RosterLine, string>;
  /** The cells of a roster row. */
  readonly recordOf: (row: number) => RosterRecord;
  /** Of headers and labels that look mistyped. */
  readonly notes: readonly string[];
}

function refuseRow(row: number, error: InputError): never {
  throw refusalAt(`Roster row ${row}`, located(error, { table: 'roster', row }));
}

export function isPresent({ ledger, encounters }: OpenFight, line: RosterLine): boolean {
  const member = ledger.members.get(line);
  return member ? ledger.presence.isHere(member) : !encounters.get(line);
}

/** A log with a problem is refused, since an answer without that row would be to another question. */
export function openFight(fight: Fight): OpenFight {
  checkKeys('fight', fight, CAMPAIGN_KEYS);
  const [rules, rulings, table] = [readRuleSet(fight.rules), toRulings(fight.rulings), rosterTable(fight.roster)];
  const ledger = new Ledger(rules, rulings, table).replay(logTable(fight.log));
  const spellings = new Map(ledger.everyone.map(({ encounter }) => [nameKey(encounter), encounter]));
  const recordOf = (row: number) => readRecord(table, row - table.firstRow) ?? {};
  const encounterOf = (line: RosterLine) => {
    const cell = ledger.members.get(line)?.encounter ?? recordOf(line.row).encounter;
    const written = isDash(cell) || !cell ? '' : readText('Encounter', cell);
    return spellings.get(nameKey(written)) ?? written;
  };
  const encounters = new Map(ledger.lines.map((line) => [line, encounterOf(line)]));
  const opened = { ledger, encounters, recordOf, notes: ledger.tableRemarks.map(problemText) };
  const problem = firstLogProblem(ledger);
  for (const line of ledger.lines)
    if (!line.body.ok && (problem || isPresent(opened, line))) refuseRow(line.row, line.body.error);
  if (problem) refuseFor(problem, 'log', 'Put the log right first.');
  return opened;
}

/** Refuses a creature whose row has a cell that could not be read. */
export function memberOf({ members }: Ledger, line: RosterLine): Member {
  const error = line.body.ok ? line.body.value.creature.unread[0] : line.body.error;
  return error ? refuseRow(line.row, error) : members.get(line)!;
}

import type { Entrant } from '../fight/entrant.ts';
import { swingsOf } from '../fight/swings.ts';
import { isBlank, isDash, readText, type Cell } from '../input/cell.ts';
import { problemText } from '../input/problem.ts';
import { located, refusalAt, refuse, type InputError } from '../input/refusal.ts';
import { readRecord } from '../input/table.ts';
import { someNames } from '../input/words.ts';
import { firstLogProblem, refuseFor } from '../ledger/close-night.ts';
import { Ledger } from '../ledger/ledger.ts';
import { nameKey, readRosterLines, type RosterLine } from '../ledger/roster-lines.ts';
import { allegiances } from '../ledger/sides.ts';
import { logRemarks, rosterRemarks } from '../ledger/table-remarks.ts';
import type { Pools } from '../rules/common/pools.ts';
import { HIT_POINTS } from '../rules/hit-points/index.ts';
import type { Body, CombatRules } from '../rules/rule-set.ts';
import { RULE_SETS, RULES_NAMES, type RuleSetId } from '../rules/rule-sets.ts';
import type { Rulings } from '../rules/switches.ts';
import { CAMPAIGN_KEYS, checkKeys, logTable, rosterTable, toRulings, type CampaignInput } from './input.ts';

/** A campaign whose rules may also be plain hit points. With a log, everyone starts as the log leaves them. */
export interface Fight extends Omit<CampaignInput, 'rules'> {
  readonly rules?: RuleSetId | 'hp';
}

/** Options as a sheet, or a program without types, may give them. */
export type Unchecked<Options> = { readonly [Key in keyof Options]?: Cell };

/** A creature of the roster as the log leaves it, or a row that could not be used. */
export interface Listed extends RosterLine {
  readonly side: string;
  /** Spelt alike for all who are in it; blank for the party. */
  readonly encounter: string;
  readonly present: boolean;
  readonly pools: Pools | undefined;
}

export interface OpenFight {
  readonly rules: CombatRules;
  readonly rulings: Rulings;
  readonly roster: readonly Listed[];
  /** Of headers and labels that look mistyped. */
  readonly notes: readonly string[];
}

function refuseRow(row: number, error: InputError): never {
  throw refusalAt(`Roster row ${row}`, located(error, { table: 'roster', row }));
}

function bodyOf({ body, row }: RosterLine): Body {
  return body.ok ? body.value : refuseRow(row, body.error);
}

/** A log with a problem is refused, since an answer without that row would be to another question. */
export function openFight(fight: Fight): OpenFight {
  checkKeys('fight', fight, CAMPAIGN_KEYS);
  const id = isBlank(fight.rules) ? 'wv' : RULES_NAMES.read('rules', fight.rules);
  const rulings = toRulings(fight.rulings);
  const table = rosterTable(fight.roster);
  const log = logTable(fight.log);
  const ledger = id === 'hp' ? undefined : new Ledger(RULE_SETS[id], rulings, table).replay(log);
  const rules: CombatRules = ledger?.rules ?? HIT_POINTS;
  if (!ledger && log.end > log.header + 1) refuse('rules', id, 'wv or war, or no log', 'which cannot replay a log');
  const lines = ledger?.lines ?? readRosterLines(table, rules, rulings);
  const allegianceOf = allegiances(lines.flatMap(({ body }) => (body.ok ? body.value.creature : [])));
  const roster = lines.map((line): Listed => {
    const body = line.body.ok ? line.body.value : undefined;
    const member = ledger?.members.get(line);
    // A row that cannot be used stops only the fights that it is in.
    const cell = readRecord(table, line.row - table.firstRow)?.encounter;
    const written = { side: '', encounter: isDash(cell) || !cell ? '' : readText('Encounter', cell) };
    const { side, encounter } = allegianceOf(body?.creature ?? written);
    const present = ledger && member ? ledger.presence.isHere(member) : !encounter;
    return { ...line, side, encounter, present, pools: member?.pools ?? (body && rules.fresh(body)) };
  });
  const problem = ledger && firstLogProblem(ledger);
  for (const line of roster) if (problem || line.present) bodyOf(line);
  if (problem) refuseFor(problem, 'log', 'Put the log right first.');
  return { rules, rulings, roster, notes: [...rosterRemarks(table), ...logRemarks(log)].map(problemText) };
}

export function findCreature(roster: readonly Listed[], field: string, cell: Cell): Listed {
  const key = nameKey(readText(field, cell));
  return (
    roster.find(({ name }) => nameKey(name) === key) ??
    refuse(field, cell, `one name from the roster (${someNames(roster)})`)
  );
}

/** Refuses a creature whose row has a cell that could not be read. */
export function enter(listed: Listed): Entrant {
  const { name, group, side, pools, row } = listed;
  const body = bodyOf(listed);
  const { unread, attacks } = body.creature;
  if (unread[0]) refuseRow(row, unread[0]);
  return { name, group, row, side, body, pools: pools!, swings: swingsOf(attacks[0] ?? []) };
}

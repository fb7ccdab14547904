import { ROSTER_HEADERS } from '../../roster/columns.ts';
import { isBlank, readYesNo, type Cell } from '../../input/cell.ts';
import { refuse } from '../../input/refusal.ts';
import { readRecord } from '../../input/table.ts';
import { checkClosable, firstLogProblem, openingRows, refuseFor } from '../../ledger/close-night.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import type { Member } from '../../ledger/member.ts';
import type { NameList } from '../../ledger/name-list.ts';
import type { OpenLog } from '../../ledger/open-log.ts';
import type { CarryOptions } from '../campaign.ts';
import { checkKeys } from '../input.ts';
import { withEntries } from '../standing.ts';
import type { Draft } from './draft.ts';
import { admit, namesInUse, refuseTaken } from './roster.ts';
import { endFightRows } from './turns.ts';

export interface CloseOptions extends CarryOptions {
  /** The names of those who are left behind, and taken off the roster. Copies leave only all together. */
  readonly leaving?: readonly string[];
}

/** The creatures of the roster rows of which all are named, and the index of each such row. */
function rowsNamed(ledger: Ledger, field: string, names: readonly string[]): { members: Member[]; rows: Set<number> } {
  if (!Array.isArray(names)) refuse(field, names, 'a list of names');
  const named = new Set(names.map((name: string) => ledger.names.one(name, field)));
  const rows = new Set([...ledger.members].flatMap(([{ row }, member]) => (named.has(member) ? row : [])));
  for (const [{ row }, member] of ledger.members) if (!named.has(member)) rows.delete(row);
  const members = [...ledger.members].flatMap(([{ row }, member]) => (rows.has(row) ? member : []));
  return { members, rows: new Set([...rows].map((row) => row - ledger.roster.firstRow)) };
}

/** A fight does not outlast its night. */
function carried(log: OpenLog, members: readonly Member[], list: NameList): LogEntry[] {
  const ending = log.ledger.order.round > 0 ? endFightRows(log) : [];
  return withEntries(log, ending, () => openingRows(log.ledger, members, list));
}

export function closeNight(draft: Draft, options: CloseOptions): string[] {
  checkKeys('options', options, ['leaving', 'skipRolls']);
  const { ledger } = draft.before;
  checkClosable(ledger, readYesNo('skipRolls', options.skipRolls));
  const leaving = rowsNamed(ledger, 'leaving', options.leaving ?? []);
  const gone = new Set(leaving.members);
  const staying = ledger.everyone.filter((member) => !gone.has(member));
  const { header, end } = draft.log;
  draft.splice(
    'log',
    header + 1,
    end - header - 1,
    draft.rowsOf('log', carried(draft.before, staying, ledger.names.list)),
  );
  draft.delete('roster', leaving.rows);
  const problem = firstLogProblem(draft.replay());
  if (problem) refuseFor(problem, 'campaign', 'Not all of this night can be carried into the next.');
  return [];
}

/** A row of another night's roster, under this one's header. */
function rowFrom(draft: Draft, { roster }: Ledger, at: number): Cell[] {
  const known = Object.entries(readRecord(roster, at) ?? {}).filter(([key]) => key in ROSTER_HEADERS);
  const [row = []] = draft.rowsOf('roster', [Object.fromEntries(known)]);
  const taken = new Set(known.map(([key]) => roster.columns[key as keyof typeof ROSTER_HEADERS]));
  roster.cells[roster.header]?.forEach((header, column) => {
    const cell = roster.cells[at]?.[column];
    if (taken.has(column) || isBlank(cell)) return;
    const place = draft.roster.cells[draft.roster.header]?.indexOf(header) ?? -1;
    if (place < 0) refuse("The closed night's column", header, 'one of that name in the roster, to hold what it had');
    row[place] = cell;
  });
  return row;
}

/** Creatures that a closed night left behind return as they then were. */
export function bringBack(draft: Draft, night: OpenLog, names: readonly string[]): string[] {
  const { members, rows } = rowsNamed(night.ledger, 'names', names);
  const inUse = namesInUse(draft.before.ledger);
  for (const { name } of members) if (!inUse.isFree(name, 1, true)) refuseTaken(name);
  const returning = [...rows].map((at) => rowFrom(draft, night.ledger, at));
  draft.splice('roster', draft.roster.end, 0, returning);
  const { after, added } = admit(draft);
  draft.append('log', carried(night, members, after.names.list));
  return added;
}

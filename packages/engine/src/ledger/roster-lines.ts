import { readRosterRow } from '../roster/row.ts';
import { RosterCells, type RosterRecord } from '../roster/cells.ts';
import { CONVERTED_HEADERS, readName, ROSTER_HEADERS, type RosterKey } from '../roster/columns.ts';
import type { Range } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import type { Place } from '../input/problem.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { readEitherWay } from '../input/sideways.ts';
import { keysOf, readRecord, type Table } from '../input/table.ts';
import { fold, plain } from '../input/words.ts';
import { bodyOf, type Body, type RuleSet } from '../rules/rule-set.ts';
import type { Rulings } from '../rules/switches.ts';

export const EVERYONE = 'all';

/** One creature of a roster, or why its row could not be used. */
export interface RosterLine {
  readonly name: string;
  /** The name before `Count` numbered it. */
  readonly group: string;
  readonly row: number;
  readonly body: Result<Body>;
}

/** Most names are words, with a number at most. */
const PLAIN_NAME = /^[a-z][a-z ]*\d*$/i;

/** Like any word, but `Orc 1-2` and `Orc 1, 2` must not turn into `Orc 12`, and a name of symbols must survive. */
export function nameKey(name: string): string {
  if (PLAIN_NAME.test(name)) return fold(name);
  const pieces = plain(name).split(/(?<=\d)[^\p{L}\d]+(?=\d)|[,;]/u);
  return pieces.map(fold).filter(Boolean).join(',') || name.trim();
}

function readLines(
  record: RosterRecord,
  row: number,
  reader: RosterCells,
  rules: RuleSet,
  rulings: Rulings,
): RosterLine[] {
  const named = attempt(() => readName(record.name));
  const group = named.ok ? named.value : '';
  const read = attempt(() => {
    const { creature, count } = readRosterRow(record, reader);
    if (nameKey(group) === EVERYONE)
      refuse('Name', group, 'another name', { cause: 'which in the log means every creature', column: 'name' });
    return { count, creature, body: bodyOf(rules, rulings, creature) };
  });
  if (!read.ok) return [{ name: group, group, row, body: read }];
  const { count, creature, body } = read.value;
  if (count === 1) return [{ name: group, group, row, body: { ok: true, value: body } }];
  return Array.from({ length: count }, (_, at) => {
    const name = `${group} ${at + 1}`;
    return { name, group, row, body: attempt(() => bodyOf(rules, rulings, { ...creature, name })) };
  });
}

export function readRoster(roster: Range, field = 'roster'): Table<RosterKey> {
  return readEitherWay(field, roster, CONVERTED_HEADERS, 'name');
}

export function rosterPlace({ sideways }: Table<RosterKey>, row: number): Place {
  return { table: 'roster', row, ...(sideways && { sideways }) };
}

/** Every cell may be within its limit, and the whole still too much to parse or to hold. */
function limitText({ cells, header, end, columns }: Table<RosterKey>): void {
  const parsed = keysOf(ROSTER_HEADERS).flatMap((key) => (key === 'name' || key === 'leftOut' ? [] : columns[key]));
  let length = 0;
  for (const column of parsed.filter((at) => at >= 0)) {
    for (let at = header + 1; at < end; at++) {
      const cell = cells[at]?.[column];
      if (typeof cell === 'string' && cell.length <= LIMITS.cellText) length += cell.length;
    }
  }
  const expected = `at most ${LIMITS.rosterText}`;
  if (length > LIMITS.rosterText)
    refuse('The number of characters in the roster', length, expected, { code: 'too-large' });
}

/** A line for each creature, copies included. Of two with one name, the second is a problem. */
export function readRosterLines(table: Table<RosterKey>, rules: RuleSet, rulings: Rulings): RosterLine[] {
  limitText(table);
  const lines: RosterLine[] = [];
  const reader = new RosterCells();
  const rowsByName = new Map<string, number>();
  for (let at = table.header + 1; at < table.end; at++) {
    const record = readRecord(table, at);
    for (const line of record ? readLines(record, table.firstRow + at, reader, rules, rulings) : []) {
      const key = nameKey(line.name);
      const first = line.name === '' ? undefined : rowsByName.get(key);
      if (first === undefined) rowsByName.set(key, line.row);
      const twin = () =>
        refuse('Name', line.name, 'a name of its own, or one row with a Count', {
          cause: `as in ${table.sideways ? 'column' : 'row'} ${first}`,
          code: 'duplicate',
          column: 'name',
        });
      lines.push(first === undefined ? line : { ...line, body: attempt(twin) });
    }
    if (lines.length > LIMITS.creatures)
      refuse("The roster's length so far", lines.length, `at most ${LIMITS.creatures} creatures, counting each copy`);
  }
  return lines;
}

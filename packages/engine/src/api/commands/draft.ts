import { ROSTER_COLUMNS, type RosterKey } from '../../roster/columns.ts';
import type { Cell, Range } from '../../input/cell.ts';
import { toCell, type Column } from '../../input/column.ts';
import { refuse } from '../../input/refusal.ts';
import { transposed } from '../../input/sideways.ts';
import { keysOf, type Table } from '../../input/table.ts';
import { Ledger } from '../../ledger/ledger.ts';
import { LOG_COLUMNS, type LogKey } from '../../ledger/log-columns.ts';
import type { OpenLog } from '../../ledger/open-log.ts';
import type { RuleSetId } from '../../rules/rule-sets.ts';
import { checkKeys, type CampaignInput } from '../input.ts';

/**
 * `rows` take the place of `count` rows from index `at` of a sheet's cells. A cell that is `undefined` stays as it is,
 * and in a new row one that is `null` is in a column of the GM's own, which a formula may fill.
 */
export interface Splice {
  readonly table: 'roster' | 'log';
  readonly at: number;
  readonly count: number;
  readonly rows: Range;
}

/** One change to the roster and the log, to be made whole or not at all. */
export interface Edit<Rules extends RuleSetId = RuleSetId> {
  /** The campaign after it, in the form in which it was opened. */
  readonly campaign: CampaignInput<Rules>;
  /** The same change, for a sheet. In order: each `at` counts the rows as those before it leave them. */
  readonly splices: readonly Splice[];
  /** The names of the creatures that it adds. */
  readonly added: readonly string[];
  /** What else it does, which the GM should be asked about first. */
  readonly warnings: readonly string[];
}

type Name = Splice['table'];
type Tables = { roster: Table<RosterKey>; log: Table<LogKey> };
type Entry = Readonly<Partial<Record<string, Cell>>>;

const DECLARED: Record<Name, Readonly<Record<string, Column>>> = { roster: ROSTER_COLUMNS, log: LOG_COLUMNS };

/** An edit in the making, and the tables as it leaves them so far. */
export class Draft {
  /** The campaign before it, which it never changes. */
  readonly before: OpenLog;
  readonly warnings: string[] = [];
  readonly #splices: Splice[] = [];
  readonly #tables: Tables;

  constructor(before: OpenLog) {
    this.before = before;
    this.#tables = { roster: before.ledger.roster, log: before.table };
  }

  get roster(): Table<RosterKey> {
    return this.#tables.roster;
  }

  get log(): Table<LogKey> {
    return this.#tables.log;
  }

  splice(name: Name, at: number, count: number, rows: Range): void {
    if (count + rows.length === 0) return;
    const { cells } = this.#tables[name];
    const whole = rows.map((row, down) =>
      Array.from(row, (it, column) => (it === undefined ? cells[at + down]?.[column] : it)),
    );
    this.#hold(name, cells.slice(0, at).concat(whole, cells.slice(at + count)));
    this.#splices.push({ table: name, at, count, rows });
  }

  /** Changes some cells, by the index of their row, in one splice. */
  change(name: Name, changed: ReadonlyMap<number, readonly Cell[]>): void {
    const indexes = [...changed.keys()].sort((a, b) => a - b);
    const [first = 0, last = -1] = [indexes[0], indexes.at(-1)];
    const rows = Array.from({ length: last + 1 - first }, (_, down) => {
      const length = Math.max(this.#header(name).length, this.#tables[name].cells[first + down]?.length ?? 0);
      return Object.assign(Array<Cell>(length).fill(undefined), changed.get(first + down));
    });
    this.splice(name, first, rows.length, rows);
  }

  /** From the foot up, and a run at a time. */
  delete(name: Name, indexes: Iterable<number>): void {
    const going = new Set(indexes);
    for (const at of [...going].sort((a, b) => b - a)) {
      if (going.has(at - 1)) continue;
      let count = 1;
      while (going.has(at + count)) count++;
      this.#splices.push({ table: name, at, count, rows: [] });
    }
    this.#hold(
      name,
      this.#tables[name].cells.filter((_, at) => !going.has(at)),
    );
  }

  append(name: Name, entries: readonly object[]): void {
    this.splice(name, this.#tables[name].end, 0, this.rowsOf(name, entries));
  }

  rowsOf(name: Name, entries: readonly object[]): Cell[][] {
    const blank = this.#header(name).map((): Cell => null);
    for (const at of Object.values(this.#tables[name].columns)) if (at in blank) blank[at] = '';
    return entries.map((entry) => Object.assign([...blank], this.cellsOf(name, entry)));
  }

  /** The cells that an entry gives, each in its column, with gaps between. */
  cellsOf(name: Name, entry: object): Cell[] {
    const declared = DECLARED[name];
    checkKeys(`an entry of the ${name}`, entry, keysOf(declared));
    const columns: Readonly<Record<string, number>> = this.#tables[name].columns;
    const row: Cell[] = [];
    for (const [key, value] of Object.entries(entry as Entry)) {
      const [at, cell] = [columns[key]!, toCell(declared[key]!, value ?? '')];
      if (at in this.#header(name)) row[at] = cell;
      else if (cell !== '')
        refuse('header', '', `a ${declared[key]!.headers[0]} column in the ${name}`, { table: name, column: key });
    }
    return row;
  }

  /** The roster as it now is, before any row of the log. */
  ledger(): Ledger {
    const { rules, rulings } = this.before.ledger;
    return new Ledger(rules, rulings, this.roster);
  }

  replay(): Ledger {
    return this.ledger().replay(this.log);
  }

  finish(settings: Pick<CampaignInput, 'rules' | 'rulings'>, added: readonly string[]): Edit {
    const campaign = { ...settings, roster: this.#asOpened('roster'), log: this.#asOpened('log') } as CampaignInput;
    return { campaign, splices: this.#splices, added, warnings: this.warnings };
  }

  #hold(name: Name, cells: Range): void {
    const table = this.#tables[name];
    if (table.sideways)
      refuse('The roster', 'a creature in each column', 'one in each row, for it to be changed', { table: name });
    Object.assign(this.#tables, { [name]: { ...table, cells, end: table.end + cells.length - table.cells.length } });
  }

  #header(name: Name): readonly Cell[] {
    const { cells, header } = this.#tables[name];
    return cells[header] ?? [];
  }

  /** A list of entries was given a header of ours, which is its row 0. */
  #asOpened(name: Name): Range | Entry[] {
    const { cells, columns, firstRow, header } = this.#tables[name];
    if (this.#tables[name].sideways) return transposed(cells);
    const placed = Object.entries(columns).filter(([, at]) => at >= 0);
    if (firstRow === 0)
      return cells
        .slice(1)
        .map((row) => Object.fromEntries(placed.flatMap(([key, at]) => (row[at] ? [[key, row[at]]] : []))));
    // Rows that were appended may have filled a column that the log was opened without.
    const headers = [...this.#header(name)];
    for (const [key, at] of placed) if (cells.some((row) => row?.[at])) headers[at] ??= DECLARED[name][key]!.headers[0];
    return cells.with(header, headers);
  }
}

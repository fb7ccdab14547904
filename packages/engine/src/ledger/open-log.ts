import type { Cell } from '../input/cell.ts';
import { isBlankRow, keysOf, type Table } from '../input/table.ts';
import { healingIn } from './healing-column.ts';
import type { HistoryLine } from './history.ts';
import type { Ledger, LedgerState } from './ledger.ts';
import type { LogEntry, LogKey } from './log-columns.ts';
import { checkLogLength } from './log-table.ts';
import { lookAhead } from './look-ahead.ts';
import type { ReplayObserver } from './observer.ts';
import type { RosterLine } from './roster-lines.ts';
import { stableStatuses, type CreatureStatus } from './status.ts';
import { logRemarks } from './table-remarks.ts';

/** The ledger as it stood before the row with this index. */
interface Checkpoint {
  readonly at: number;
  readonly state: LedgerState;
}

/** A checkpoint copies every creature, so it is taken only after this many times as much work. */
const WORK_PER_COPY = 128;

/** Copies of creatures that are kept for taking back the latest additions at once. */
const RECENT_COPIES = 10_000;

interface GrowingTable extends Table<LogKey> {
  readonly cells: (readonly Cell[])[];
  end: number;
}

/** A copy that rows can be added to. The columns that the log lacks are put to the right of all it has. */
function growing(table: Table<LogKey>): GrowingTable {
  const cells = table.end > 0 ? table.cells.slice(0, table.end) : [[]];
  const columns = { ...table.columns };
  const lacking = keysOf(columns).filter((key) => columns[key] < 0);
  const width = lacking.length > 0 ? cells.reduce((most, row) => Math.max(most, row?.length ?? 0), 0) : 0;
  lacking.forEach((key, nth) => (columns[key] = width + nth));
  return { ...table, cells, columns, end: cells.length };
}

/**
 * A log and the ledger at its foot. Going back to any row restores the last checkpoint above it and applies the
 * few rows in between, so no operation costs more as the log grows, except a `join` that reaches back.
 */
export class OpenLog {
  readonly ledger: Ledger;
  /** A creature's status is the same object for as long as it is unchanged. */
  readonly statusOf: (line: RosterLine) => CreatureStatus;
  /** What some of the latest rows did, by their number. A line goes when its row does, or comes to mean something else. */
  readonly lines = new Map<number, HistoryLine>();
  readonly #table: GrowingTable;
  readonly #checkpoints: Checkpoint[];
  /** From before each of the latest additions, which are the ones taken back. Oldest first. */
  readonly #recent: Checkpoint[] = [];

  constructor(ledger: Ledger, table: Table<LogKey>, observer?: ReplayObserver) {
    this.ledger = ledger;
    this.statusOf = stableStatuses(ledger);
    this.#table = growing(table);
    ledger.tableRemarks.push(...logRemarks(table));
    const first = table.header + 1;
    this.#checkpoints = [{ at: first, state: ledger.save() }];
    lookAhead(ledger, this.#table, first);
    this.#advance(first, this.#table.end, observer);
  }

  /** Every row so far. A column that the log was opened without lies past the end of its header. */
  get table(): Table<LogKey> {
    return this.#table;
  }

  /** The number of the first row under the header. */
  get first(): number {
    return this.#table.firstRow + this.#table.header + 1;
  }

  /** The number that an added row would have. */
  get next(): number {
    return this.#table.firstRow + this.#table.end;
  }

  /** Adds the rows of another table. If it throws, {@link cut} puts everything back. */
  add({ cells, header, end, columns }: Table<LogKey>, observer?: ReplayObserver): void {
    const table = this.#table;
    const from = table.end;
    if (this.#recent.at(-1)?.at !== from) this.#recent.push({ at: from, state: this.ledger.save() });
    if ((this.#recent.length - 1) * (this.ledger.everyone.length + 1) > RECENT_COPIES) this.#recent.shift();
    for (const source of cells.slice(header + 1, end)) {
      const row: Cell[] = [];
      for (const key of keysOf(columns)) row[table.columns[key]] = source[columns[key]];
      table.end = table.cells.push(row);
    }
    checkLogLength(table);
    const changed = lookAhead(this.ledger, table, from) - table.firstRow;
    if (changed < from) this.#advance(this.#rewind(changed), from);
    this.#advance(from, table.end, observer);
  }

  /** Drops the rows from number `row` on. */
  cut(row: number): void {
    const table = this.#table;
    let end = row - table.firstRow;
    if (end >= table.end) return;
    while (end > table.header + 1 && isBlankRow(table.cells[end - 1])) end--;
    const changed = this.ledger.presence.forget(table.firstRow + end) - table.firstRow;
    table.end = table.cells.length = end;
    this.#advance(this.#rewind(Math.min(changed, end)), end);
  }

  /** Shows the rows numbered from `from` up to but not including `to` to an observer, and changes nothing. */
  revisit(from: number, to: number, observer: ReplayObserver): void {
    const { ledger } = this;
    const table = this.#table;
    const [start, end] = [from - table.firstRow, to - table.firstRow];
    const now = ledger.save();
    const checkpoint = this.#checkpointAbove(start);
    ledger.restore(checkpoint.state);
    try {
      for (let at = checkpoint.at; at < end; at++) ledger.apply(table, at, at < start ? undefined : observer);
    } finally {
      ledger.restore(now);
    }
  }

  /** The rows numbered from `from` up to but not including `to`. */
  entries(from: number, to: number): LogEntry[] {
    const table = this.#table;
    const { cells, columns, firstRow } = table;
    return cells.slice(from - firstRow, to - firstRow).map((row) => {
      const filled = keysOf(columns).map((key) => [key, row?.[columns[key]]] as const);
      const amount = healingIn(table, row ?? []);
      return {
        ...Object.fromEntries(filled.filter(([, cell]) => cell)),
        ...(amount && { event: 'heal', amount }),
      } as LogEntry;
    });
  }

  #checkpointAbove(at: number): Checkpoint {
    const spaced = this.#checkpoints.findLast((checkpoint) => checkpoint.at <= at)!;
    const recent = this.#recent.findLast((checkpoint) => checkpoint.at <= at);
    return recent && recent.at > spaced.at ? recent : spaced;
  }

  /** Puts the ledger back to some row no later than `at`, and returns that row's index. */
  #rewind(at: number): number {
    const checkpoint = this.#checkpointAbove(at);
    for (const kept of [this.#checkpoints, this.#recent]) kept.length = kept.findLastIndex((it) => it.at <= at) + 1;
    for (const row of this.lines.keys()) if (row >= this.#table.firstRow + at) this.lines.delete(row);
    this.ledger.restore(checkpoint.state);
    return checkpoint.at;
  }

  #advance(from: number, to: number, observer?: ReplayObserver): void {
    const { ledger } = this;
    const spacing = WORK_PER_COPY * (ledger.everyone.length + 1);
    let due = this.#checkpoints.at(-1)!.state.work + spacing;
    for (let at = from; at < to; at++) {
      if (ledger.work >= due) {
        this.#checkpoints.push({ at, state: ledger.save() });
        due = ledger.work + spacing;
      }
      ledger.apply(this.#table, at, observer);
    }
    ledger.time.settle();
  }
}

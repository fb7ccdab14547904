import { isBlank, isDash, type Cell } from '../input/cell.ts';
import { CellNotes } from '../input/cell-notes.ts';
import { placed, type Problem } from '../input/problem.ts';
import { located, Refusal, type InputError } from '../input/refusal.ts';
import { remembered } from '../input/remembered.ts';
import { ROSTER_COLUMNS, type RosterColumn, type RosterKey, type RosterValues } from './columns.ts';

export type RosterRecord = Partial<Record<RosterKey | 'computedVigor' | 'computedWounds', Cell>>;

interface Reading {
  readonly value: unknown;
  readonly remarks: readonly Problem[];
}

const COLUMNS: ReadonlyMap<string, RosterColumn> = new Map(Object.entries(ROSTER_COLUMNS));
const NOTHING: Reading = { value: undefined, remarks: [] };

/** A dash is as good as a blank, except for a score. */
function readCell(cell: Cell, key: string, column: RosterColumn): Reading {
  if (isBlank(cell) || (column.kind !== 'score' && key !== 'name' && isDash(cell))) return NOTHING;
  const notes = new CellNotes(column.headers[0]);
  return { value: column.read(cell, notes), remarks: notes.remarks };
}

/** Reads the cells of one roster. Creatures have many texts in common, and each of those is read once. */
export class RosterCells {
  readonly #readers = new Map<string, (text: string, key: string, column: RosterColumn) => Reading>();

  /** Gives each cell to its column's reader. */
  read(record: RosterRecord, unread: InputError[], remarks: Problem[]): RosterValues {
    const values: Record<string, unknown> = {};
    const cells: Record<string, Cell> = record;
    for (const key in cells) {
      const column = COLUMNS.get(key);
      if (!column) continue;
      const cell = cells[key];
      try {
        const reading = typeof cell === 'string' ? this.#readerOf(key)(cell, key, column) : readCell(cell, key, column);
        values[key] = reading.value;
        for (const remark of reading.remarks) remarks.push(placed(remark, { column: key }));
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        const error = located(thrown.error, { column: key });
        if (!column.unread) throw new Refusal(error);
        if (column.unread === 'problem') unread.push(error);
        else remarks.push({ ...error.problem, kind: 'reminder' });
      }
    }
    return values;
  }

  #readerOf(key: string) {
    let reader = this.#readers.get(key);
    if (!reader) this.#readers.set(key, (reader = remembered(readCell)));
    return reader;
  }
}

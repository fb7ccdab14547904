import { cached } from './cached.ts';
import { isBlank, type Cell, type Range } from './cell.ts';
import { firstUsedRow, foldRow, readTable, TITLE_ROWS, usedRows, type Headers, type Table } from './table.ts';
import { fold } from './words.ts';

/** Labels that run down a column end well before this row, and a long upright table is not read twice. */
const MOST_LABELS = 200;

/** What stands in the corner, over the labels and beside the names, where it is not blank. */
const CORNER = /^(?:|stat(?:istic)?s?|attributes?|fields?|pcs?|party|characters|heroes)$/;

export function transposed(cells: Range): Cell[][] {
  const width = cells.reduce((most, row) => Math.max(most, row?.length ?? 0), 0);
  return Array.from({ length: width }, (_, across) => cells.map((row) => row?.[across]));
}

const labelsOf = cached((headers: Headers<string>) => new Set(Object.values(headers).flat().map(fold)));

/** The row with the most different labels. */
function mostLabelled(rows: Range, known: ReadonlySet<string>): { at: number; count: number } {
  let best = { at: 0, count: 0 };
  for (const [at, row] of rows.entries()) {
    const count = new Set(foldRow(row).filter((label) => known.has(label))).size;
    if (count > best.count) best = { at, count };
  }
  return best;
}

/** Names along the top often have no label of their own. They are then the first of the fullest such rows above the labels. */
function labelNames(turned: Cell[][], at: number, spellings: readonly string[], known: ReadonlySet<string>): void {
  const labels = foldRow(turned[at]);
  if (spellings.some((it) => labels.includes(fold(it)))) return;
  const above = labels.slice(
    0,
    labels.findIndex((label) => known.has(label)),
  );
  const filled = above.map((label, down) =>
    CORNER.test(label) ? turned.slice(at + 1).filter((it) => !isBlank(it[down])).length : 0,
  );
  const most = filled.reduce((a, b) => Math.max(a, b), 0);
  if (most > 0) turned[at]![filled.indexOf(most)] = spellings[0];
}

/** As {@link readTable}, but the headers may instead run down a column, with a record in each further one. */
export function readEitherWay<Key extends string>(
  field: string,
  cells: Range,
  headers: Headers<Key>,
  required: NoInfer<Key>,
): Table<Key> {
  const known = labelsOf(headers);
  const first = firstUsedRow(cells);
  const top = cells.slice(first, first + MOST_LABELS);
  const down = mostLabelled(transposed(top.map((row) => row?.slice(0, TITLE_ROWS))), known);
  if (down.count <= Math.max(1, mostLabelled(top.slice(0, TITLE_ROWS), known).count))
    return readTable(field, cells, headers, required);
  const turned = transposed(cells.slice(0, usedRows(cells)));
  labelNames(turned, down.at, headers[required], known);
  return { ...readTable(field, turned, headers, required), sideways: true };
}

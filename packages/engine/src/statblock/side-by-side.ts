import { SIZE_AND_TYPE } from './labels.ts';

type Row = readonly string[];

/** Stands for a cell that cannot be read: an error, which Excel makes of a pasted line that starts with `+`, or one out of place. */
export const LOST_CELL = 'ERROR!';

/** Follows the last creature of a table of several. */
export const END_OF_TABLE = '\n\u0003';

const HIT_DICE = /^(?:hit dice|hd|hp|hit points):?$/i;
const OWN_HIT_POINTS = /^(?:hp|hit dice|hit points):? ?\d/i;
const TYPE_CELL = new RegExp(SIZE_AND_TYPE, 'i');
const ROW_LABEL = /^[A-Za-z][A-Za-z /.-]{1,24}:?$/;

/** Size and type, names, and at most a row or two besides. */
const HEADING_ROWS = 12;

const filled = (row: Row) => row.filter(Boolean);

/** The columns that hold a creature each, if this is the Hit Dice row of a table of several. */
function creatureColumns(row: Row): number[] {
  const label = row.findIndex(Boolean);
  if (row.length < 3 || !HIT_DICE.test(row[label] ?? '')) return [];
  const columns = row.flatMap((cell, at) => (at > label && /^\d.*d ?\d|^\d+ ?\(\d+ ?hd/i.test(cell) ? [at] : []));
  return columns.length > 1 ? columns : [];
}

/** A heading row has a cell for each creature, but its empty corner is often lost. */
function headingCells(row: Row, count: number): Row | undefined {
  const cells = filled(row);
  if (cells.length === count && !cells[0]?.endsWith(':')) return cells;
  if (cells.length !== count + 1) return undefined;
  const [label = '', ...values] = cells;
  if (/^(?:name|creature|monster):?$/i.test(label) || TYPE_CELL.test(values[0] ?? '')) return values;
  return values.map((value) =>
    label.endsWith(':') || /^(?:cr|xp|init|ac)$/i.test(label) ? `${label} ${value}` : value,
  );
}

/** Takes a table's heading off the end of `lines`, and gives the start of each creature's block. */
function takeHeading(lines: Row[], count: number): string[][] {
  const blocks = Array.from({ length: count }, (): string[] => []);
  for (let taken = 0; taken < HEADING_ROWS; taken++) {
    const cells = headingCells(lines.at(-1) ?? [], count);
    if (!cells) break;
    lines.pop();
    cells.forEach((cell, at) => blocks[at]?.unshift(cell));
  }
  return blocks;
}

/** A line break inside a cell splits its row in two. */
function mend(row: Row, next: Row): Row {
  return [...row.slice(0, -1), `${row.at(-1)} ${next[0]}`, ...next.slice(1)];
}

/** A row's label may share a cell with the first creature's value. */
function withLabelApart(row: Row, label: number, count: number): Row {
  const [, name, value] = /^([A-Za-z][A-Za-z /.-]{1,24}:) ?(.+)/.exec(row[label] ?? '') ?? [];
  return name && filled(row).length === count ? row.toSpliced(label, 1, name, value!) : row;
}

/** How many rows without a label may stand between two that have one. */
const MOST_BREAKS = 9;

/** A row's cell for each creature. Cells out of their columns are taken in order if there is one for each. */
function cellsOf(row: Row, label: number, columns: readonly number[]): Row {
  const values = filled(row.slice(label + 1));
  if (values.length === columns.length) return values;
  const inPlace = columns.map((column) => row[column] ?? '');
  return filled(inPlace).length === values.length ? inPlace : columns.map(() => LOST_CELL);
}

/** Blocks pasted beside each other, each with its own labels, are read down their columns. */
function downColumns(rows: readonly Row[]): string {
  const columns: string[][] = [];
  for (const row of rows) row.forEach((cell, at) => cell && (columns[at] ??= []).push(cell));
  return columns.flat().join('\n');
}

/** One cell to a line, with creatures that stood side by side put one after another. */
export function stack(rows: readonly Row[]): string {
  if (rows.some((row) => row.length > 1 && row.filter((cell) => OWN_HIT_POINTS.test(cell)).length > 1))
    return downColumns(rows);
  const lines: Row[] = [];
  for (let at = 0; at < rows.length;) {
    const columns = creatureColumns(rows[at] ?? []);
    if (columns.length === 0) {
      lines.push(rows[at++] ?? []);
      continue;
    }
    const label = rows[at]?.findIndex(Boolean) ?? 0;
    const last = columns.at(-1) ?? 0;
    const blocks = takeHeading(lines, columns.length);
    for (const first = at; at < rows.length; at++) {
      let row = withLabelApart(rows[at] ?? [], label, columns.length);
      const startsAnother =
        at > first &&
        (HIT_DICE.test(row[label] ?? '')
          ? row[label] === rows[first]?.[label]
          : !row[label]?.endsWith(':') && filled(rows[at + 1] ?? []).some((cell) => TYPE_CELL.exec(cell)?.index === 0));
      if (startsAnother || !ROW_LABEL.test(row[label] ?? '') || row.length < 2) break;
      const hasLabel = (it: Row) => it[label]?.endsWith(':') || (it.length > last && ROW_LABEL.test(it[label] ?? ''));
      const ahead = rows.slice(at + 1, at + 2 + MOST_BREAKS);
      const next = ahead.find(hasLabel) ?? [];
      // Rows without a label belong to this one if the table goes on after them, or if this one is short.
      const goesOn = filled(next).length > 2 && !HIT_DICE.test(next[label] ?? '');
      for (const rest of ahead) {
        if (hasLabel(rest) || (row.length > last && !goesOn)) break;
        row = mend(row, rest).map((cell) => cell.trim());
        at++;
      }
      for (const [creature, cell] of cellsOf(row, label, columns).entries())
        if (cell) blocks[creature]?.push(`${row[label]} ${cell}`);
    }
    for (const block of blocks) lines.push([block.join('\n') + END_OF_TABLE]);
  }
  return lines.flatMap(filled).join('\n');
}

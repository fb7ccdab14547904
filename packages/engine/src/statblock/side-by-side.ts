import { SIZE_AND_TYPE } from './labels.ts';

type Row = readonly string[];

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
      let row = rows[at] ?? [];
      const startsAnother =
        at > first &&
        (HIT_DICE.test(row[label] ?? '')
          ? row[label] === rows[first]?.[label]
          : !row[label]?.endsWith(':') && filled(rows[at + 1] ?? []).some((cell) => TYPE_CELL.exec(cell)?.index === 0));
      if (startsAnother || !ROW_LABEL.test(row[label] ?? '') || row.length < 2) break;
      for (
        let breaks = 0;
        breaks < 9 && row.length <= last && rows[at + 1] && !rows[at + 1]?.[0]?.endsWith(':');
        breaks++
      )
        row = mend(row, rows[++at] ?? []);
      for (const [creature, column] of columns.slice(0, row.length).entries())
        if (row[column]) blocks[creature]?.push(`${row[label]} ${row[column]}`);
    }
    for (const block of blocks) lines.push([block.join('\n')]);
  }
  return lines.flatMap(filled).join('\n');
}

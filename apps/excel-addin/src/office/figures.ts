import type { Range } from '@woundbook/engine';
import { campaignCall, columnLetters, Declined, TABLES } from '@woundbook/workbook';

/** Each formula replays the log for itself. */
const MOST_CELLS = 200;

/** How far to the left of a cell, and above it, its creature's name is looked for. */
const REACH = 60;

export interface FigureRequest {
  /** A field of `WOUNDS_GET`. */
  readonly field: string;
  /** Whose figure it is. Blank for the name that is in line with each cell. */
  readonly name: string;
  readonly roster: readonly string[];
  /** What the GM has agreed to write over. */
  readonly replacing?: string | undefined;
}

/** `taken` is the address of cells that have something in them, and so were left alone. */
export type FigureOutcome =
  { readonly taken: string } | { readonly written: string; readonly names: readonly string[] };

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;

/** The nearest name to the left of a cell, or else above it, by its place in `cells`. */
function nameInLine(cells: Range, row: number, column: number, roster: ReadonlySet<string>) {
  const isName = (cell: unknown) => typeof cell === 'string' && roster.has(cell.trim().toLowerCase());
  const left = cells[row]!.slice(0, column).findLastIndex(isName);
  if (left >= 0) return { down: row, across: left };
  const above = cells.slice(0, row).findLastIndex((it) => isName(it[column]));
  return above >= 0 ? { down: above, across: column } : undefined;
}

/** Puts a `WOUNDS_GET` in each selected cell. None of them spills, so they also work inside a table of the GM's. */
export async function writeFigures(
  context: Excel.RequestContext,
  prefix: string,
  request: FigureRequest,
): Promise<FigureOutcome> {
  const { workbook } = context;
  const selected = workbook.getSelectedRange().load(['address', 'rowIndex', 'columnIndex', 'rowCount', 'columnCount']);
  const sheet = selected.worksheet.load('name');
  const ours = [TABLES.roster, TABLES.log].map((name) => workbook.tables.getItem(name).worksheet.load('name'));
  await context.sync();
  const { address, rowIndex, columnIndex, rowCount, columnCount } = selected;
  if (ours.some(({ name }) => name === sheet.name))
    throw new Declined('The figures are worked out from this sheet. Select cells on one of your own.');
  if (rowCount * columnCount > MOST_CELLS) throw new Declined(`Select at most ${MOST_CELLS} cells.`);

  const [top, left] = [Math.max(0, rowIndex - REACH), Math.max(0, columnIndex - REACH)];
  const around = sheet.getCell(top, left).getBoundingRect(selected).load('values');
  selected.load('formulas');
  await context.sync();
  const roster = new Set(request.roster.map((name) => name.toLowerCase()));
  const names = new Set(request.name ? [request.name] : []);
  const whose = (row: number, column: number) => {
    if (request.name) return quoted(request.name);
    const found = nameInLine(around.values, row - top, column - left, roster);
    if (!found) return undefined;
    names.add(String(around.values[found.down]![found.across]));
    const [letters, number] = [columnLetters(left + found.across), top + found.down + 1];
    // Only the part that a fill or a sort must not move is fixed.
    return number === row + 1 ? `$${letters}${number}` : `${letters}$${number}`;
  };
  // A cell with no name in line, such as a gap between characters, is left as it is.
  const formulas = selected.formulas.map((cells, down) =>
    cells.map((_, across) => {
      const name = whose(rowIndex + down, columnIndex + across);
      return name ? `=${campaignCall(prefix, 'WOUNDS_GET', [name, quoted(request.field)])}` : null;
    }),
  );
  if (names.size === 0)
    throw new Declined(
      'No name from the roster is to the left of these cells or above them. Choose whose figure it is.',
    );
  const isTaken = formulas.some((row, down) => row.some((it, across) => it && selected.formulas[down]![across] !== ''));
  if (isTaken && request.replacing !== address) return { taken: address };
  selected.formulas = formulas;
  await context.sync();
  return { written: address, names: [...names] };
}

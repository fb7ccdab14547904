import { inUse, NAMES, readSnapshot, sameCells, snapshotOf, spillOf, type Book, type Shown } from '@woundbook/workbook';
import { namedRanges, writeAt } from './cells.ts';

/** The workbook setting that tells a pane which has been reloaded that the last one did not get to Snapshot. */
const SNAPSHOT_SETTING = 'WoundbookSnapshotState';

export function markSnapshot(context: Excel.RequestContext, state: 'behind' | 'written'): void {
  context.workbook.settings.add(SNAPSHOT_SETTING, state);
}

export async function isSnapshotBehind(context: Excel.RequestContext): Promise<boolean> {
  const setting = context.workbook.settings.getItemOrNullObject(SNAPSHOT_SETTING).load('value');
  await context.sync();
  return !setting.isNullObject && setting.value === 'behind';
}

/** Snapshot as it stands, with the cells of its sheet as far as a table of some size would reach. */
export async function loadSnapshot(context: Excel.RequestContext, height = 1, width = 1) {
  const [corner] = await namedRanges(context, [NAMES.snapshot], ['rowIndex', 'columnIndex']);
  if (!corner) return undefined;
  const first = corner.getOffsetRange(-corner.rowIndex, 0);
  const range = first
    .getBoundingRect(corner.getSurroundingRegion())
    .getBoundingRect(corner.getAbsoluteResizedRange(height, width))
    .load(['columnIndex', 'values']);
  await context.sync();
  const cells = range.values.map((row) => row.slice(corner.columnIndex - range.columnIndex));
  return { corner, first, cells, ...readSnapshot(cells, corner.rowIndex) };
}

/**
 * Brings the values-only copy of Status up to date, and pushes down whatever the GM keeps under it. One that is
 * current is left alone, so the file stays saved.
 */
export async function writeSnapshot(context: Excel.RequestContext, book: Book, shown?: Shown): Promise<void> {
  const status = spillOf('WOUNDS_TRACK', [book.roster, book.log, book.rules, book.rulings]);
  if (!status.ok) return;
  const { title, table } = snapshotOf(book, status.value, shown);
  const [header = []] = table;
  const found = await loadSnapshot(context, table.length, header.length);
  if (!found) return;
  const { corner, first, cells, titleAt, table: old } = found;
  if (sameCells(old, table) && (cells[titleAt]?.[0] ?? title) === title) return;

  const needed = cells.slice(corner.rowIndex + old.length, corner.rowIndex + table.length);
  if (needed.some((row) => inUse(row.slice(0, header.length))))
    corner.getOffsetRange(old.length, 0).getAbsoluteResizedRange(needed.length, header.length).insert('Down');
  // Under another rule set it may have had more columns.
  const blank = Array<string>(Math.max(header.length, old[0]?.length ?? 0)).fill('');
  const rows = [...table, ...old.slice(table.length).map(() => [])];
  writeAt(
    corner,
    rows.map((row) => Object.assign([...blank], row)),
  );
  if (titleAt >= 0) writeAt(first.getOffsetRange(titleAt, 0), [[title]]);
  await context.sync();
}

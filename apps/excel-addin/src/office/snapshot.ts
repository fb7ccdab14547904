import type { Cell } from '@woundbook/engine';
import { NAMES, sameCells, spillOf, type Book } from '@woundbook/workbook';
import { namedRanges, writeAt } from './cells.ts';

/** Brings the values-only copy of Status up to date. One that is current is left alone, so the file stays saved. */
export async function writeSnapshot(
  context: Excel.RequestContext,
  { roster, log, rules, rulings }: Book,
): Promise<void> {
  const table = spillOf('WOUNDS_TRACK', [roster, log, rules, rulings]);
  const [corner] = await namedRanges(context, [NAMES.snapshot], ['rowIndex', 'columnIndex']);
  if (!corner || !table.ok) return;
  const region = corner.getSurroundingRegion().load(['rowIndex', 'columnIndex', 'values']);
  await context.sync();

  const [header = []] = table.value;
  const left = corner.columnIndex - region.columnIndex;
  const old: Cell[][] = region.values
    .slice(corner.rowIndex - region.rowIndex)
    .map((row) => row.slice(left, left + header.length));
  const rows = [...table.value, ...old.slice(table.value.length).map(() => header.map(() => ''))];
  if (sameCells(old, rows)) return;
  writeAt(corner, rows);
  await context.sync();
}

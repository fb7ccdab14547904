import type { Range } from '@woundbook/engine';
import { Declined } from '@woundbook/workbook';

/** Far more than any party's sheet, and well within one reply. */
const MOST_CELLS = 50_000;

/** What the GM has selected, less any empty margins. One cell stands for the block that it is in. */
export async function readSelection(context: Excel.RequestContext): Promise<{ address: string; cells: Range }> {
  const selected = context.workbook.getSelectedRange().load(['rowCount', 'columnCount']);
  await context.sync();
  const block = selected.rowCount * selected.columnCount === 1 ? selected.getSurroundingRegion() : selected;
  const used = block.getUsedRangeOrNullObject(true).load(['address', 'rowCount', 'columnCount']);
  await context.sync();
  if (used.isNullObject) throw new Declined('The selected cells are empty.');
  if (used.rowCount * used.columnCount > MOST_CELLS)
    throw new Declined(`That is more than ${MOST_CELLS.toLocaleString('en')} cells. Select only the characters.`);
  used.load('values');
  await context.sync();
  return { address: used.address, cells: used.values };
}

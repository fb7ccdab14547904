import { campaignSheets, HEADER, NAMES, TABLES, type Book, type Part, type SheetPlan } from '@woundbook/workbook';
import { calls, formulaOf, loadAnchors, writeCall } from './anchors.ts';
import { applyStyle, drawSheets, pointName, setWidth } from './draw.ts';
import type { Entered } from './read.ts';

/** Whether the formula can be written here: nothing of the GM's is in the cell, or in the way of its spill. */
function isFree(cell: Excel.Range | undefined, id: string): cell is Excel.Range {
  return cell !== undefined && (formulaOf(cell) === '' || (calls(cell, id) && cell.values[0]?.[0] !== '#SPILL!'));
}

/** The first cell in line with the log's header that has nothing below it or to its right. */
async function spareColumn(context: Excel.RequestContext): Promise<Excel.Range> {
  const table = context.workbook.tables.getItem(TABLES.log);
  const header = table.getHeaderRowRange().load('rowIndex');
  const used = table.worksheet.getUsedRange(true).load(['columnIndex', 'columnCount']);
  await context.sync();
  const cell = table.worksheet.getCell(header.rowIndex, used.columnIndex + used.columnCount + 1);
  applyStyle(cell, HEADER);
  setWidth(cell, 130);
  await pointName(context, NAMES.history, cell);
  return cell;
}

/** The formulas of the bars beside Status, wherever their cells are empty and Status is where it was drawn. */
async function refillBars(
  context: Excel.RequestContext,
  status: Excel.Range,
  { spills: [table, ...bars] = [] }: SheetPlan,
) {
  if (!status.address.endsWith(`!${table?.cell}`)) return;
  const cells = bars.map(({ cell, formula }) => ({ formula, cell: status.worksheet.getRange(cell).load('formulas') }));
  await context.sync();
  for (const { cell, formula } of cells) if (formulaOf(cell) === '') cell.formulas = [[`=${formula}`]];
}

/**
 * Builds the `missing` parts from `book`, and writes the formulas afresh. A formula whose place the GM has taken
 * gets a new place. With every part missing, this makes a new campaign.
 */
export async function repair(
  context: Excel.RequestContext,
  book: Book,
  prefix: string,
  missing: readonly Entered[] = [],
): Promise<void> {
  const [status, history, snapshot] = await loadAnchors(context);
  const parts: readonly (Part | false)[] = [
    ...missing,
    !isFree(status, 'WOUNDS_TRACK') && 'status',
    !snapshot && 'snapshot',
  ];
  const plans = campaignSheets(book, prefix);
  const [first] = await drawSheets(
    context,
    Object.entries(plans).flatMap(([part, plan]) => (parts.includes(part as Part) ? [plan] : [])),
  );
  if (isFree(status, 'WOUNDS_TRACK')) {
    writeCall(status, prefix, 'WOUNDS_TRACK');
    await refillBars(context, status, plans.status);
  }
  if (!missing.includes('log'))
    writeCall(isFree(history, 'WOUNDS_HISTORY') ? history : await spareColumn(context), prefix, 'WOUNDS_HISTORY');
  await context.sync();
  first?.activate();
  await context.sync().catch(() => {});
}

import type { RuleSetId } from '@woundbook/engine';
import {
  campaignCall,
  campaignSheets,
  HEADER,
  NAMES,
  newBook,
  TABLES,
  type Contents,
  type Part,
} from '@woundbook/workbook';
import { namedRanges } from './cells.ts';
import { applyStyle, drawSheets, pointName, setWidth } from './draw.ts';
import type { Store } from './read.ts';

const ANCHORS = [NAMES.status, NAMES.history, NAMES.snapshot];
const ERRORS: readonly unknown[] = ['#NAME?', '#REF!', '#SPILL!'];

function formulaOf(cell: Excel.Range): string {
  return String(cell.formulas[0]?.[0] ?? '');
}

function calls(cell: Excel.Range, id: string): boolean {
  return new RegExp(`^=@?[\\w.]*${id}\\(`, 'i').test(formulaOf(cell));
}

/** Whether the formula can be written here: nothing of the GM's is in the cell, or in the way of its spill. */
function isFree(cell: Excel.Range | undefined, id: string): cell is Excel.Range {
  return cell !== undefined && (formulaOf(cell) === '' || (calls(cell, id) && cell.values[0]?.[0] !== '#SPILL!'));
}

export async function needsRepair(context: Excel.RequestContext): Promise<boolean> {
  const [status, history, snapshot] = await namedRanges(context, ANCHORS, ['formulas', 'values']);
  const works = (cell: Excel.Range | undefined, id: string) =>
    cell && calls(cell, id) && !ERRORS.includes(cell.values[0]?.[0]);
  return !(works(status, 'WOUNDS_TRACK') && works(history, 'WOUNDS_HISTORY') && snapshot);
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

/**
 * Builds the `missing` parts, and writes the formulas afresh. A formula whose place the GM has taken
 * gets a new place. With every part missing, this makes a new campaign.
 */
export async function repair(
  context: Excel.RequestContext,
  rules: RuleSetId,
  prefix: string,
  missing: readonly Store[] = [],
  contents?: Contents,
): Promise<void> {
  const [status, history, snapshot] = await namedRanges(context, ANCHORS, ['formulas', 'values']);
  const parts: readonly (Part | false)[] = [
    ...missing,
    !isFree(status, 'WOUNDS_TRACK') && 'status',
    !snapshot && 'snapshot',
  ];
  const plans = Object.entries(campaignSheets(newBook(rules, contents), prefix));
  await drawSheets(
    context,
    plans.flatMap(([part, plan]) => (parts.includes(part as Part) ? [plan] : [])),
  );

  const rewrite = (cell: Excel.Range, id: string) => (cell.formulas = [[`=${campaignCall(prefix, id)}`]]);
  if (isFree(status, 'WOUNDS_TRACK')) rewrite(status, 'WOUNDS_TRACK');
  if (!missing.includes('log'))
    rewrite(isFree(history, 'WOUNDS_HISTORY') ? history : await spareColumn(context), 'WOUNDS_HISTORY');
  await context.sync();
}

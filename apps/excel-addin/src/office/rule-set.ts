import type { RuleSetId } from '@woundbook/engine';
import { bookMatches, Conflict } from '@woundbook/tracker/store';
import { campaignSheets, columnLetters, inUse, logLists, NAMES, RULE_SETS, TABLES } from '@woundbook/workbook';
import type { Book, SheetPlan } from '@woundbook/workbook';
import { loadAnchors } from './anchors.ts';
import { writeAt } from './cells.ts';
import { drawLooks, drawRules } from './draw.ts';
import { readCampaign } from './read.ts';
import { loadSnapshot } from './snapshot.ts';

function redraw(sheet: Excel.Worksheet, was: SheetPlan, plan: SheetPlan): void {
  sheet.getRange(`A1:${columnLetters(was.columns.length - 1)}${was.depth}`).clear('Formats');
  drawLooks(sheet, plan);
  drawRules(sheet, plan);
}

/** Writes the Rule set cell, and lays out Status and Snapshot for its columns, where they are as they were drawn. */
export async function writeRules(context: Excel.RequestContext, before: Book, rules: RuleSetId): Promise<void> {
  if (!bookMatches((await readCampaign(context)).book, before)) throw new Conflict();
  const book = { ...before, rules };
  const [was, plans] = [campaignSheets(before, ''), campaignSheets(book, '')];
  const width = plans.snapshot.columns.length;
  const { cells = [], table = [] } = (await loadSnapshot(context, 1, width)) ?? {};
  if (table[0]?.length && cells.some((row) => inUse(row.slice(table[0]!.length, width))))
    throw new Conflict('Snapshot needs more columns under these rules. Move what is beside it, then retry.');

  const named = context.workbook.names.getItem(NAMES.rules).getRange().getAbsoluteResizedRange(1, 2).load('values');
  const log = context.workbook.tables.getItem(TABLES.log);
  const header = log.getHeaderRowRange().load(['rowIndex', 'columnIndex']);
  const [status, , snapshot] = await loadAnchors(context);
  writeAt(named, [named.values[0]?.[1] === RULE_SETS[before.rules].name ? [rules, RULE_SETS[rules].name] : [rules]]);
  drawRules(log.worksheet, { lists: logLists(book, header.columnIndex, header.rowIndex + 1) });
  const [spill, ...bars] = plans.status.spills ?? [];
  if (status?.address.endsWith(`!${spill?.cell}`)) {
    redraw(status.worksheet, was.status, plans.status);
    for (const { cell, formula } of bars) status.worksheet.getRange(cell).formulas = [[`=${formula}`]];
  }
  if (snapshot?.address.endsWith(`!${plans.snapshot.names?.[0]?.[1]}`))
    redraw(snapshot.worksheet, was.snapshot, plans.snapshot);
  await context.sync();
}

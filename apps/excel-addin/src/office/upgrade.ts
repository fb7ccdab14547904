import { spliced } from '@woundbook/tracker/store';
import { FORMAT, logLists, NAMES, statusSheet, TABLES, TURNS_SETTING, type Book } from '@woundbook/workbook';
import { namedRanges, writeAt } from './cells.ts';
import { addColumns, drawRules } from './draw.ts';
import { readCampaign } from './read.ts';
import { writeSplices } from './edit.ts';

/** The new events in the log's drop-downs, and grey for those who are away. The campaign is whole without them. */
async function upgradeLooks(context: Excel.RequestContext, book: Book): Promise<void> {
  const log = context.workbook.tables.getItem(TABLES.log);
  const header = log.getHeaderRowRange().load(['rowIndex', 'columnIndex']);
  const [status] = await namedRanges(context, [NAMES.status], ['address']);
  drawRules(log.worksheet, { lists: logLists(book, header.columnIndex, header.rowIndex + 1) });
  const { spills = [], highlights } = statusSheet(book, '');
  // These go over the old ones, which would take an effect named `deadly aim` for `dead`.
  if (status?.address.endsWith(`!${spills[0]?.cell}`)) drawRules(status.worksheet, { highlights });
  await context.sync();
}

/** Brings the workbook to the current format, by steps that each leave a whole campaign and are never taken twice. */
export async function upgradeWorkbook(context: Excel.RequestContext): Promise<void> {
  let { book, upgrade } = await readCampaign(context);
  if (!upgrade) return;
  const { tables, names, settings } = context.workbook;
  const roster = tables.getItem(TABLES.roster);
  for (const { at, header } of upgrade.renames) writeAt(roster.getHeaderRowRange().getOffsetRange(0, at), [[header]]);
  await context.sync();
  ({ book } = await readCampaign(context));
  for (const { table, at, rows } of upgrade.insertions) {
    const splices = [{ table, at, count: 0, rows }];
    await writeSplices(context, book, splices);
    book = spliced(book, splices);
  }
  writeAt(names.getItem(NAMES.format).getRange(), [[FORMAT]]);
  addColumns(context, upgrade.columns);
  settings.add(TURNS_SETTING, 'null');
  await context.sync();
  await upgradeLooks(context, book).catch(() => {});
}

import { spliced } from '@woundbook/tracker/store';
import {
  FORMAT,
  logLists,
  NAMES,
  planUpgrade,
  snapshotSheet,
  statusSheet,
  TABLES,
  TURNS_SETTING,
  withRenames,
  type Book,
} from '@woundbook/workbook';
import { namedRanges, writeAt } from './cells.ts';
import { addColumns, drawRules, drawSheets } from './draw.ts';
import { Outdated, readCampaign } from './read.ts';
import { editRulings } from './rulings.ts';
import { loadSnapshot, writeSnapshot } from './snapshot.ts';
import { editTables, prepareEdit } from './tables.ts';

/** The new events in the log's drop-downs, and grey for those who are away. The campaign is whole without them. */
async function upgradeLooks(context: Excel.RequestContext, book: Book, format: number): Promise<void> {
  const log = context.workbook.tables.getItem(TABLES.log);
  const header = log.getHeaderRowRange().load(['rowIndex', 'columnIndex']);
  const [status] = await namedRanges(context, [NAMES.status], ['address']);
  drawRules(log.worksheet, { lists: logLists(book, header.columnIndex, header.rowIndex + 1) });
  const { spills = [], highlights } = statusSheet(book, '');
  // These go over the old ones, which would take an effect named `deadly aim` for `dead`.
  if (format === 1 && status?.address.endsWith(`!${spills[0]?.cell}`)) drawRules(status.worksheet, { highlights });
  await context.sync();
}

/** Gives the header as it leaves it. */
async function renameColumns(context: Excel.RequestContext, name: keyof typeof TABLES, format: number) {
  const table = context.workbook.tables.getItemOrNullObject(TABLES[name]);
  await context.sync();
  if (table.isNullObject) return [];
  const header = table.getHeaderRowRange().load('values');
  await context.sync();
  const [renamed = []] = withRenames(name === 'log' ? name : 'roster', header.values, format);
  renamed.forEach((cell, at) => cell !== header.values[0]?.[at] && writeAt(header.getColumn(at), [[cell]]));
  await context.sync();
  return renamed;
}

/** Brings the workbook to the current format, by steps that each leave a whole campaign and are never taken twice. */
export async function upgradeWorkbook(context: Excel.RequestContext): Promise<void> {
  const found: unknown = await readCampaign(context).catch((thrown: unknown) => thrown);
  if (!(found instanceof Error)) return;
  if (!(found instanceof Outdated)) throw found;
  const { names, settings } = context.workbook;
  const { format } = found;
  const turns = settings.getItemOrNullObject(TURNS_SETTING).load('value');
  const snapshot = await loadSnapshot(context);
  const beside = { turns: turns.isNullObject ? undefined : String(turns.value), snapshot: snapshot?.table };
  const { book: upgraded, shown, insertions, columns } = await planUpgrade(found.book, format, beside);

  await renameColumns(context, 'library', format);
  await renameColumns(context, 'roster', format);
  let book: Book = { ...found.book, log: found.book.log.with(0, await renameColumns(context, 'log', format)) };
  for (const insertion of insertions) {
    const splices = [{ ...insertion, count: 0 }];
    if (insertion.table === 'rulings') await editRulings(context, book, splices);
    else await editTables(context, [prepareEdit(context, TABLES.log, book.log, splices)]);
    book = spliced(book, splices);
  }
  if (snapshot) await writeSnapshot(context, upgraded, shown);
  else await drawSheets(context, [snapshotSheet(upgraded, shown)]);
  writeAt(names.getItem(NAMES.format).getRange(), [[FORMAT]]);
  addColumns(context, columns);
  await context.sync();
  await upgradeLooks(context, upgraded, format).catch(() => {});
}

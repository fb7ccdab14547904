import { bookMatches, Conflict, editOf, endOf, tableMatches, type Closing } from '@woundbook/tracker/store';
import { Declined, nightSheet, nightsAmong, readNight, TABLES, type Night } from '@woundbook/workbook';
import { readInParts, whyFailed, writeAt } from './cells.ts';
import { discard, drawSheets } from './draw.ts';
import { NOTE_SETTING, readCampaign } from './read.ts';
import { deleteRows, editTable } from './tables.ts';

const ROWS_A_REPLY = 2000;

export async function findNights(context: Excel.RequestContext): Promise<{ title: string; sheet: Excel.Worksheet }[]> {
  const worksheets = context.workbook.worksheets.load('items/name');
  await context.sync();
  const corners = worksheets.items.map((sheet) => ({ sheet, corner: sheet.getCell(0, 0).load('values') }));
  await context.sync();
  const titled = corners.map(({ sheet, corner }) => ({ sheet, title: String(corner.values[0]?.[0]) }));
  return nightsAmong(titled, ({ title }) => title);
}

export async function loadNight(context: Excel.RequestContext, title: string): Promise<Night> {
  const night = (await findNights(context)).find((it) => it.title === title);
  if (!night) throw new Declined(`There is no closed night named ${title}.`);
  const used = night.sheet.getUsedRange(true).load('rowCount');
  await context.sync();
  return readNight(await readInParts(context, used, ROWS_A_REPLY));
}

/** The log is replaced only once its archive is whole, and the archive is taken back only if the log still stands. */
export async function closeNight(
  context: Excel.RequestContext,
  { expected, night, log, leaving }: Closing,
): Promise<void> {
  const { book } = await readCampaign(context);
  if (!bookMatches(book, expected)) throw new Conflict();
  const plan = nightSheet(night);
  // A sheet is a closed night once it has its title.
  const archive = await drawSheets(context, [{ ...plan, rows: plan.rows.with(0, []) }]);
  try {
    for (const sheet of archive) writeAt(sheet.getCell(0, 0), [[night.title]]);
    await editTable(context, TABLES.log, editOf(book, 'log', 1, endOf(book.log) - 1, log), true);
  } catch (thrown) {
    const now = (await readCampaign(context)).book.log;
    if (thrown instanceof Conflict || tableMatches(now, book.log)) {
      await discard(context, archive);
      throw thrown;
    }
  }
  try {
    const { roster } = (await readCampaign(context)).book;
    if (!tableMatches(roster, book.roster)) throw new Conflict();
    deleteRows(context.workbook.tables.getItem(TABLES.roster), leaving);
    context.workbook.settings.add(NOTE_SETTING, '');
    await context.sync();
  } catch (thrown) {
    if (leaving.length === 0) return;
    throw new Declined(
      `The log is archived, but those left behind are still on the roster: remove them there. ${whyFailed(thrown)}`,
    );
  }
}

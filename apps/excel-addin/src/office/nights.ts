import { Declined, nightSheet, nightsAmong, readNight, type Night } from '@woundbook/workbook';
import { readInParts, writeAt } from './cells.ts';
import { discard, drawSheets } from './draw.ts';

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

/** A sheet is a closed night once it has its title, so that is written last. */
export async function addNight(context: Excel.RequestContext, night: Night): Promise<void> {
  const plan = nightSheet(night);
  const sheets = await drawSheets(context, [{ ...plan, rows: plan.rows.with(0, []) }]);
  for (const sheet of sheets) writeAt(sheet.getCell(0, 0), [[night.title]]);
  await context.sync().catch(async (thrown: unknown) => {
    await discard(context, sheets);
    throw thrown;
  });
}

export async function removeNight(context: Excel.RequestContext, title: string): Promise<void> {
  (await findNights(context)).findLast((it) => it.title === title)?.sheet.delete();
  await context.sync();
}

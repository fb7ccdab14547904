import { spliced, splicesBetween, TABLE_NAMES, tableMatches, type Edit } from '@woundbook/tracker/store';
import { inUse, rowPrints } from '@woundbook/workbook';
import { writeNote, writeSplices } from './edit.ts';
import { removeNight } from './nights.ts';
import { readCampaign } from './read.ts';

/**
 * Excel stops a batch at its first error and keeps what it had done, and a reply may be lost. This finishes a failed
 * edit whose rows are all in, and takes back any other. Gives whether it is made.
 */
export async function settle(context: Excel.RequestContext, { expected, splices, ...edit }: Edit): Promise<boolean> {
  const { book } = await readCampaign(context);
  if (edit.rules && edit.rules !== book.rules) return false;
  const after = spliced(expected, splices);
  const changed = TABLE_NAMES.filter((table) => !tableMatches(after[table], expected[table]));
  if (changed.every((table) => tableMatches(book[table].filter(inUse), after[table].filter(inUse)))) {
    if (edit.reopens) await removeNight(context, edit.reopens);
    // The edit stands even if this fails.
    await writeNote(context, edit.note).catch(() => {});
    return true;
  }
  // A row that is from neither side of the edit is someone's since, and so no table is put back over it.
  const isOurs = changed.every((table) => {
    const known = new Set([expected, after].flatMap((it) => rowPrints(table, it[table])));
    return rowPrints(table, book[table]).every((row) => known.has(row));
  });
  const back = changed.flatMap((table) => splicesBetween(table, book[table], expected[table]));
  if (isOurs && back.length > 0) await writeSplices(context, book, back);
  const logStands = isOurs || tableMatches(book.log.slice(0, expected.log.length), expected.log);
  if (edit.closes && logStands) await removeNight(context, edit.closes.title);
  return false;
}

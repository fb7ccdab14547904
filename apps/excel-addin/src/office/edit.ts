import { rosterColumns, type Range } from '@woundbook/engine';
import { bookMatches, Conflict, tableMatches, type Splice } from '@woundbook/tracker/store';
import { TABLES, type Book } from '@woundbook/workbook';
import { NOTE_SETTING, readCampaign } from './read.ts';
import { markSnapshot } from './snapshot.ts';
import { editTables, prepareEdit } from './tables.ts';

/** Queues a read, and gives a check for after the next sync: that nobody has been added, renamed or removed. */
function sameNames(context: Excel.RequestContext, roster: Range): () => boolean {
  const columns = rosterColumns(roster[0] ?? []);
  const at = columns.ok ? columns.value.name : 0;
  const names = context.workbook.tables.getItem(TABLES.roster).getDataBodyRange().getColumn(at).load('values');
  const expected = roster.map((row, down) => (down > 0 ? [row[at]] : []));
  return () => tableMatches([[], ...names.values], expected);
}

/**
 * Checks the campaign, and then makes the splices in one batch. Reading a long log for each entry would be slow, so a
 * change to the log alone checks it from there down, and the roster's names.
 */
export async function writeSplices(context: Excel.RequestContext, expected: Book, splices: readonly Splice[]) {
  const [roster = [], log = [], rulings = []] = ['roster', 'log', 'rulings'].map((name) =>
    splices.filter(({ table }) => table === name),
  );
  if (log.length < splices.length && !bookMatches((await readCampaign(context)).book, expected)) throw new Conflict();
  const logEdit = prepareEdit(context, TABLES.log, expected.log, log);
  if (roster.length > 0)
    await editTables(context, [logEdit, prepareEdit(context, TABLES.roster, expected.roster, roster)]);
  else await editTables(context, [logEdit], sameNames(context, expected.roster));
  if (rulings.length > 0) await (await import('./rulings.ts')).editRulings(context, expected, rulings);
}

/** For once an edit's rows are in, which is also when Snapshot falls behind. */
export async function writeNote(context: Excel.RequestContext, note: string): Promise<void> {
  context.workbook.settings.add(NOTE_SETTING, note);
  markSnapshot(context, 'behind');
  await context.sync();
}

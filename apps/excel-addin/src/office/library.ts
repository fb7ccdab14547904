import { rosterColumns } from '@woundbook/engine';
import {
  headerOf,
  inUse,
  valueOf,
  libraryRows,
  librarySheet,
  monstersIn,
  monstersNewTo,
  TABLES,
  type Monster,
} from '@woundbook/workbook';
import { inRequests, readInParts } from './cells.ts';
import { drawSheets } from './draw.ts';
import { deleteRows, editTables, prepareEdit } from './tables.ts';

/** Each has a stat block, which may fill its cell. */
const MONSTERS_A_REPLY = 100;

async function findLibrary(context: Excel.RequestContext): Promise<Excel.Table | undefined> {
  const table = context.workbook.tables.getItemOrNullObject(TABLES.library);
  await context.sync();
  return table.isNullObject ? undefined : table;
}

/** The monster in each of the library's rows, or `undefined` for an empty row. */
export async function loadLibrary(context: Excel.RequestContext): Promise<(Monster | undefined)[]> {
  const table = await findLibrary(context);
  if (!table) return [];
  const [header, body] = [table.getHeaderRowRange().load('values'), table.getDataBodyRange().load('rowCount')];
  await context.sync();
  return monstersIn([...header.values, ...(await readInParts(context, body, MONSTERS_A_REPLY))]);
}

/** The table may be from an older format, or the GM may have deleted some. */
async function addLackingColumns(context: Excel.RequestContext, table: Excel.Table, monsters: readonly Monster[]) {
  const header = table.getHeaderRowRange().load('values');
  await context.sync();
  const places = valueOf(rosterColumns(header.values[0] ?? []));
  for (const key of Object.keys(places) as (keyof typeof places)[])
    if (places[key] < 0 && monsters.some(({ entry }) => inUse([entry[key]])))
      table.columns.add(-1, undefined, headerOf(key));
}

export async function addMonsters(context: Excel.RequestContext, offered: readonly Monster[]): Promise<number> {
  const monsters = monstersNewTo(
    (await loadLibrary(context)).filter((it) => it !== undefined),
    offered,
  );
  if (monsters.length === 0) return 0;
  if (!(await findLibrary(context))) await drawSheets(context, [librarySheet([])]);
  const table = context.workbook.tables.getItem(TABLES.library);
  await addLackingColumns(context, table, monsters);
  const top = table.getHeaderRowRange().load(['values', 'rowIndex']);
  const used = table.getDataBodyRange().getUsedRangeOrNullObject(true).load(['rowIndex', 'rowCount']);
  await context.sync();
  const [header = []] = top.values;
  let at = used.isNullObject ? 1 : used.rowIndex + used.rowCount - top.rowIndex;
  for (const rows of inRequests(libraryRows(header, monsters))) {
    // Only its length matters, so that nothing is written over.
    const expected = [header, ...Array.from({ length: at - 1 }, () => header.map(() => null))];
    await editTables(context, [prepareEdit(context, TABLES.library, expected, [{ at, count: 0, rows }])]);
    at += rows.length;
  }
  return monsters.length;
}

export async function removeMonsters(context: Excel.RequestContext, ids: readonly string[]): Promise<void> {
  const going = new Set(ids);
  const rows = (await loadLibrary(context)).flatMap((monster, at) => (monster && going.has(monster.id) ? at + 1 : []));
  if (rows.length === 0) return;
  deleteRows(context.workbook.tables.getItem(TABLES.library), rows);
  await context.sync();
}

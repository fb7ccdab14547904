import { carryForward, rosterColumns, track, type Cell, type LogEntry, type Range } from '@woundbook/engine';
import { Declined, HEADER, logRows, sameCells, spillOf, TABLES, TITLE, valueOf, type Book } from '@woundbook/workbook';
import { literally, writeAt } from './cells.ts';
import { addSheet, applyStyle, setWidth } from './draw.ts';
import { readBook } from './read.ts';
import { insertRows, tableRows } from './rows.ts';

/** Keeps each request well under the 5 MB that Excel on the web accepts. */
const ROWS_A_REQUEST = 2000;

const inUse = (row: readonly Cell[]) => row.some((cell) => cell !== '');
const textOf = (cell: Cell) => (typeof cell === 'object' ? '' : String(cell).trim());

/** Copies the night to a new sheet as plain values, which no later change to the roster or rulings can touch. */
async function archive(context: Excel.RequestContext, { roster, log, rules, rulings }: Book): Promise<string> {
  const history = valueOf(spillOf('WOUNDS_HISTORY', [roster, log, rules, rulings]));
  const blocks: Range[] = [
    log.map((row, at) => [...row, history[at]?.[0] ?? '']).filter(inUse),
    valueOf(spillOf('WOUNDS_TRACK', [roster, log, rules, rulings])),
    roster.filter(inUse),
    rulings,
  ];
  const { sheet, title } = await addSheet(context, (attempt) => `Night ${attempt}`);
  writeAt(sheet.getCell(0, 0), [
    [`${title}, closed ${new Date().toLocaleDateString(undefined, { dateStyle: 'long' })}`],
  ]);
  applyStyle(sheet.getCell(0, 0), TITLE);
  setWidth(sheet.getCell(0, 0).getAbsoluteResizedRange(1, log[0]?.length ?? 1), 18);
  let top = 2;
  for (const block of blocks) {
    applyStyle(sheet.getCell(top, 0).getAbsoluteResizedRange(1, block[0]?.length ?? 1), HEADER);
    for (let at = 0; at < block.length; at += ROWS_A_REQUEST) {
      writeAt(sheet.getCell(top + at, 0), block.slice(at, at + ROWS_A_REQUEST));
      await context.sync();
    }
    top += block.length + 1;
  }
  return title;
}

/**
 * The log's rows go from old to new in a single write, so a failure on either side of it leaves a whole log.
 * `expected` is checked first: rows typed while the archive was being written would otherwise be lost.
 */
async function replaceLog(
  context: Excel.RequestContext,
  entries: readonly LogEntry[],
  expected?: Range,
): Promise<void> {
  const table = context.workbook.tables.getItem(TABLES.log);
  const header = table.getHeaderRowRange().load('values');
  const body = table.getDataBodyRange().load(['values', 'formulas']);
  await context.sync();
  if (expected && !sameCells([...header.values, ...body.values], expected))
    throw new Declined('The log changed while it was being archived, so it was left as it is. Close the night again.');

  const names: Cell[] = header.values[0] ?? [];
  const kept = entries.length + 1;
  const height = Math.max(kept, body.values.length);
  const filled = logRows(names, [...entries, ...Array.from({ length: height - entries.length }, () => ({}))]);
  const isFormula = (down: number, across: number) => body.formulas[down]?.[across] !== body.values[down]?.[across];
  const rows = filled.map((row, down) => row.map((cell, across) => cell ?? (isFormula(down, across) ? null : '')));
  if (height > body.values.length)
    insertRows(
      table,
      -1,
      logRows(
        names,
        rows.slice(body.values.length).map(() => ({})),
      ),
    );
  table.getDataBodyRange().values = literally(rows);
  if (height > kept) tableRows(table, kept, height - kept).delete('Up');
  await context.sync();
}

function poolsOf(book: Book, log: Book['log'] | readonly LogEntry[]): string {
  const { creatures } = valueOf(track({ ...book, log }));
  return JSON.stringify(creatures.map((creature) => ({ ...creature, reminders: [] })));
}

/** Archives the log, starts a new one that carries everyone's state, and drops the `leaving` sides from the roster. */
export async function closeNight(context: Excel.RequestContext, leaving: readonly string[]): Promise<string> {
  const book = await readBook(context);
  const carried = valueOf(carryForward(book));
  if (poolsOf(book, carried) !== poolsOf(book, book.log))
    throw new Declined('Not everyone could be carried forward. Give each creature a name that no side has.');

  const title = await archive(context, book);
  await replaceLog(context, carried, book.log);
  if (leaving.length === 0) return title;

  const { roster } = await readBook(context);
  const { side } = valueOf(rosterColumns(roster[0] ?? []));
  const table = context.workbook.tables.getItem(TABLES.roster);
  for (let at = roster.length - 1; at > 0; at--)
    if (leaving.includes(textOf(roster[at]?.[side]))) tableRows(table, at - 1, 1).delete('Up');
  await context.sync();
  const staying = new Set(valueOf(track({ ...(await readBook(context)), log: [] })).creatures.map(({ name }) => name));
  await replaceLog(
    context,
    carried.filter(({ target = '' }) => staying.has(target)),
  );
  return title;
}

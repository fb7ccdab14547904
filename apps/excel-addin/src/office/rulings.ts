import { spliced, type Splice } from '@woundbook/tracker/store';
import { columnLetters, explainRuling, NAMES, trimmed, type Book } from '@woundbook/workbook';
import { writeAt } from './cells.ts';
import { drawRules } from './draw.ts';
import { keepingFormulas } from './tables.ts';

/** The rulings are a named range and no table, so a new row has to have room made for it, and be taken in. */
export async function editRulings(
  context: Excel.RequestContext,
  book: Book,
  splices: readonly Splice[],
): Promise<void> {
  const name = context.workbook.names.getItem(NAMES.rulings);
  const range = name.getRange().load(['values', 'formulas', 'rowIndex', 'columnIndex']);
  await context.sync();
  const { values, formulas } = range;
  const rows = trimmed(spliced(book, splices).rulings);
  const explained = rows.map(explainRuling);
  const more = rows.length - values.length;
  if (more > 0) {
    const width = explained[0]?.cells.length ?? 1;
    range.getRowsBelow(more).getAbsoluteResizedRange(more, width).insert('Down');
    const grown = range.getResizedRange(more, 0).load('address');
    await context.sync();
    // An address comes without its dollars, and a name needs them to stay put.
    name.formula = `=${grown.address.replace(/([A-Z]+)(\d+)(?=(?::[A-Z]+\d+)?$)/g, '$$$1$$$2')}`;
  }
  const blanks = values.slice(rows.length).map((row) => row.map(() => ''));
  writeAt(range, keepingFormulas([...rows, ...blanks], values, formulas));
  explained.forEach(({ cells, known }, at) => {
    if (!known || rows[at]?.[0] === values[at]?.[0]) return;
    writeAt(range.getOffsetRange(at, 2), [cells.slice(2)]);
    const address = `${columnLetters(range.columnIndex + 1)}${range.rowIndex + at + 1}`;
    drawRules(range.worksheet, { lists: [{ address, choices: known.values, strict: true }] });
  });
  await context.sync();
}

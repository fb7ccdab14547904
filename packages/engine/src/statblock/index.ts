import { isBlank, type Cell, type Range } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { transposed } from '../input/sideways.ts';
import { firstUsedRow, TITLE_ROWS, usedRows } from '../input/table.ts';
import { FreeNames } from '../ledger/free-names.ts';
import { readChapter, readTableChapter, toImported, type Chapter, type Met } from './chapter.ts';
import { readCsv } from './csv.ts';
import {
  FIELD,
  IMPORT_LIMITS,
  limitCharacters,
  limitPasted,
  limitPieces,
  limitXml,
  withinRuleLimit,
} from './limits.ts';
import { toRows, withoutMarkup } from './markup.ts';
import { isHeader } from './monster-table.ts';
import { makeDistinct, reserveName } from './names.ts';
import type { Imported, Printed } from './printed.ts';
import { LOST_CELL, stack } from './side-by-side.ts';
import { fromXml, isXml } from './xml.ts';

export type { Imported } from './printed.ts';

export { IMPORT_LIMITS } from './limits.ts';

/** The range as a table with a row per creature, if it is one either way up. */
function asTable(cells: Range): Range | undefined {
  const first = firstUsedRow(cells);
  if (cells.slice(first, first + TITLE_ROWS).some(isHeader)) return cells;
  const labels = cells.map((row) => row[0]);
  const isTransposed =
    isHeader(labels.slice(0, 200)) &&
    labels.some((label) => typeof label === 'string' && /^con(?:stitution)?:?$/i.test(label.trim()));
  return isTransposed && cells.length < 200 ? transposed(cells) : undefined;
}

function cellText(cell: Cell): string {
  if (typeof cell === 'object' && cell !== null) return LOST_CELL;
  return (typeof cell === 'string' || typeof cell === 'number') && !isBlank(cell) ? String(cell) : '';
}

/** Cells as the lines that they were pasted from. */
function toText(cells: Range): string {
  let length = 0;
  const lines = cells.slice(0, usedRows(cells)).map((row) => {
    // Excel makes a number of `+0`, which then looks like a blank.
    const bonuses = row.some((cell) => typeof cell === 'string' && /^init(?:iative)?:?$/i.test(cell));
    const texts = row.map((cell, at) => (bonuses && at > 0 && cell === 0 ? '+0' : cellText(cell)));
    // A cell with a whole block in it keeps its lines; a short one is a table's cell that was wrapped.
    const tabular = texts.length > 1 && texts.find(Boolean)?.endsWith(':');
    for (const text of texts) length += text.length + 1;
    limitCharacters(length);
    return (tabular ? texts.map((text) => text.replace(/\s+/g, ' ')) : texts)
      .slice(0, texts.findLastIndex(Boolean) + 2)
      .join('\t');
  });
  return lines.join('\n');
}

/** Stat blocks as one cell to a line, or the table that markup makes of the text. */
function flatten(text: string): string | Range {
  limitPasted(text.length);
  limitPieces(text, /\r\n?|[\n\t\v\f\u0085\u2028\u2029|<]/g, IMPORT_LIMITS.pastedPieces);
  const rows = toRows(withoutMarkup(text));
  return asTable(rows) ?? stack(rows);
}

function* readPasted(text: string, names: FreeNames, chapter: Chapter): Generator<Printed, void, void> {
  limitCharacters(text.length);
  if (isXml(text)) {
    limitXml(text);
    return yield* readSource(fromXml(FIELD, text), names, chapter);
  }
  const csv = readCsv(FIELD, text);
  const flat = csv ? (asTable(csv) ?? csv) : flatten(text);
  if (typeof flat !== 'string') return yield* readTableChapter(flat, names, chapter);
  let found = false;
  for (const met of readChapter(flat, chapter)) {
    found = true;
    reserveName(names, met.fields.name);
    yield met;
  }
  if (!found && text.trim())
    refuse(
      FIELD,
      text.trim(),
      'stat blocks with a line such as "hp 13 (2d8+4)", or a table whose header has Name and HP or HD',
    );
}

function readSource(source: string | Range, names: FreeNames, chapter: Chapter): Iterable<Printed> {
  if (typeof source === 'string') return readPasted(source, names, chapter);
  const table = asTable(source);
  return table ? readTableChapter(table, names, chapter) : readPasted(toText(source), names, chapter);
}

/** Every creature in the source, in order. Each is let go once it is read, to keep little in memory. */
export function* readMonsters(
  source: string | Range,
  chapter: Chapter = { library: [], encounters: [], passedOver: [] },
): Generator<Imported & Pick<Met, 'short'>, void, void> {
  const names = new FreeNames();
  const waiting = withinRuleLimit(readSource(source, names, chapter)).toReversed();
  for (let printed; (printed = waiting.pop());) {
    makeDistinct(names, printed);
    yield toImported(printed);
  }
}

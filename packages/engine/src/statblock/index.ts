import { isBlank, type Cell, type Range } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { isBlankRow } from '../input/table.ts';
import { readBlock } from './block-fields.ts';
import { splitBlocks, type Block } from './blocks.ts';
import { readCsv } from './csv.ts';
import { toEntry } from './entry.ts';
import { mendLines } from './labels.ts';
import { toRows, withoutMarkup } from './markup.ts';
import { isHeader, readMonsterTable, TOP_ROWS } from './monster-table.ts';
import { splitMythWeavers } from './myth-weavers.ts';
import { makeNamesDistinct } from './names.ts';
import type { Imported, Printed } from './printed.ts';
import { LOST_CELL, stack } from './side-by-side.ts';
import { fromXml, isXml } from './xml.ts';

export type { Imported } from './printed.ts';

export const IMPORT_LIMITS = { characters: 100_000_000, creatures: 100_000 } as const;

const FIELD = 'source';

function limitCreatures(count: number): void {
  if (count > IMPORT_LIMITS.creatures)
    refuse(FIELD, count, `at most ${IMPORT_LIMITS.creatures} creatures`, 'counted in creatures');
}

function topOf(cells: Range): Range {
  const first = Math.max(
    cells.findIndex((row) => !isBlankRow(row)),
    0,
  );
  return cells.slice(first, first + TOP_ROWS);
}

/** The range as a table with a row per creature, if it is one either way up. */
function asTable(cells: Range): Range | undefined {
  const top = topOf(cells);
  if (top.some(isHeader)) return cells;
  const labels = cells.map((row) => row[0]);
  const isTransposed =
    isHeader(labels.slice(0, 200)) &&
    labels.some((label) => typeof label === 'string' && /^con(?:stitution)?:?$/i.test(label.trim()));
  return isTransposed && cells.length < 200 ? top[0]?.map((_, column) => cells.map((row) => row[column])) : undefined;
}

function cellText(cell: Cell): string {
  if (typeof cell === 'object' && cell !== null) return LOST_CELL;
  return (typeof cell === 'string' || typeof cell === 'number') && !isBlank(cell) ? String(cell) : '';
}

/** Cells as the lines that they were pasted from. */
function toText(cells: Range): string {
  let length = 0;
  const lines = cells.map((row) => {
    // Excel makes a number of `+0`, which then looks like a blank.
    const bonuses = row.some((cell) => typeof cell === 'string' && /^init(?:iative)?:?$/i.test(cell));
    const texts = row.map((cell, at) => (bonuses && at > 0 && cell === 0 ? '+0' : cellText(cell)));
    // A cell with a whole block in it keeps its lines; a short one is a table's cell that was wrapped.
    const tabular = texts.length > 1 && texts.find(Boolean)?.endsWith(':');
    for (const text of texts) length += text.length + 1;
    if (length > IMPORT_LIMITS.characters) refuseLength(texts.find(Boolean));
    return (tabular ? texts.map((text) => text.replace(/\s+/g, ' ')) : texts).join('\t');
  });
  return lines.join('\n');
}

function refuseLength(text: string | undefined): never {
  return refuse(FIELD, text, `at most ${IMPORT_LIMITS.characters} characters`, 'which is too long');
}

function readPasted(text: string): Printed[] {
  if (isXml(text)) return readSource(fromXml(FIELD, text));
  const csv = readCsv(FIELD, text, limitCreatures);
  if (csv) return readMonsterTable(FIELD, csv, limitCreatures);
  const rows = toRows(withoutMarkup(text));
  const table = asTable(rows);
  if (table) return readMonsterTable(FIELD, table, limitCreatures);
  const blocks = splitMythWeavers(stack(rows)).flatMap<Block | Printed>((piece) =>
    typeof piece === 'string' ? splitBlocks(mendLines(piece)) : piece,
  );
  limitCreatures(blocks.length);
  if (blocks.length === 0 && text.trim())
    refuse(
      FIELD,
      text.trim(),
      'stat blocks with a line such as "hp 13 (2d8+4)", or a table whose header has Name and HP or HD',
    );
  return blocks.map((block) => ('fields' in block ? block : readBlock(block)));
}

function readSource(source: string | Range): Printed[] {
  if (typeof source === 'string')
    return source.length > IMPORT_LIMITS.characters ? refuseLength(source) : readPasted(source);
  const table = asTable(source);
  return table ? readMonsterTable(FIELD, table, limitCreatures) : readPasted(toText(source));
}

/** Every creature in pasted stat blocks or a monster table, in order, and one at a time to keep little in memory. */
export function* readMonsters(source: string | Range): Generator<Imported, void, void> {
  const creatures = readSource(source);
  makeNamesDistinct(creatures);
  for (const printed of creatures) yield toEntry(printed);
}

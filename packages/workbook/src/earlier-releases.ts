import type { Range } from '@woundbook/engine';
import { sameCells, type Book } from './book.ts';
import { poolsOf, statusTable } from './shown.ts';
import { laterSwitch } from './switches.ts';

// Formats 1 and 2 do not say which pools they last showed: a browser or JSON kept none, and a Snapshot may be behind
// its log. So the engines that were released with them are asked. Each is fetched only to upgrade such a campaign.
const ENGINES = {
  1: () => import('engine-format-1').then(({ track }) => track),
  2: () => import('engine-format-2').then(({ track }) => track),
};

async function statusIn(format: keyof typeof ENGINES, book: Book): Promise<Range | undefined> {
  const track = await ENGINES[format]();
  // An upgrade that stopped short may have written switches that it never knew.
  const rulings = book.rulings.filter(([name]) => (laterSwitch(name)?.since ?? 1) <= format);
  // They refuse a rule set that came after them.
  const standing = track({ ...book, rules: book.rules as never, rulings });
  return standing.ok ? statusTable(standing.value.creatures) : undefined;
}

/** The status table that a book in an older format was last shown with. `snapshot` is its workbook's, if any. */
export async function lastShown(book: Book, format: number, snapshot: Range = []): Promise<Range | undefined> {
  const second = await statusIn(2, book);
  // The second release could play on in format 1, and kept Snapshot as it did.
  const sawSecond = format === 2 || (second && sameCells(poolsOf(second), poolsOf(snapshot)));
  return sawSecond ? second : statusIn(1, book);
}

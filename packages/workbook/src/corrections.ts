import type { Range } from '@woundbook/engine';
import { keepAsItWas, type Correction } from '@woundbook/engine/sheet';
import { sameCells, type Book, type Shown } from './book.ts';
import { poolsOf, shownFor } from './shown.ts';

/**
 * Those whom this release works out otherwise than they were last shown, from the very same rows. If any of those
 * has since been edited, or the record has, a difference may be the GM's own doing, and none is given.
 * `status` is how the whole book comes out now.
 */
export function correctionsTo(book: Book, shown: Shown | undefined, status: Range): Correction[] {
  if (!shown || sameCells(shown.table, poolsOf(status))) return [];
  if (shownFor(book, shown.table, shown.rows).check !== shown.check) return [];
  const found = keepAsItWas({ ...book, log: book.log.slice(0, shown.rows) }, shown.table);
  return found.ok ? found.value : [];
}

/** The record, if it has corrections that the GM has yet to keep or accept. A saved file must go on holding it. */
export function undecided(book: Book, shown: Shown | undefined, status: Range): Shown | undefined {
  return correctionsTo(book, shown, status).length > 0 ? shown : undefined;
}

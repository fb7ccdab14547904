import { Declined } from '../book.ts';

const MEGABYTE = 1_000_000;

export const WORKBOOK_LIMITS = {
  /** Of the parts that hold cells, unpacked. */
  bytes: 60 * MEGABYTE,
  /** In the rectangle from A1 that holds all of a sheet's values. */
  cells: 10_000_000,
} as const;

export function checkSize(bytes: number): void {
  if (bytes > WORKBOOK_LIMITS.bytes)
    throw new Declined(
      `This workbook is too large: its sheets come to more than ${WORKBOOK_LIMITS.bytes / MEGABYTE} MB unpacked, which is the most that Woundbook opens.`,
    );
}

export function checkSpan(title: string, height: number, width: number): void {
  if (height * width > WORKBOOK_LIMITS.cells)
    throw new Declined(
      `The sheet ${title} is too large: it reaches row ${height} and column ${width}. Delete any stray cell out there.`,
    );
}

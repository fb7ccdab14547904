import { Declined } from './book.ts';

const MEGABYTE = 1_000_000;

export const FILE_LIMITS = {
  /** Bytes of a text file, or of a portfolio's characters unpacked. */
  text: 40 * MEGABYTE,
  /** Bytes of any file to convert. */
  source: 50 * MEGABYTE,
  /** Bytes of a workbook's parts that hold cells, unpacked. */
  workbook: 60 * MEGABYTE,
  /** Cells in the rectangle from A1 that holds all of a sheet's values. */
  sheetCells: 10_000_000,
} as const;

export function checkSize(kind: 'text' | 'source' | 'workbook', bytes: number): void {
  if (bytes <= FILE_LIMITS[kind]) return;
  const most = `${FILE_LIMITS[kind] / MEGABYTE} MB`;
  const messages = {
    text: `This file is too large: Woundbook reads at most ${most} of text.`,
    source: `This file is larger than ${most}.`,
    workbook: `This workbook is too large: its sheets come to more than ${most} unpacked, which is the most that Woundbook opens.`,
  };
  throw new Declined(messages[kind]);
}

export function checkSpan(title: string, height: number, width: number): void {
  if (height * width > FILE_LIMITS.sheetCells)
    throw new Declined(
      `The sheet ${title} is too large: it reaches row ${height} and column ${width}. Delete any stray cell out there.`,
    );
}

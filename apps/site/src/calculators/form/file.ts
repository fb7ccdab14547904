import type { Range } from '@woundbook/engine';
import type { Form } from './address.ts';
import type { Reading } from './reading.ts';

/** An open file's name, its text or cells as JSON, and why it was refused if it was. */
export const NO_FILE: Form = { 'file.name': '', 'file.source': '', 'file.refusal': '' };

export function readOpenFile(reading: Reading): string | Range | undefined {
  const [source, refusal] = [reading.raw('file.source'), reading.raw('file.refusal')];
  return source ? (JSON.parse(source) as string | Range) : reading.fault('file', refusal || 'No file is open yet.');
}

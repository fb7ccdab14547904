import type { Value } from '@woundbook/engine';

export type Cells = readonly (readonly Value[])[];
type Argument = Value | Cells | undefined;

export interface Formula {
  /** The spreadsheet function that it calls. */
  readonly id: string;
  /** Missing if Excel could not hold it. */
  readonly text?: string;
}

/** Excel's limits. */
const LONGEST_CONSTANT = 255;
const LONGEST_FORMULA = 8_192;

/** A line break or tab would split the formula between cells as it is pasted. */
const PIECES = /\p{Cc}|\P{Cc}+/gu;

function constants(text: string): string[] {
  const pieces = [''];
  for (const character of text) {
    const written = character === '"' ? '""' : character;
    if (pieces.at(-1)!.length + written.length > LONGEST_CONSTANT) pieces.push('');
    pieces[pieces.length - 1] += written;
  }
  return pieces.map((piece) => `"${piece}"`);
}

/** The terms that `&` joins to make a value. */
function terms(value: Value): string[] {
  if (typeof value === 'number') return [String(value)];
  const pieces = value.replaceAll('\0', '').match(PIECES) ?? [''];
  return pieces.flatMap((piece) => (/^\p{Cc}/u.test(piece) ? `UNICHAR(${piece.charCodeAt(0)})` : constants(piece)));
}

function isConstant(value: Value): boolean {
  const [first, second] = terms(value);
  return second === undefined && !first?.startsWith('UNICHAR');
}

/** An array constant holds nothing but constants, so a table with a long text in it is stacked from its parts. */
function table(cells: Cells): string {
  const width = Math.max(...cells.map((row) => row.length));
  const rows = cells.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ''));
  const written = (row: readonly Value[]) => row.map((value) => terms(value).join('&')).join(',');
  if (rows.every((row) => row.every(isConstant))) return `{${rows.map(written).join(';')}}`;
  const stacked = rows.map((row) => (row.every(isConstant) ? `{${written(row)}}` : `HSTACK(${written(row)})`));
  return `VSTACK(${stacked.join(',')})`;
}

function write(argument: Argument): string {
  if (argument === undefined) return '""';
  return typeof argument === 'object' ? table(argument) : terms(argument).join('&');
}

function isTooLong(argument: Argument): boolean {
  let length = 0;
  const rows = typeof argument === 'object' ? argument : [[argument ?? '']];
  return rows.some((row) => row.some((value) => (length += String(value).length + 1) > LONGEST_FORMULA));
}

/** A call that carries all its data with it, in the separators of an English-language Excel. */
export function formula(id: string, ...args: readonly Argument[]): Formula {
  if (args.some(isTooLong)) return { id };
  const given = args.slice(0, args.findLastIndex((argument) => argument !== undefined) + 1);
  const text = `=${id}(${given.map(write).join(', ')})`;
  return text.length > LONGEST_FORMULA ? { id } : { id, text };
}

/** Records under a header, without the columns that none of them uses. */
export function toCells<Key extends string>(
  headers: Readonly<Record<Key, readonly [string, ...string[]]>>,
  records: readonly Partial<Record<Key, Value>>[],
  always: readonly NoInfer<Key>[],
): Value[][] {
  const used = (key: Key) => always.includes(key) || records.some((record) => (record[key] ?? '') !== '');
  const keys = (Object.keys(headers) as Key[]).filter(used);
  const cell = (value: Value = '') => (/^-?[1-9]\d{0,8}$/.test(String(value)) ? Number(value) : value);
  return [keys.map((key) => headers[key][0]), ...records.map((record) => keys.map((key) => cell(record[key])))];
}

import type { Value } from './cell.ts';
import { keysOf, type Headers } from './table.ts';

/** All that is known of a roster or log column. Readers, workbooks, forms and the reference are drawn from it. */
export interface Column {
  /** Its header, then the synonyms that are read as it. */
  readonly headers: readonly [string, ...string[]];
  /** Headers that may mean it, or may be the GM's own. They are named and not read. */
  readonly lookalikes?: readonly string[];
  /** What it holds, in a sentence or two. */
  readonly holds: string;
  /** A value that it takes. */
  readonly sample: string;
  /** What is usually typed there. A `bonus` may have a sign, and a `score` may be a dash. */
  readonly kind: 'text' | 'number' | 'bonus' | 'score';
  /** 0 says something that a blank does not, so a cell spells it `zero`. */
  readonly realZero?: boolean;
  /** In a workbook, in characters. */
  readonly width: number;
}

/** A program's or a form's value as a cell has to hold it, since a cell's 0 is a blank. */
export function toCell<T>({ realZero }: Column, value: T): T | Value {
  if (!realZero) return value;
  return value === 0 || (typeof value === 'string' && /^\s*0+\s*$/.test(value)) ? 'zero' : value;
}

export function headersOf<Key extends string>(columns: Readonly<Record<Key, Column>>): Headers<Key> {
  return Object.fromEntries(keysOf(columns).map((key) => [key, columns[key].headers])) as Headers<Key>;
}

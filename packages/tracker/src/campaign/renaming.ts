import { logColumns, type Cell, type Range } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import type { Splice } from '../session/session.ts';

/** Names match whatever their case, spaces and dashes. */
const GAP = String.raw`[\s_\p{Pd}]`;
const keyOf = (name: string) => name.toLowerCase().replaceAll(new RegExp(GAP, 'gu'), '');

/**
 * The change that has the log follow creatures to their new names, which are given in the same order as the old.
 * A `Target` lists names, a `Source` may add a weapon after a colon, and a delay names a creature in its `Details`.
 */
export function renameInLog(log: Range, before: readonly string[], after: readonly string[]): Splice[] {
  const names = new Map(
    before.flatMap((name, at) => (keyOf(name) && after[at] && after[at] !== name ? [[keyOf(name), after[at]]] : [])),
  );
  if (names.size === 0) return [];
  const { target, source, details } = valueOf(logColumns(log[0] ?? []));
  const any = [...names.keys()]
    .sort((a, b) => b.length - a.length)
    .map((key) => Array.from(key, (letter) => letter.replace(/[$()*+.?[\\\]^{|}]/, '\\$&')).join(`${GAP}*`))
    .join('|');
  const between = (lead: string, end: string) =>
    new RegExp(String.raw`((?:${lead})\s*)(${any})(?=\s*(?:${end}))`, 'giu');
  const patterns = new Map([
    [target, between(String.raw`^|[,;\n]|\sand\s`, String.raw`$|[,;\n]|\sand\s`)],
    [source, between('^', '$|:')],
    [details, between('^(?:before|after) ', '$')],
  ]);
  const followed = (cell: Cell, column: number) => {
    const pattern = patterns.get(column);
    if (!pattern || typeof cell !== 'string') return cell;
    return cell.replace(pattern, (_, lead: string, name: string) => lead + (names.get(keyOf(name)) ?? name));
  };
  const rows = log.map((row, at) => (at === 0 ? row : row.map(followed)));
  const differs = (row: readonly Cell[], at: number) => row.some((cell, column) => cell !== log[at]?.[column]);
  const [first, last] = [rows.findIndex(differs), rows.findLastIndex(differs)];
  return first < 0 ? [] : [{ table: 'log', at: first, count: last + 1 - first, rows: rows.slice(first, last + 1) }];
}

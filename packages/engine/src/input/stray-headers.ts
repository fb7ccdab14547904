import { readText, type Cell } from './cell.ts';
import type { Column } from './column.ts';
import { isOneSlip } from './nearest.ts';
import type { Problem } from './problem.ts';
import { shorten } from './refusal.ts';
import { keysOf, type Table } from './table.ts';
import { fold, Vocabulary, wordsOf } from './words.ts';

/** What GMs and the engine's own tables put beside a roster or a log, some of it a slip away from a column. */
// prettier-ignore
const OWN = new Set([
  'notes', 'note', 'round', 'rounds', 'rnd', 'role', 'rate', 'date', 'time', 'turn', 'dex', 'wis', 'xp', 'exp', 'cmb',
  'cmd', 'def', 'site', 'lost', 'cost', 'gold', 'mount', 'player', 'playername', 'conditions', 'condition', 'status',
  'problems', 'reminders', 'damagetowound', 'damagetokill', 'spellresistance', 'temphp', 'currenthp', 'xpvalue', 'age',
  'pts', 'dead', 'alive', 'done', 'history', 'whathappened', 'row', 'init', 'dexmod', 'wismod', 'hit', 'tohit', 'aura',
  'sr', 'dc', 'pc', 'gp', 'sp', 'pp', 'cp', 'mp', 'ap', 'al', 'mr', 'dx', 'dm',
]);

const LONGEST_HEADER = 60;
const MOST_NAMED = 5;

function vocabularyOf<Key extends string>(keys: readonly Key[], columns: Readonly<Record<Key, Column>>) {
  const spellings = keys.map((key) => [key, [...columns[key].headers, ...(columns[key].lookalikes ?? [])]]);
  return new Vocabulary(keys, Object.fromEntries(spellings) as Record<Key, string[]>);
}

/** `Resist energy`, `Total HP`: a header with a word too many. */
function within<Key extends string>(header: string, lacking: Vocabulary<Key>): Key | undefined {
  const words = wordsOf(header);
  for (let length = words.length - 1; length > 0; length--) {
    for (let at = 0; at + length <= words.length; at++) {
      const key = lacking.find(words.slice(at, at + length).join(''));
      if (key) return key;
    }
  }
  return undefined;
}

/** `Arm. HP`: each of its words is the start of the header's. */
function shortens(typed: readonly string[], header: string): boolean {
  const words = wordsOf(header.toLowerCase());
  return words.length > 1 && words.length === typed.length && words.every((word, at) => word.startsWith(typed[at]!));
}

/** `HO`, `CA`. A pair of letters is one slip from many, so only those of a column that most tables have are judged. */
function isSlipInPair(typed: string, header: string): boolean {
  return header.length === 2 && header !== 'cr' && isOneSlip(typed, header);
}

/** Names each header that was not read, though it looks like a column that the table lacks or repeats one that it has. */
export function strayHeaders<Key extends string>(
  name: 'roster' | 'log',
  table: Table<Key>,
  columns: Readonly<Record<Key, Column>>,
): Problem[] {
  const row: readonly Cell[] = table.cells[table.header] ?? [];
  const read = new Set<number>(Object.values(table.columns));
  const strays = row.filter(
    (cell, at): cell is string =>
      typeof cell === 'string' && cell.length < LONGEST_HEADER && !read.has(at) && fold(cell) !== '',
  );
  if (strays.length === 0) return [];
  const keys = keysOf(columns);
  const missing = keys.filter((key) => table.columns[key] < 0);
  const lacking = vocabularyOf(missing, columns);
  const remarks: Problem[] = [];
  const place = { kind: 'reminder', table: name, row: table.firstRow + table.header } as const;
  for (const stray of strays) {
    if (remarks.length === MOST_NAMED) break;
    const typed = fold(stray);
    if (OWN.has(typed)) continue;
    const unread = `The ${name}'s column "${shorten(stray.trim())}" is not read`;
    const twin = keys.find((key) => columns[key].headers.some((header) => fold(header) === typed));
    if (twin) {
      const used = readText('A header', row[table.columns[twin]]);
      // A second name, an Action beside the Event, or a current value beside its maximum, is plainly the GM's own.
      if (twin === keys[0] || typed === 'action' || /^max/i.test(used)) continue;
      remarks.push({ ...place, code: 'duplicate', column: twin, message: `${unread}, since "${used}" is.` });
      continue;
    }
    const meant =
      lacking.guess(stray) ??
      missing.find((key) => shortens(wordsOf(stray.toLowerCase()), columns[key].headers[0])) ??
      within(stray, lacking) ??
      missing.find((key) => isSlipInPair(typed, fold(columns[key].headers[0])));
    if (!meant) continue;
    const [suggestion] = columns[meant].headers;
    const message = `${unread}. Did you mean "${suggestion}"?`;
    remarks.push({ ...place, code: 'near-miss', column: meant, suggestion, message });
  }
  return remarks;
}

import { LIMITS } from '../input/limits.ts';
import { fold } from '../input/words.ts';
import { nameKey } from './roster-lines.ts';

export const SEPARATOR = /[,;\n]/;

/** A name in quotes, with any quote of its own doubled, or else all up to the next separator. */
const PIECE = /\s*"((?:[^"]|"")+)"[^\S\n]*(?=[,;\n]|$)|[^,;\n]+/g;

/** What stands between two separators of a `Target`. */
export interface Piece {
  readonly text: string;
  /** It is a whole name, and no part of a longer one. */
  readonly quoted: boolean;
}

/** Quotes around anything but a name are punctuation like any other. */
export function piecesOf(text: string, isName: (text: string) => boolean): Piece[] {
  const unquoted = (whole: string) =>
    whole.split(SEPARATOR).flatMap((piece) => (piece.trim() ? { text: piece, quoted: false } : []));
  if (!text.includes('"')) return unquoted(text);
  return [...text.matchAll(PIECE)].flatMap(([whole, inQuotes]) => {
    const name = inQuotes?.replaceAll('""', '"');
    return name && isName(name) ? { text: name, quoted: true } : unquoted(whole);
  });
}

/** Writes lists that read back as the same names, whatever else the roster has. */
export class NameList {
  /** How each name that has several parts begins: `wolf` for `Wolf, Dire`. */
  readonly #beginnings = new Set<string>();

  /** `labels` are all the roster's names, sides and encounters. */
  constructor(labels: Iterable<string>) {
    for (const label of labels) {
      const [first = '', second] = nameKey(label).split(',');
      if (second !== undefined || SEPARATOR.test(label)) this.#beginnings.add(first);
    }
  }

  /** In quotes, if it could be taken for several names or for a part of one. */
  spell(name: string): string {
    const isPlain =
      fold(name) !== '' &&
      !SEPARATOR.test(name) &&
      !name.startsWith('"') &&
      (this.#beginnings.size === 0 || !this.#beginnings.has(nameKey(name).split(',')[0]!));
    return isPlain ? name : `"${name.replaceAll('"', '""')}"`;
  }

  write(names: readonly string[]): string {
    return names.length === 1 ? names[0]! : names.map((name) => this.spell(name)).join(', ');
  }

  /** As few lists as hold all the names, each within a cell. */
  inCells(names: readonly string[]): string[][] {
    const lists: string[][] = [];
    let room = 0;
    for (const name of names) {
      const length = this.spell(name).length + ', '.length;
      if (length > room) [room, lists[lists.length]] = [LIMITS.cellText, []];
      lists.at(-1)!.push(name);
      room -= length;
    }
    return lists;
  }
}

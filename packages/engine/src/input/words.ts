import { abbreviated, isAboutAsLong, nearest } from './nearest.ts';
import { refuse } from './refusal.ts';

/** Gives each look-alike that pasted text brings (dashes, spaces, ×, full-width digits) its keyboard form. */
export function plain(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u2018\u2019]/g, "'")
    .replaceAll('\u2044', '/')
    .replaceAll('×', 'x');
}

/** The form in which words are compared: no case, spaces or punctuation. */
export function fold(text: string): string {
  if (/^[a-z\d]*$/.test(text)) return text;
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return plain(text)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '');
}

/** The runs of letters and of digits in some text. */
export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** `cold iron` has to be tried before `cold`. */
const LONGEST_PHRASE = 4;

/** Offers `take` the longest phrase at each place in some words, and returns the words that it took in none. */
export function takePhrases(words: readonly string[], take: (phrase: string) => boolean): string[] {
  const left: string[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    while (length > 0 && !take(words.slice(at, at + length).join(' '))) length--;
    if (length === 0) left.push(words[at]!);
    at += length || 1;
  }
  return left;
}

/** `a, b or c`. */
export function list(words: readonly string[], last: 'and' | 'or' = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

/** `1 wound`, `3 wounds`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `+2`, `-1`. */
export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

/** A closed set of words, each with any other spellings that people use for it. */
export class Vocabulary<Word extends string> {
  readonly words: readonly Word[];
  readonly #byFolded = new Map<string, Word>();
  /** For each length of text, the spellings that are about as long. */
  readonly #aboutAsLong: string[][] = [];

  constructor(words: readonly Word[], synonyms: { readonly [W in NoInfer<Word>]?: readonly string[] } = {}) {
    this.words = words;
    for (const word of words) {
      for (const spelling of [word, ...(synonyms[word] ?? [])]) this.#byFolded.set(fold(spelling), word);
    }
  }

  find(text: string): Word | undefined {
    return this.#byFolded.get(fold(text));
  }

  /** The word that `text` spells, or is most likely a slip for. */
  nearest(text: string): Word | undefined {
    const typed = fold(text);
    const spellings = (this.#aboutAsLong[typed.length] ??= [...this.#byFolded.keys()].filter((known) =>
      isAboutAsLong(typed, known),
    ));
    const spelling = nearest(typed, spellings);
    return spelling === undefined ? undefined : this.#byFolded.get(spelling);
  }

  /** As {@link nearest}, or else the word that `text` may be short for. */
  guess(text: string): Word | undefined {
    const word = this.nearest(text);
    return word ?? this.#byFolded.get(abbreviated(fold(text), this.#byFolded.keys()) ?? '');
  }

  read(field: string, cell: unknown, expected?: string): Word {
    if (typeof cell !== 'string') return refuse(field, cell, expected ?? list(this.words));
    return (
      this.find(cell) ??
      refuse(field, cell, expected ?? list(this.words), { code: 'unknown-word', suggestion: this.guess(cell) })
    );
  }
}

export const NAMES_SHOWN = 8;

/** `Ash, Bo and Cy`, cut short if they are many. */
export function someOf(names: readonly string[]): string {
  return list(names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), 'others'] : names, 'and');
}

export function someNames(creatures: readonly { readonly name: string }[]): string {
  return someOf(creatures.slice(0, NAMES_SHOWN + 1).map(({ name }) => name));
}

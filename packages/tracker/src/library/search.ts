import type { Monster } from '@woundbook/workbook';

/** Without accents or punctuation, and with a space before each word. */
function folded(text: string): string {
  const words = text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/[\p{M}'’]/gu, '');
  return ` ${words.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim()}`;
}

// prettier-ignore
const PLURALS = [[/(?<=..[^s])s$/, ''], [/(?<=..(?:[sxzo]|[cs]h))es$/, ''], [/(?<=..)ies$/, 'y'], [/(?<=..)ves$/, 'f'], [/(?<=..)men$/, 'man']] as const;

/** As typed, and as whatever it may be the plural of. */
function spellings(word: string): string[] {
  return [word, ...PLURALS.flatMap(([ending, single]) => (ending.test(word) ? word.replace(ending, single) : []))];
}

function challenge(text: string): number {
  const [top, bottom = '1'] = text.split('/');
  return top ? Number(top) / Number(bottom) : NaN;
}

const CR = String.raw`\d+(?:[/.]\d+)?`;
const CR_ASKED = new RegExp(
  String.raw`(?:^|[\s,])(?:cr:?\s*)?(${CR})(?:\s*(?:[-–—]|to)\s*(${CR})|(\+))?(?=$|[\s,])`,
  'i',
);
const FRACTIONS: Readonly<Record<string, string>> = { '½': '1/2', '⅓': '1/3', '¼': '1/4', '⅙': '1/6', '⅛': '1/8' };

/**
 * Gives a search of the library. Each word must be in the name or begin a word of the type, and a number or a range
 * is a CR: `dragon 5-8`, `undead cr 1/2`, `10+`. Names that begin with the words come first.
 */
export function searchOf(library: readonly Monster[]): (query: string) => Monster[] {
  const indexed = library
    .map((monster) => {
      const { name, type = '', cr = '' } = monster.entry;
      return { monster, name: folded(name), type: folded(String(type)), cr: challenge(String(cr)) };
    })
    .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));

  return (typed) => {
    const query = typed.replaceAll(/[½⅓¼⅙⅛]/g, (it) => FRACTIONS[it] ?? it);
    const [asked = '', from, to = from, upward] = CR_ASKED.exec(query) ?? [];
    const [least, most] = [challenge(from ?? ''), upward ? Infinity : challenge(to ?? '')];
    const phrase = folded(query.replace(asked, asked && ' ').replace(/\bcr\s*$/i, ''));
    const words = phrase.split(' ').map(spellings);
    const phrases = spellings(phrase);
    const whole = folded(query);
    const found = indexed.filter(
      ({ name, type, cr }) =>
        name === whole ||
        ((!from || (cr >= least && cr <= most)) &&
          words.every((word) => word.some((it) => name.includes(it) || type.includes(` ${it}`)))),
    );
    const rank = (name: string) =>
      phrases.some((it) => name.startsWith(it)) ? 0 : phrases.some((it) => name.includes(it)) ? 1 : 2;
    return [0, 1, 2].flatMap((it) => found.filter(({ name }) => rank(name) === it)).map(({ monster }) => monster);
  };
}

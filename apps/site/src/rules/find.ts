/** What search knows of a rule. */
export interface Listed {
  readonly title: string;
  /** Other names for it. */
  readonly words: readonly string[];
  readonly ruleSet: string;
  readonly text: string;
  readonly href: string;
}

const MOST = 6;

const wordsOf = (text: string) =>
  text
    .normalize('NFD')
    .replaceAll(/\p{M}|['’]/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** Lower is better, and -1 is no match. */
function rank({ title, words }: Listed, asked: readonly string[]): number {
  const phrase = asked.join(' ');
  const [own = '', ...others] = [title, ...words].map((name) => wordsOf(name).join(' '));
  const beginsWordsOf = (text: string) => asked.every((word) => ` ${text}`.includes(` ${word}`));
  return [
    own === phrase,
    others.includes(phrase),
    own.startsWith(phrase),
    beginsWordsOf(own),
    beginsWordsOf([own, ...others].join(' ')),
  ].indexOf(true);
}

/** The rules that go by a name, best first. Pagefind ranks whole pages, and lists only three headings of each. */
export function findRules(rules: readonly Listed[], query: string): Listed[] {
  const asked = wordsOf(query);
  if (asked.length === 0) return [];
  return rules
    .filter((rule) => rank(rule, asked) >= 0)
    .toSorted((one, other) => rank(one, asked) - rank(other, asked))
    .slice(0, MOST);
}

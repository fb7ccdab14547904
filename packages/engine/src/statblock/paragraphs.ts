import { allMatches, withoutBrackets } from '../creature/clauses.ts';
import { fold } from '../input/words.ts';

const KIND_MARK = /(?: ?\((?:ex|su|sp)\b[^()]{0,10}\)){1,2}/gi;
const OTHER_HEADING = /(?<=\.)\s(?:[A-Z][a-zA-Z-]+\s?){1,4}:|Spell-Like\sAbilities|Spells\s(?:Known|Prepared)/;
const LONGEST_HEADING = 80;
const LONGEST_PARAGRAPH = 2_500;

/** `Breath Weapons` and `breath weapon` are one ability, and so are `Constitution Drain` and `Con drain`. */
export function abilityKey(name: string): string {
  return fold(withoutBrackets(name).replace(/[:\d+].*/s, ''))
    .replace(/^.*specialabilities|s$/g, '')
    .replace(/^(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)/, '$1');
}

export interface Paragraph {
  /** Its heading in lower case, or `''` if that cannot be told from the text before it. */
  readonly name: string;
  readonly text: string;
}

/** What follows each heading such as `Paralysis (Ex)`, by its {@link abilityKey}. */
export function readParagraphs(prose: string): Map<string, Paragraph> {
  const paragraphs = new Map<string, Paragraph>();
  const marks = allMatches(prose, KIND_MARK);
  for (const [at, { 0: mark, index }] of marks.entries()) {
    const start = index + mark.length;
    const next = marks[at + 1]?.index ?? Infinity;
    const upToNext = prose.slice(start, Math.min(next, start + LONGEST_PARAGRAPH));
    const end = next < start + LONGEST_PARAGRAPH ? Math.max(upToNext.lastIndexOf('.'), upToNext.lastIndexOf('\n')) : -1;
    const [text = ''] = (end > 0 ? upToNext.slice(0, end) : upToNext).split(OTHER_HEADING, 1);
    const before = prose.slice(Math.max(index - LONGEST_HEADING, 0), index).trimEnd();
    // A heading starts its line, unless line breaks were lost or added.
    const headings = [before.slice(before.lastIndexOf('\n') + 1), before.replace(/^.*(?:\.|abilities)/is, '')];
    const name = headings.map((it) => it.trim().toLowerCase()).find((it) => /^[a-z][a-z' -]{2,40}$/.test(it));
    const paragraph = { name: name ?? '', text: text.replaceAll('\n', ' ') };
    for (const heading of headings) {
      const key = abilityKey(heading);
      if (key && !paragraphs.has(key)) paragraphs.set(key, paragraph);
    }
  }
  return paragraphs;
}

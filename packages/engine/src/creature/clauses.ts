import { isDash } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { plain } from '../input/words.ts';

/** One line of keyboard characters with single spaces, which is what lets the parsers' patterns run in linear time. */
export function tidy(field: string, text: string): string {
  if (text.length > LIMITS.cellText)
    refuse(field, text, `at most ${LIMITS.cellText} characters`, `which has ${text.length}`);
  return plain(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

/** As {@link tidy}, in lower case and without a closing full stop. A dash is nothing. */
export function lowered(field: string, text: string): string {
  return !text || isDash(text) ? '' : tidy(field, text).toLowerCase().replace(/\.$/, '');
}

/** What parts the items of a list. */
export const NEXT_ITEM = /[,;&/]|\b(?:and|or)\b/g;

const BRACKET = /[([]/;
const [OPEN, CLOSE, OPEN_SQUARE, CLOSE_SQUARE] = Array.from('()[]', (char) => char.charCodeAt(0));

/** The text with what is inside its outermost brackets blanked, so that a pattern sees the top level only. */
export function maskBrackets(text: string): string {
  if (!BRACKET.test(text)) return text;
  let masked = '';
  let depth = 0;
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === OPEN || char === OPEN_SQUARE) {
      if (depth++ > 0) continue;
      masked += `${text.slice(from, at)}(`;
      from = at + 1;
    } else if ((char === CLOSE || char === CLOSE_SQUARE) && depth > 0 && --depth === 0) {
      masked += `${'_'.repeat(at - from)})`;
      from = at + 1;
    }
  }
  return masked + (depth > 0 ? '_'.repeat(text.length - from) : text.slice(from));
}

export function withoutBrackets(text: string): string {
  return BRACKET.test(text)
    ? maskBrackets(text)
        .replace(/ ?\(_*\)?/g, '')
        .trim()
    : text;
}

/** What stands in each pair of brackets. */
export function bracketed(text: string): string[] {
  return allMatches(text, /[([]([^()[\]]*)/g)
    .map(([, inside = '']) => inside.trim())
    .filter(Boolean);
}

/** As `matchAll`, without the copy of the pattern that makes it slow on short text. The pattern is global and never matches nothing. */
export function allMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}

export interface Clause {
  /** The separators between this clause and the one before. */
  readonly joint: string;
  readonly text: string;
}

/** Splits outside brackets, at a global pattern, and drops what is empty. */
export function splitClauses(text: string, separator: RegExp): Clause[] {
  const masked = maskBrackets(text);
  const clauses: Clause[] = [];
  let joint = '';
  let from = 0;
  separator.lastIndex = 0;
  for (;;) {
    const match = separator.exec(masked);
    const clause = text.slice(from, match?.index).trim();
    if (clause) {
      clauses.push({ joint, text: clause });
      joint = '';
    }
    if (!match) return clauses;
    joint += match[0];
    from = separator.lastIndex;
  }
}

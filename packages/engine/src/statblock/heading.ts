import { allMatches, withoutBrackets } from '../creature/clauses.ts';
import { classInName, readClassLine, type Ancestry } from './classes.ts';
import { pattern } from './labels.ts';

/** What stands before a block's numbers. */
export interface Heading extends Ancestry {
  /** Where it starts in the text. */
  readonly start: number;
  /** `''` if none was found. */
  readonly name: string;
  /** As printed beside the name. */
  readonly cr?: string;
  /** Lost line breaks left it unclear where the name starts. */
  readonly runOn: boolean;
}

/** How far before its numbers a name is looked for: past a description and a list of sources. */
const REACH = 900;
const LONGEST_NAME = 80;

const CHALLENGE = pattern(String.raw`\bCR:? ?(?:\d[\d/.]{0,4}|-)(?: ?\/? ?MR ?\d+)?\)?`, 'g');
const FIELD =
  /^(?:(?:Environment|Organi[sz]ation|Treasure|Advancement|Level Adjustment|Challenge Rating|Alignment|Feats|Skills|Languages?|SQ|Base Atk|(?:Combat |Other )?Gear|Possessions)\b|Str:? [\d-]|,)/i;
const NO_NAME =
  /^(?:source\b|size\/type|size and type|defen[cs]es?$|(?:always|usually|often|any)\b(?! [A-Z][a-z]{3})|[LNC][GNE]?(?: or)?$|(?:fe)?male\b.*\d|\(.*\)$|[^\p{L}]*$)/iu;
const SMALL_WORDS = /^(?:of|the|in|and|a|an|de|von|van|with|on|to)$/;

interface Line {
  readonly text: string;
  readonly start: number;
}

function linesOf(text: string, from: number, to: number): Line[] {
  let start = from;
  return text
    .slice(from, to)
    .split('\n')
    .map((line) => ({ text: line.trim(), start: (start += line.length + 1) - line.length - 1 }))
    .filter((line) => line.text);
}

function isSentence(line: string): boolean {
  if (line.split(' ').filter((word) => /^[a-z]/.test(word) && !SMALL_WORDS.test(word)).length > 3 && !/\d/.test(line))
    return true;
  return (
    line.length > LONGEST_NAME ||
    (/[a-z]{3}[.!?]["']?$/.test(line) && line.split(' ').length > 1) ||
    /^[a-z]+\.$/.test(line)
  );
}

/** The capitalised words that end a line of other things. */
function trailingName({ text, start }: Line): Line {
  const words = text.slice(-LONGEST_NAME).split(' ');
  let name: string[] = [];
  for (const word of words.reverse()) {
    const glued = /^.*(?:[a-z\d).](?<!Ma?c)|[A-Z](?=[A-Z][a-z]))([A-Z][^A-Z].*|(?<![A-Z])[A-Z]{2,}.*)$/.exec(word)?.[1];
    if (!glued && name.length > 0 && (/[.;:]$/.test(word) || !(/^\(?\p{Lu}/u.test(word) || SMALL_WORDS.test(word))))
      break;
    name = [glued ?? word, ...name];
    if (glued) break;
  }
  while (name.length > 1 && SMALL_WORDS.test(name[0] ?? '')) name.shift();
  const found = name.join(' ');
  return { text: found, start: start + text.length - found.length };
}

function toHeading(line: Line, follows: boolean, between: string): Heading {
  // The module layout has `Name: male human Ftr4;` before its CR.
  const [, own = line.text, after = ''] = /^(.{1,80}?)[:,] ((?:fe)?male\b.*|[^:]*[a-z] ?\d\d?)$/i.exec(line.text) ?? [];
  const runOn = follows || FIELD.test(own) || own.length > LONGEST_NAME || /[a-z]{3}\. ?[A-Z]/.test(own);
  const { text, start } = runOn ? trailingName({ text: own, start: line.start }) : { text: own, start: line.start };
  const name = text.replace(/^name: ?/i, '');
  const ancestry = readClassLine(after || between);
  return { ...ancestry, class: ancestry.class ?? classInName(name), name, start, runOn };
}

/** The name beside or above the last CR between `floor` and `first`, or else the nearest line that could be one. */
export function readHeading(text: string, floor: number, first: number): Heading {
  const from = Math.max(floor, first - REACH);
  // The first line is the tail of something else, unless the text starts there.
  const isTail = (line: Line) => line.start === from && from > 0 && text[from - 1] !== '\n';
  const challenge = allMatches(text.slice(from, first), CHALLENGE).at(-1);
  if (challenge) {
    const at = from + challenge.index;
    const rest = linesOf(text, at + challenge[0].length, first).map((line) => line.text);
    const line = linesOf(text, from, at)
      .map(({ text, start }) => ({ text: text.replace(/[ (:;,-]{1,4}$/, ''), start }))
      .findLast((line) => line.text);
    const ownLine = line && !text.slice(line.start, at).includes('\n');
    const closesAnother =
      line &&
      rest.length > 0 &&
      (FIELD.test(line.text) || isTail(line)) &&
      (!ownLine || text[first - 1] === '\n') &&
      !/^xp/i.test(text.slice(first, first + 2)) &&
      !readClassLine(rest.join(' ')).class;
    if (line && !closesAnother && !rest.some((it) => FIELD.test(it))) {
      const between = rest.filter((it) => !/^source\b/i.test(it)).join(' ');
      return { ...toHeading(line, isTail(line), between.slice(0, 200)), cr: /[\d/.]*\d/.exec(challenge[0])?.[0] };
    }
  }
  const lines = linesOf(text, from, first).map(({ text, start }) => ({ text: text.replace(/[:;,]$/, ''), start }));
  let between = '';
  let midSentence = false;
  for (const [at, line] of [...lines.entries()].reverse()) {
    const ancestry = readClassLine(line.text.slice(0, 200));
    const last = at === lines.length - 1;
    const sameLine = last && text[first - 1] !== '\n';
    if (FIELD.test(line.text) || isTail(line)) {
      if (sameLine) return toHeading(line, true, '');
      break;
    }
    if (!sameLine && (midSentence || isSentence(withoutBrackets(line.text)))) {
      midSentence = /^[a-z]/.test(line.text);
      continue;
    }
    // `Human fighter 2` is a class line, where `Guard 2` is a name.
    if (!between && at > 0 && ancestry.race && !/[:,]/.test(line.text)) between = line.text;
    else if (!NO_NAME.test(line.text)) return toHeading(line, false, between);
  }
  return { ...readClassLine(between), name: '', start: first, runOn: false };
}

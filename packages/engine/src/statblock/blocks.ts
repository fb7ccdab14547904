import { readHeading, type Heading } from './heading.ts';
import { ALIGNMENT, pattern, SIZE_AND_TYPE } from './labels.ts';
import { limitCreatures } from './limits.ts';

const SCORE = String.raw`:? ?(?:[\d/]{1,6}|-+|\xf8)(?: ?\([^()]{1,20}\))?[,;]? ?`;

/** What a stat block has one of. Meeting one again means that the next creature has begun. */
const MARKS = {
  xp: String.raw`xp:? ?\d[\d,]{0,9}`,
  type: String.raw`${ALIGNMENT} ${SIZE_AND_TYPE}|(?<=^|\n|[;:] )${SIZE_AND_TYPE}(?=$|\n|;|,? (?:hit dice|hd|init))|${SIZE_AND_TYPE}(?= (?:hit dice|init))`,
  init: String.raw`init(?:iative:| ?:)? ?[+-] ?\d+|(?<=\n)initiative [+-]\d+(?=\n)`,
  ac: String.raw`(?:ac|armou?r class):? ?\d+(?=[^;]{0,3}(?:\([^()]{0,300}\)[^;]{0,60}?)?touch)`,
  bareAc: String.raw`(?<=^|[^,;(]\n)(?:ac|armou?r class):? ?\d+(?=$|\n(?![,;)]))`,
  hp: String.raw`(?:hp|hit points):? ?\d[\d,]{0,6}(?: each)? ?\( ?(?:[\d/]{1,5} ?(?:d ?\d|hd)|d\d)|(?:hit dice|hd):? ?\(?[\d/]{1,5} ?d ?\d`,
  bareHp: String.raw`(?<=^|[^,;(]\n)(?:hp|hit points):? ?\d+`,
  abilities: String.raw`str${SCORE}dex${SCORE}con|str dex con|(?<=\n)con:? \d`,
  // Other numbers for the same creature follow these.
  aside: String.raw`base statistics|(?:before|during) combat|(?:when|while|if) not raging`,
  resume: String.raw`base atk|statistics(?= str\b)(?<!base statistics)`,
} as const;

type Mark = keyof typeof MARKS;
const KINDS = Object.keys(MARKS) as Mark[];
const ANY_MARK = pattern(String.raw`\b(?:${Object.values(MARKS).join('|')})`, 'g');
const EACH_MARK = KINDS.map((kind) => [kind, pattern(MARKS[kind], 'y')] as const);

/** The opening lines of a block lie closer together than this. */
const HEADING_SPAN = 600;

interface Group {
  readonly start: number;
  /** The end of its last mark. */
  end: number;
  readonly seen: Set<Mark>;
}

function kindAt(text: string, index: number): Mark | undefined {
  return EACH_MARK.find(([, mark]) => {
    mark.lastIndex = index;
    return mark.test(text);
  })?.[0];
}

function startsAnother({ seen, end }: Group, kind: Mark, text: string, index: number): boolean {
  const begun = seen.has('hp') || seen.has('ac') || seen.has('bareHp') || seen.has('abilities');
  if (!begun && (index - end > HEADING_SPAN || /\bCR \d[\d/]*\s$/.test(text.slice(Math.max(end, index - 10), index))))
    return true;
  if (kind === 'abilities') return false;
  if (kind === 'bareAc') return seen.has('ac') || seen.has('bareAc');
  if (kind === 'bareHp') return seen.has('abilities') && (seen.has('hp') || seen.has('bareHp'));
  if (kind === 'xp') return seen.has('xp') || begun;
  if (kind === 'type') return seen.has('type') || begun;
  return seen.has(kind) || (seen.has('abilities') && (seen.has('hp') || seen.has('bareHp')));
}

function findGroups(text: string): Group[] {
  const groups: Group[] = [];
  let aside = false;
  for (const { 0: mark, index } of text.matchAll(ANY_MARK)) {
    const kind = kindAt(text, index);
    if (kind === 'aside') aside = true;
    else if (kind === 'resume' || kind === 'xp' || kind === 'type') aside = false;
    if (!kind || aside || kind === 'resume') continue;
    let group = groups.at(-1);
    if (!group || startsAnother(group, kind, text, index)) {
      if (group && !isCreature(group, text)) groups.pop();
      limitCreatures(groups.length);
      groups.push((group = { start: index, end: 0, seen: new Set() }));
    }
    group.seen.add(kind);
    group.end = index + mark.length;
  }
  return groups;
}

/** Prose has a size and type here and an AC there; a creature has more. */
function isCreature({ seen, start }: Group, text: string): boolean {
  const headings = Number(seen.has('xp')) + Number(seen.has('type')) + Number(seen.has('init'));
  if (seen.has('hp') || headings > 1 || (seen.has('bareHp') && seen.size > 1)) return true;
  const armored = seen.has('ac') || seen.has('bareAc');
  const titled = /\bCR:? ?\d[^\n]{0,12}\s$/i.test(text.slice(Math.max(start - 20, 0), start));
  return (headings > 0 && (seen.has('ac') || titled)) || (armored && (titled || seen.has('abilities')));
}

export interface Block {
  readonly heading: Heading;
  /** From the first mark to the next creature's name. */
  readonly text: string;
  /** What stands before it, from the name on. */
  readonly title: string;
}

/** Far more than the longest creature with all its paragraphs. What follows is the book around it. */
const LONGEST_BLOCK = 30_000;

export function splitBlocks(text: string): Block[] {
  const groups = findGroups(text).filter((group) => isCreature(group, text));
  const headings = groups.map((group, at) => readHeading(text, groups[at - 1]?.end ?? 0, group.start));
  return headings.map((heading, at) => {
    const start = groups[at]?.start ?? 0;
    const end = Math.min(headings[at + 1]?.start ?? text.length, start + LONGEST_BLOCK);
    return { heading, title: text.slice(heading.start, start), text: text.slice(start, end) };
  });
}

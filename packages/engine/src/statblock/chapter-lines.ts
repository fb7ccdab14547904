// The lines that an adventure prints around its stat blocks. Each reader takes one line of plain text.

const LONGEST_LINE = 100;
const MOST_PLAIN_WORDS = 6;
const CHALLENGE = /[ ,:-]*\(?\b(?:CR|EL|ECL):? ?(\d[\d/]{0,3}|var[a-z]+|-)(?:[ ,;-][^()]{0,40}(?=\)))?\)?$/i;
const BRACKETED_CHALLENGE = / ?\((?:CR|EL) (\d[\d/]{0,3})\)/;

/** `Encounter 1`, `Encounter A: Gate`, `Room 12 - Cells`. */
const NUMBERED =
  /^((?:encounter|area|room|scene|event|location) ?#?(?:[a-z]{0,2}-?\d{1,3}[a-z]?(?:[.-]\d{1,2})?|(?<= )(?:[a-z]|[ivx]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten)))(?: ?[:.,-]+ ?(.*)|(?<=\d[a-z]?) (.+))?$/i;
const TITLED = /^encounter ?(?::|-(?= )|(?<= )-) ?(.*)$/i;
/** `B4. The Crypt`, `12a: Cells`. */
const KEYED = /^([A-Z]{0,2}-?\d{1,3}[a-z]?|[A-Z])(?:([.:)]| ?-+) ?| )(["'\p{Lu}].*)$/u;
const BACK_MATTER = /^(?:appendix(?: \w{1,5})?(?: ?[:.-].*)?|bestiary|new monsters|stat blocks)$/i;
const NO_KEY = /^(?:AC|CR|DC|DR|HD|HP|SR|XP)/;
const SMALL_WORD = /^(?:of|the|in|and|a|an|at|on|to|or|for|with|from|into|under|by)$/;

export interface EncounterHeading {
  /** `''` where the encounters end, as at an appendix. */
  readonly encounter: string;
  /** Without its key, which may be all the name that the first creature has. */
  readonly title: string;
  readonly cr: string | undefined;
}

export const isTitleCase = (text: string) =>
  text.split(' ').every((word) => !/^[a-z]/.test(word) || SMALL_WORD.test(word));
const isSentence = (text: string) => /[a-z][.;,](?: |$)/.test(text) && !isTitleCase(text);

/** `inList` says that a line beside it is numbered too, as the rays of an eye are. */
export function readEncounterHeading(written: string, inList: boolean): EncounterHeading | undefined {
  if (written.length > LONGEST_LINE) return undefined;
  if (BACK_MATTER.test(written)) return { encounter: '', title: '', cr: undefined };
  const [challenge = '', cr] =
    (/\b(?:CR|EC?L)/i.test(written) && (CHALLENGE.exec(written) ?? BRACKETED_CHALLENGE.exec(written))) || [];
  const line = written.replace(challenge, '');
  const heading = (encounter: string, title: string) => ({ encounter, title, cr });

  const [, label, after = '', unparted] = NUMBERED.exec(line) ?? [];
  // A wrapped sentence may start with the same words, but not with a capital.
  const standsOut = /^[A-Z]/.test(line) || line.includes(':');
  if (label && standsOut && !isSentence(after) && isTitleCase(unparted ?? '')) {
    const title = unparted ?? after;
    return heading(title || label, title);
  }
  const titled = TITLED.exec(line)?.[1];
  if (titled !== undefined) return heading(titled || 'Encounter', titled);

  const [, key = '', mark, title] = KEYED.exec(line) ?? [];
  if (!title || NO_KEY.test(key) || isSentence(title)) return undefined;
  const onMap = /^[A-Z]+-?\d/.test(key);
  // A GM's own headings have one capital, as the start of a wrapped sentence does, but they are short.
  const isShort = Boolean(mark) && title.split(' ').length <= MOST_PLAIN_WORDS;
  const looksTitled = (isTitleCase(title) || isShort) && !/[\d:]/.test(title);
  const isHeading = challenge ? mark || onMap : looksTitled && (onMap || (mark === '.' && /\d/.test(key) && !inList));
  return isHeading ? heading(`${key}. ${title}`, title) : undefined;
}

export interface Counted {
  readonly name: string;
  readonly count: string | undefined;
}

const COUNT_AFTER = /^(.+?),? ?(?:\((?:x ?)?(\d{1,3})x?\)|(?<= )x ?(\d{1,3}))$/i;
const COUNT_BEFORE = /^(\d{1,3})(?: ?x)? (?!headed\b)(\p{L}.*)$/iu;

/** `Goblins (4)`, `4 Goblins`, `Goblin x4`, or a name alone. */
export function readCounted(text: string): Counted {
  const [, before, bracketed, times] = COUNT_AFTER.exec(text) ?? [];
  const [, leading, after] = COUNT_BEFORE.exec(text) ?? [];
  return { name: before ?? after ?? text, count: bracketed ?? times ?? leading };
}

/** The same for one and for several: `Wolves` and `wolf`. It is no word. */
export function kindKey(name: string): string {
  const stem = (word: string) =>
    word
      .replace(/men$/, 'man')
      .replace(/(?:ves?|fe)$/, 'f')
      .replace(/(?:ies?|ys)$/, 'y')
      .replace(/(?:uses|us|is?)$/, 'u')
      .replace(/(?:es?|(?<!s)s)$/, '');
  const words = name.toLowerCase().replace(/^(.*), (.*)$/, '$2 $1');
  return (words.match(/[\p{L}\d]+/gu) ?? []).map(stem).join(' ');
}

/** A label or a section of a stat block. */
const STATISTIC =
  /^(?:ac|armou?r class|hit dice|hd|init(?:iative)?|senses|aura|defen[cs]es?|offen[cs]e|statistics|fort|saves|melee|ranged|attack|speed|spd|str|con|level|size|type|dr|sr|immune|resist|feats|organization|treasure|(?:combat |other )?gear)\b/i;
const CITED = /\b(?:see|page|pg?\.? ?\d|bestiary|codex|manual|mm\d?|guide|as above|appendix)/i;
const HIT_POINTS = /^(.*?)[ :;,(-]*\b(?:hp|hit points):? ?(\d{1,4})((?:,? (?:and )?\d{1,4})*)( each)?(?![\dd])(.*)$/i;
const SAYS_HP = /\b(?:hp|hit points)\b/i;
const HAS_DICE = /\dd\d|\bd\d|\d ?hd\b|\bac \d/i;
const NAME = /^\p{Lu}[\p{L}',. -]{0,60}(?: \([\p{L} -]{1,30}\))?$/u;
/** What stands between a name and its hit points. */
const BETWEEN = /^(?:xp|cr)\b:? ?\d|^(?:fe)?male\b|^[LNC][GNE]? |[a-z] \d\d?$/i;
const MOST_BETWEEN = 3;

/** A creature that is printed in full somewhere else. */
export interface ShortForm extends Counted {
  /** It is only a name with a count, which may be of anything. */
  readonly bare: boolean;
  readonly hp: string | undefined;
  readonly lines: readonly string[];
  /** What it says that may set it apart from the creature that is printed in full. */
  readonly unread: readonly string[];
}

function readName(line: string): Counted | undefined {
  const counted = readCounted(
    line
      .replace(/ ?\([^()]*\)$/, (it) => (CITED.test(it) ? '' : it))
      .replace(CHALLENGE, '')
      .replace(/:$/, ''),
  );
  const { name, count } = counted;
  const isName = NAME.test(count ? name.replace(/^./, (it) => it.toUpperCase()) : name) && !name.endsWith('.');
  return isName && name.replace(STATISTIC, '') !== '' && (isTitleCase(name) || name.split(' ').length < 5)
    ? counted
    : undefined;
}

/** 3.5 prints `5, 6 hp`. */
const labelFirst = (line: string) => line.replace(/(?<=^|[:;(] ?|\), )(\d+(?:, \d+)*) (?:hp|hit points)\b/i, 'hp $1');

/** The short form that starts at a line: `Goblins (3)`, and `hp 6 each (see page 12)` on or under it. */
export function readShortForm(lines: readonly string[], at: number, inEncounter: boolean): ShortForm | undefined {
  if (lines[at]!.length > 2 * LONGEST_LINE || /^ac\b/i.test(lines[at - 1] ?? '')) return undefined;
  const own = lines.slice(at, at + MOST_BETWEEN + 2);
  const isBetween = (line: string) => line.length <= LONGEST_LINE && (BETWEEN.test(line) || CITED.test(line));
  const end = own.findIndex((line, nth) => SAYS_HP.test(line) || (nth > 0 && !isBetween(line)));
  // Nearly every line of a book is ruled out here, before the slow patterns.
  if (!SAYS_HP.test(own[end] ?? '') && !(inEncounter && /\d/.test(own[0]!))) return undefined;
  const first = labelFirst(own[0]!);
  const counted = readName(HIT_POINTS.exec(first)?.[1] ?? first);
  if (!counted) return undefined;
  const [, before, hp, others, each, rest = ''] =
    HIT_POINTS.exec(labelFirst(own[end]?.slice(0, 2 * LONGEST_LINE) ?? '')) ?? [];
  const next = lines[at + end + 1] ?? '';
  if (!hp || (end > 0 && before)) {
    const isBare = inEncounter && counted.count;
    return isBare ? { ...counted, bare: true, hp: undefined, lines: [first], unread: [] } : undefined;
  }
  const taken = own.slice(0, end + 1);
  const cited = CITED.test(taken.join(' '));
  if (HAS_DICE.test(rest) || (!cited && (STATISTIC.test(next) || !(each ?? counted.count ?? inEncounter))))
    return undefined;
  const variant = taken.slice(1, -1).filter((line) => !/^(?:xp|cr)\b/i.test(line));
  const unread = [...variant, ...(others ? [own[end]!] : []), ...(STATISTIC.test(next) ? [next] : [])];
  return { ...counted, bare: false, hp: others ? undefined : hp, lines: taken, unread };
}

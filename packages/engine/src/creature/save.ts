import { BONUS, readWhole } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { plain } from '../input/words.ts';

export const SAVE_NAMES = { fort: 'Fort', ref: 'Reflex', will: 'Will' } as const;
export type SaveKind = keyof typeof SAVE_NAMES;

/** `Reflex DC 17 half`. */
export interface Save {
  readonly kind: SaveKind;
  readonly dc: number | undefined;
  /** What success does. Unless written, damage is halved and anything else negated. It `leaves` a lesser result. */
  readonly result: 'half' | 'negates' | 'leaves' | undefined;
}

/** Text with this in it has a save that belongs to later turns. */
export const LATER_SAVE =
  /\bcure:? (?:\d+|one|two|three)\b(?! ?d\d)|\bno cure\b|(?:\d|\bsave|\bwill|\bfort|\breflex) ends\b/i;

/** `for 5d6` or `for shaken 1 round` after a DC. `for half` and `for 3 rounds` are not that. */
const LESSER = /(?<=\bdc ?\d+),? for (?!half|1\/2|[\dd+ ]+(?:r(?:ou)?n?d|min|h(?:ou)?r|day))([^,;]+)/i;

/** Takes out the lesser result that a save leaves, which makes it a save that negates the rest. */
export function takeLesser(text: string): { rest: string; lesser: string | undefined } {
  return { rest: text.replace(LESSER, ' negates'), lesser: LESSER.exec(text)?.[1] };
}

const DC = String.raw`dc ?[:=]? ?\d+`;
const RESULT = String.raw`(?:for |to )?(?:half(?: damage)?|1/2|halve[sd]?|negate[sd]?|neg)\b\.?`;
/** The DC and the result come in either order, with or without brackets. */
const TERM = String.raw`(?:(?:vs\.? )?${DC}|${RESULT})`;
const TERMS = String.raw`(?:[ ,;:/-]*${TERM}| ?\(${TERM}(?:[ ,;]+${TERM})?\)){0,2}`;
const SAVE = new RegExp(
  String.raw`(?:\bsave (?:vs\.? )?)?(?:\b${DC},? )?(?<![\w'-])(fort(?:itude)?|ref(?:l|lex)?|will)(?=dc|[^\w'-]|$)\.?` +
    String.raw`(?! ?[+-] ?\d)(?: sav(?:es?|ing throws?)\b)?${TERMS}`,
  'gi',
);

/** Whether a save's name, with no DC or result, is the save itself: `-2 Fort` is a penalty, and `iron will` a name. */
function standsForSave(before: string, name: string, after: string): boolean {
  const [lead, trail] = [/[^,;:(]*$/.exec(before)![0], /^[^,;)]*/.exec(after)![0]];
  if (/(?<!\d)[+-] ?\d/.test(lead + trail) || trail.startsWith(':')) return false;
  return !/^will\.?$/i.test(name) || (lead + trail).trim() === '';
}

/** Takes the save out of some text, leaving a comma in its place. */
export function takeSave(field: string, text: string): { rest: string; save: Save | undefined } {
  let save: Save | undefined;
  if (!/fort|ref|will/i.test(text)) return { rest: text, save };
  const written = plain(text).replace(/\s+/g, ' ');
  let rest = written;
  for (const match of written.matchAll(SAVE)) {
    const [whole, kind = ''] = match;
    const [before, after] = [written.slice(0, match.index), written.slice(match.index + whole.length)];
    const [dc, otherDc] = whole.match(/(?<=dc\D{0,3})\d+/gi) ?? [];
    const [result, otherResult] = whole.match(/hal[fv]|1\/2|neg/gi) ?? [];
    if (!(dc ?? result) && !standsForSave(before, whole, after)) continue;
    if (save ?? otherDc ?? otherResult) refuse(field, text, 'one saving throw, with one DC and one result');
    save = {
      kind: /^f/i.test(kind) ? 'fort' : /^r/i.test(kind) ? 'ref' : 'will',
      dc: dc === undefined ? undefined : readWhole(`The DC in ${field}`, dc, { min: 1, max: BONUS.max }),
      result: result === undefined ? undefined : /^n/i.test(result) ? 'negates' : 'half',
    };
    rest = `${before},${after}`.replace(/\( ?, ?\)/, ',');
  }
  return { rest, save };
}

export function saveText({ kind, dc, result }: Save): string {
  return [SAVE_NAMES[kind], dc && `DC ${dc}`, result].filter(Boolean).join(' ');
}

/** Joins a save that commas have parted, and puts its DC before its result: `Reflex, half, DC 17`. */
export function joinSave(text: string): string {
  return text
    .replace(/\b((?:for )?half|negates),? (dc:? ?\d+)/g, '$2 $1')
    .replace(/(?<=\b(?:fort|fortitude|ref|reflex|will|save)),(?= ?(?:dc|half|negates))(?<!at will,)/g, '')
    .replace(/(?<=\bdc:? ?\d+),(?= ?(?:(?:for )?half|negates|fort|ref|will\b(?! ?[+-])))(?! ?\w+ dc)/g, '');
}

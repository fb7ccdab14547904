import { readWhole } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { plain } from '../input/words.ts';

export const SAVE_NAMES = { fort: 'Fort', ref: 'Reflex', will: 'Will' } as const;
export type SaveKind = keyof typeof SAVE_NAMES;

/** `Reflex DC 17 half`. */
export interface Save {
  readonly kind: SaveKind;
  readonly dc: number | undefined;
  /** What success does. Where it is not written, damage is halved and anything else is negated. */
  readonly result: 'half' | 'negates' | undefined;
}

const MOST_DC = 200;
const DC = String.raw`dc:? ?(\d+)`;
const SAVE = new RegExp(
  String.raw`(?:\b${DC},? )?(?<![\w'-])(fort(?:itude)?|ref(?:l|lex)?|will)(?=dc|[^\w'-]|$)\.?(?! ?[+-] ?\d)` +
    String.raw`( sav(?:e|ing throw)\b)?(?:[ ,:]*(?:vs\.? )?(?:${DC}|\(${DC}\)))?` +
    String.raw`(?:[ ,;:]*(?:for |to )?(half(?: damage)?|1/2|halves?|negates?|neg)\b\.?)?`,
  'gi',
);

/** Takes the save out of some text, leaving a comma in its place. `Will -2` is a penalty, and `iron will` a name. */
export function takeSave(field: string, text: string): { rest: string; save: Save | undefined } {
  let save: Save | undefined;
  if (!/fort|ref|will/i.test(text)) return { rest: text, save };
  const written = plain(text).replace(/\s+/g, ' ');
  let rest = written;
  for (const match of written.matchAll(SAVE)) {
    const [whole, dcBefore, kind = '', said, dcAfter, dcInBrackets, result] = match;
    const [before, after] = [written.slice(0, match.index), written.slice(match.index + whole.length)];
    const dc = dcBefore ?? dcAfter ?? dcInBrackets;
    const alone = /(?:^|[,;:(]) ?$/.test(before) && /^ ?(?:$|[,;)])/.test(after);
    if (!(dc ?? said ?? result) && !alone && /^w/i.test(kind)) continue;
    if (save) refuse(field, text, 'one saving throw');
    save = {
      kind: /^f/i.test(kind) ? 'fort' : /^r/i.test(kind) ? 'ref' : 'will',
      dc: dc === undefined ? undefined : readWhole(`The DC in ${field}`, dc, { min: 1, max: MOST_DC }),
      result: result === undefined ? undefined : /^n/i.test(result) ? 'negates' : 'half',
    };
    rest = `${before},${after}`.replace(/\( ?, ?\)/, ',');
  }
  return { rest, save };
}

export function saveText({ kind, dc, result }: Save): string {
  return [SAVE_NAMES[kind], dc && `DC ${dc}`, result].filter(Boolean).join(' ');
}

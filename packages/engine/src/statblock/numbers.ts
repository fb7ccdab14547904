import { maskBrackets, withoutBrackets } from '../creature/clauses.ts';
import { FULL_NAMES, SCORES } from '../creature/scores.ts';
import { toNumber } from '../input/cell.ts';
import { pattern } from './labels.ts';
import type { Printed } from './printed.ts';

type Fields = Printed['fields'];

const SCORE = String.raw`(\d+|-+(?!\d)|\xf8|\u2205|none|n\/a)`;
/** One builder prints `Con 14/16`, the score before and after its bonuses. */
const LABELLED = (['str', 'dex', 'con', 'int', 'wis', 'cha'] as const).map((key) => {
  const name = FULL_NAMES[SCORES.find(key)!];
  return [key, pattern(String.raw`\b(?:${key}|${name})\.?:? ?(?:\d+\/)?${SCORE}(?!d\d)`)] as const;
});
const RUN = pattern(String.raw`\bstr(?:ength)?\.?:? ?${SCORE}[^a-z]{0,14}dex`);
const GRID = pattern(String.raw`\bstr dex con int wis cha${String.raw` ${SCORE}(?: ?\([+-]?\d+\))?`.repeat(6)}`);
const LONE_CON = pattern(String.raw`(?<=^|\n|[,;)] )con(?:stitution)?:? ${SCORE}`);
const FORTITUDE = pattern(String.raw`\bfort(?:itude)?\.?:? ?([+-] ?\d+|\d+(?=[,;]? ref)|-+(?=[,;]? ref))`);
const OTHER_SAVE = pattern(String.raw`\b(?:ref(?:lex)?|will):? ?[+-] ?\d`);
const REFLEX = pattern(String.raw`\bref(?:lex)?\.?:? ?([+-]? ?\d+)`);
const WILL = pattern(String.raw`\bwill\.?:? ?([+-]? ?\d+)`);
const CMB = pattern(String.raw`\bcmb:? ?([+-]? ?\d+)\*?(?: ?\(([^()]{0,200})\))?`);
const CMD = pattern(String.raw`\bcmd:? ?\+?(\d+)\*?(?: ?\(([^()]{0,200})\))?`);
const SR = pattern(String.raw`\b(?:sr|spell resistance):? ?(\d+(?: \(?(?:vs|versus|against)\b[^,;\n]{0,60})?)`);
/** Books round a third to 0.33, and an eighth to 0.13. */
const FRACTIONS = [2, 3, 4, 6, 8, 10];

/** Scores come from the run of six, since `Con 2` in a poison is none. */
export function readAbilities(text: string): Fields {
  const grid = GRID.exec(text);
  if (grid) return { str: grid[1], dex: grid[2], con: grid[3], int: grid[4], wis: grid[5], cha: grid[6] };
  const start = (RUN.exec(text) ?? LONE_CON.exec(text))?.index;
  if (start === undefined) return {};
  const run = text.slice(start, start + 170);
  return Object.fromEntries(LABELLED.map(([key, label]) => [key, label.exec(run)?.[1]]));
}

/** `16, touch 11, flat-footed 14 (+2 Dex, +5 natural)`, in either edition's order. */
export function readArmorClass(line: string): Fields {
  return {
    ac: /^-?\d+(?!\d|\.\d|e[+\d])/i.exec(line)?.[0],
    touch: /\btouch(?: ac)?:? ?(-?\d+)/i.exec(line)?.[1],
    flatFooted: /\b(?:flat[ -]{0,2}foot(?:ed)?|ff)(?: ac)?:? ?(-?\d+)/i.exec(line)?.[1],
    acParts: /\(([+-][^()]*)/.exec(line)?.[1],
  };
}

/** The three saves, which stand together. Brackets among them hold bonuses that apply only sometimes. */
export function readSaves(text: string): Fields {
  const fort = FORTITUDE.exec(text);
  const start = fort?.index ?? maskBrackets(text).search(OTHER_SAVE);
  if (start < 0) return {};
  const run = withoutBrackets(text.slice(start, start + 200));
  return { fort: fort?.[1], ref: REFLEX.exec(run)?.[1], will: WILL.exec(run)?.[1] };
}

/** `CMB +13 (+17 grapple); CMD 25 (29 vs. trip)`. */
export function readManoeuvres(text: string): Fields {
  const [, cmb, manoeuvres] = CMB.exec(text) ?? [];
  const [, cmd, againstManoeuvres] = CMD.exec(text) ?? [];
  return { cmb: cmb?.replace(/\s/, ''), manoeuvres, cmd, againstManoeuvres };
}

/** `SR 25` or `spell resistance 25`, with any limit that is printed after it. */
export function readSpellResistance(text: string): string | undefined {
  const at = maskBrackets(text).search(SR);
  return at < 0 ? undefined : SR.exec(text.slice(at))?.[1]?.replace(/\s/g, ' ');
}

/** `6` or `1/2`, from `CR 6`, `0.50` or `5 (noble 8)`. */
export function toChallenge(written: string): string | undefined {
  const [, fraction, number] = /^(?:'|cr ?)?(?:(1\/\d\d?)|([\d.,e+-]+))(?=$|[ (;*])/i.exec(written) ?? [];
  const value = toNumber(number) ?? 0;
  if (fraction || Number.isInteger(value)) return fraction ?? (value > 0 && value < 100 ? String(value) : undefined);
  const under = FRACTIONS.find((it) => Math.abs(1 / it - value) < 0.01);
  return under ? `1/${under}` : undefined;
}

/** Hero Lab brackets an amount: `Damage Reduction (2/-)`, `Energy Resistance, Fire (10)`. */
export function unbracket(text: string): string {
  return text
    .replace(/\b(?:damage|energy) resistance, (\w+) \((\d+)\)/gi, 'resist $1 $2')
    .replace(
      /\b(damage reduction|dr|fast healing|regeneration|hardness|spell resistance):? ?\((\d[^()]{0,60})\)/gi,
      '$1 $2',
    );
}

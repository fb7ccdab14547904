import { pattern } from './labels.ts';
import type { Printed } from './printed.ts';

type Fields = Printed['fields'];

const SCORE = String.raw`(\d+|-+(?!\d)|ø|∅|none|n\/a)`;
/** One builder prints `Con 14/16`, the score before and after its bonuses. */
const LABELLED = (['str', 'con', 'int', 'cha'] as const).map(
  (key) =>
    [
      key,
      pattern(
        String.raw`\b(?:${key}|${{ str: 'strength', con: 'constitution', int: 'intelligence', cha: 'charisma' }[key]})\.?:? ?(?:\d+\/)?${SCORE}(?!d\d)`,
      ),
    ] as const,
);
const RUN = pattern(String.raw`\bstr(?:ength)?\.?:? ?${SCORE}[^a-z]{0,14}dex`);
const GRID = pattern(String.raw`\bstr dex con int wis cha${String.raw` ${SCORE}(?: ?\([+-]?\d+\))?`.repeat(6)}`);
const LONE_CON = pattern(String.raw`(?<=^|\n|[,;)] )con(?:stitution)?:? ${SCORE}`);
const FORTITUDE = pattern(String.raw`\bfort(?:itude)?\.?:? ?([+-] ?\d+|\d+(?=[,;]? ref))`);

/** Scores come from the run of six, since `Con 2` in a poison is none. */
export function readAbilities(text: string): Fields {
  const grid = GRID.exec(text);
  if (grid) return { str: grid[1], con: grid[3], int: grid[4], cha: grid[6] };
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

export function readFortitude(text: string): string | undefined {
  return FORTITUDE.exec(text)?.[1];
}

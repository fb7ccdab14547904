import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { tidy } from './clauses.ts';
import type { HitDice } from './creature.ts';

const EXPECTED = 'dice such as 5d10+15, 2d8+1d10+3 or 1/2 d8';

/** `3 HD;`, which only repeats the sum of the dice. */
const STATED_TOTAL = /^\d+ ?(?:hd|hit dice) ?[;,:]? ?/;

/** A sign, then dice or a flat number. After `plus`, a source may be named: `plus 15 false life`. */
const TERM =
  / ?(?:(plus|and|,) ?\+?|(\+ ?-|-|\+ ?\+|\+))? ?(?:(?:(\d+) ?\/ ?(\d+)|(\d*\.\d+|\d+))? ?d ?(\d+)|(\d+)((?: (?!plus|and)[a-z']{2,})*))/y;

export function parseHitDice(text: string, field = 'Hit Dice'): HitDice {
  const written = tidy(field, text.replace(/(\d)([¼½¾⅓⅛])/, '$1?$2'))
    .toLowerCase()
    .replace(/^\((.*)\)$/, '$1')
    .replace(STATED_TOTAL, '')
    .replace(/(?<=[+-] ?\d),(?=\d{3}(?![\dd]))/g, '')
    .trim();
  const terms: { count: number; sides: number }[] = [];
  let count = 0;
  let bonus: number | undefined;
  for (let at = 0; at < written.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const [, word, sign, over, under, whole, sides, flat, source] = TERM.exec(written) ?? refuse(field, text, EXPECTED);
    const negative = sign?.endsWith('-');
    if (at > 0 && !word && !sign) refuse(field, text, EXPECTED);
    if (flat !== undefined) {
      if (at === 0 || (source && word !== 'plus') || word === ',') refuse(field, text, EXPECTED);
      bonus = (bonus ?? 0) + (negative ? -Number(flat) : Number(flat));
      continue;
    }
    const term = { count: over ? Number(over) / Number(under) : Number(whole ?? 1), sides: Number(sides) };
    if (negative || !(term.count > 0) || (term.count > 1 && !Number.isInteger(term.count)))
      refuse(field, text, EXPECTED);
    if (term.sides < 1 || term.sides > LIMITS.sides) refuse(field, text, `dice of 1 to ${LIMITS.sides} sides`);
    terms.push(term);
    count += term.count;
  }
  if (terms.length === 0) refuse(field, text, EXPECTED);
  if (count > LIMITS.amount) refuse(field, text, `at most ${LIMITS.amount} dice`);
  if (Math.abs(bonus ?? 0) > LIMITS.amount) refuse(field, text, `a bonus of at most ${LIMITS.amount}`);
  return { terms, count, bonus };
}

/** Not rounded, and without the flat bonus. */
export function averageOfHitDice({ terms, count }: HitDice, firstDieFull: boolean): number {
  const average = terms.reduce((sum, term) => sum + (term.count * (term.sides + 1)) / 2, 0);
  const sides = terms[0]?.sides ?? 1;
  return firstDieFull && count >= 1 ? average + (sides - 1) / 2 : average;
}

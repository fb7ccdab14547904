import { allMatches, maskBrackets, splitClauses } from '../creature/clauses.ts';
import type { CreatureAction } from '../creature/consequence.ts';
import { plain } from '../input/words.ts';
import { BEFORE_DAMAGE } from '../roster/attack-parts.ts';

// A foe's cells, rewritten so that it hits harder or softer.

const DICE = /\b(\d*)d(\d+)(?: ?([+-]) ?(\d+)\b(?! ?d\d))?/i;
/** Dice of these are not damage. */
const OTHER_AMOUNT = /^ ?(?:str|dex|con|int|wis|cha|round|minute|hour|day|negative level|bleed)/i;

const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);

/** The flat bonus takes the change as far as it can, so that the dice stay those that the GM knows. */
function scaled(text: string, times: number): string {
  return text.replace(DICE, (whole, written: string, sides: string, sign = '+', flat = '0', at: number) => {
    if (OTHER_AMOUNT.test(text.slice(at + whole.length))) return whole;
    const [dice, bonus, each] = [Number(written || 1), Number(sign + flat), (Number(sides) + 1) / 2];
    const wanted = times * (dice * each + bonus);
    const count = bonus === 0 && dice > 2 ? Math.round(times * dice) : Math.min(dice, Math.round(wanted / each));
    const kept = Math.max(1, count);
    const left = bonus === 0 && dice > 2 ? 0 : Math.round(wanted - kept * each);
    return `${kept}d${sides}${left === 0 ? '' : signed(left)}`;
  });
}

/** An `Attack` cell with `toHit` added to each bonus, and each weapon's own damage multiplied. */
export function attackWith(cell: string, toHit: number, damage: number): string {
  let text = plain(cell);
  const masked = maskBrackets(text);
  const bonuses = allMatches(masked, BEFORE_DAMAGE).map(({ index, 1: written = '' }) => ({
    at: index,
    written,
    changed: written.replace(/[+-]? ?\d+/g, (bonus) => signed(Number(bonus.replace(' ', '')) + toHit)),
  }));
  const brackets = allMatches(masked, /\(_+\)/g).map(({ index, 0: { length } }) => {
    const written = text.slice(index, index + length);
    return { at: index, written, changed: /^\( ?\d*d\d/i.test(written) ? scaled(written, damage) : written };
  });
  for (const { at, written, changed } of [...bonuses, ...brackets].sort((one, other) => other.at - one.at))
    text = text.slice(0, at) + changed + text.slice(at + written.length);
  return text;
}

/** Each clause of an `Actions` cell, as it was and with any damage that it opens with multiplied. */
export function actionsWith(cell: string, actions: readonly CreatureAction[], damage: number) {
  const harmful = actions.filter(({ consequences: [first] }) => /^(?:damage|negative)$/.test(first!.event));
  return splitClauses(plain(cell), /;/g).map(({ text: from }) => {
    const harms = harmful.some(({ name }) => from.toLowerCase().startsWith(name.toLowerCase()));
    return { from, to: harms ? scaled(from, damage) : from };
  });
}

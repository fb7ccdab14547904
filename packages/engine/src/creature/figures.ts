import { BONUS, isDash, readText, readWhole, toNumber, type Bounds, type Cell } from '../input/cell.ts';
import type { CellNotes } from '../input/cell-notes.ts';
import { attempt, refuse } from '../input/refusal.ts';
import { fold, signed } from '../input/words.ts';
import { tidy } from './clauses.ts';
import { abilityModifier, type HitDice } from './creature.ts';
import { parseHitDice } from './hit-dice.ts';

/** A number, with words before it, and a bracket, a word or a second figure after it. */
const FIGURE =
  /^([a-z][a-z .-]*?)?:? ?([+-]? ?\d+(?:,\d{3})*|zero)(?:\.?$|(?= ?[([;/]|, | [a-z+-]|(?:hp|x|st|nd|rd|th)\b) ?(.*))/i;

/** How a number may be written: its bounds, and any folded words besides its header that may stand beside it. */
export interface Figure extends Bounds {
  readonly units?: RegExp;
}

/** A cell's number, and what follows it for the caller to account for. `Con 14` and `47 hp` only repeat the column. */
function splitFigure(cell: Cell, { field }: CellNotes, form?: Figure): [value: number, rest: string] {
  const isPlain = typeof cell !== 'string' || toNumber(cell) !== undefined;
  const [, label = '', digits, rest = ''] = (!isPlain && FIGURE.exec(tidy(field, readText(field, cell)))) || [];
  const repeats = (text: string) => fold(field).endsWith(fold(text)) || form?.units?.test(fold(text));
  if (digits === undefined || !repeats(label)) return [readWhole(field, cell, form), ''];
  return [readWhole(field, digits === '0' ? 'zero' : digits, form), repeats(rest) ? '' : rest];
}

/** Words after a number are a remark. A rate or a second figure makes it unclear what is meant: `2/day`, `31/44`. */
function passOver(rest: string, cell: Cell, notes: CellNotes): void {
  if (/^(?:\/|per\b|(?:[+,-]|or|to|of) ?[+-]?\d)/i.test(rest))
    refuse(notes.field, cell, 'one whole number', { code: 'ambiguous' });
  if (rest) notes.leftOver(rest.replace(/^[,;] ?/, ''));
}

/** A whole number, with any remark after it named. */
export function figure(form?: Figure): (cell: Cell, notes: CellNotes) => number {
  return (cell, notes) => {
    const [value, rest] = splitFigure(cell, notes, form);
    passOver(rest, cell, notes);
    return value;
  };
}

export const readBonus = figure({ ...BONUS, units: /^(?:bab|ff|bonus)$/ });
export const readRate = figure({ units: /^(?:fh|hp|(?:hp)?(?:per|a|each)?r(?:ou)?n?d)$/ });

/** `14` or `14 (+2)`, and `null` for a dash. */
export function readScore(cell: Cell, notes: CellNotes): number | null {
  if (isDash(cell)) return null;
  if (typeof cell === 'string' && /^\D*?[+]/.test(cell))
    refuse(notes.field, cell, 'the score, such as 14', 'which is a modifier');
  const [score, rest] = splitFigure(cell, notes, { min: 1 });
  const modifier = /^(?:[([/,] ?(?:mod:? ?)?([+-] ?\d+|0) ?[)\]]?|([+-]\d+))$/.exec(rest);
  const stated = toNumber(modifier?.[1] ?? modifier?.[2]);
  if (stated === abilityModifier(score)) return score;
  if (stated === undefined) passOver(rest, cell, notes);
  else {
    const message = `${notes.field} ${score} has a modifier of ${signed(abilityModifier(score))}, not ${signed(stated)}; the ${score} is used.`;
    notes.add('contradiction', message);
  }
  return score;
}

/** `+6/+1` is a base attack bonus of 6. */
export function readBaseAttack(cell: Cell, notes: CellNotes): number {
  return readBonus(typeof cell === 'string' && toNumber(cell) === undefined ? cell.split('/')[0] : cell, notes);
}

/** `47`, or with its dice: `47 (5d10+15)`. */
export function readHitPoints(cell: Cell, notes: CellNotes): { hp: number; hitDice?: HitDice } {
  const [hp, rest] = splitFigure(cell, notes, { min: 1, units: /^(?:hitpoints|max(?:hp)?|avg|average)$/ });
  const dice = /d ?\d/i.test(rest) ? attempt(() => parseHitDice(rest.replace(/^(?:hp|[,;]) ?/i, ''))) : undefined;
  if (dice?.ok) return { hp, hitDice: dice.value };
  passOver(rest, cell, notes);
  return { hp };
}

/** What an AC is made of: `(+4 armor, +2 Dex)`. */
const BREAKDOWN = /\((?![^()]*\b(?:vs|against|with|when|while|if)\b)[+-]\d+ [a-z][^()]*\)/i;

/** `18`, or the whole line of a stat block: `18, touch 12, flat-footed 16 (+6 armor, +2 Dex)`. */
export function readArmorClass(cell: Cell, notes: CellNotes): { ac: number; touch?: number; flatFooted?: number } {
  const [ac, line] = splitFigure(cell, notes, BONUS);
  let rest = line.replace(BREAKDOWN, '');
  const take = (label: RegExp) => {
    const [whole = '', digits] = label.exec(rest) ?? [];
    rest = rest.replace(whole, '');
    return digits === undefined ? undefined : readWhole(notes.field, digits, BONUS);
  };
  const touch = take(/\b(?:touch|t):? ?(-?\d+)/i);
  const flatFooted = take(/\b(?:flat[ -]?footed|flat|ff):? ?(-?\d+)/i);
  if (fold(rest)) passOver(rest.trim(), cell, notes);
  return { ac, touch, flatFooted };
}

/** `7`, `1/2` or `7 (MR 2)`, but not the `2-Jan` that a spreadsheet makes of a fraction. */
export function readChallenge(cell: Cell, { field }: CellNotes): string {
  const text = tidy(field, readText(field, cell));
  return /^'?(?:cr ?)?\.?\d{1,3}(?!\d|-[a-z]{3}|\/\d+\/)/i.test(text)
    ? text
    : refuse(field, cell, "a number, or a fraction typed as '1/2");
}

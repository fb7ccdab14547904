import { readScore } from '../creature/figures.ts';
import { parseDice, type Dice } from '../dice/index.ts';
import { DATE_CAUSE, isBlank, readText, readWhole, toNumber, type Bounds, type Cell } from '../input/cell.ts';
import { readStrictly } from '../input/cell-notes.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { plain, type Vocabulary } from '../input/words.ts';
import type { CellParameter } from './cell-function.ts';

export function parameter<T>(name: string, help: string, read: (cell: Cell, field: string) => T): CellParameter<T> {
  return { name, help, optional: false, read: (cell) => read(cell, name) };
}

/** Gives `fallback` for a blank. */
export function orElse<T, Fallback>(param: CellParameter<T>, fallback: Fallback): CellParameter<T | Fallback> {
  return { ...param, optional: true, read: (cell) => (isBlank(cell) ? fallback : param.read(cell)) };
}

export function whole(name: string, help: string, bounds?: Bounds): CellParameter<number> {
  return parameter(name, help, (cell) => readWhole(name, cell, bounds));
}

export function word<Word extends string>(name: string, help: string, words: Vocabulary<Word>): CellParameter<Word> {
  return parameter(name, help, (cell) => words.read(name, cell));
}

/** `3`, `x3`, `×3`, `3x` or `crit x3`. */
export function multiplier(name: string, help: string): CellParameter<number> {
  return parameter(name, help, (cell) => {
    const digits =
      typeof cell === 'string' ? /^(?:crit(?:ical)? ?)?[x*]? ?(\d+) ?x?$/i.exec(plain(cell).trim())?.[1] : undefined;
    return readWhole(name, digits === undefined ? cell : Number(digits), { min: 1, max: LIMITS.multiplier });
  });
}

export function readDice(cell: Cell, field: string): Dice {
  if (typeof cell === 'string' && !isBlank(cell)) return parseDice(cell, field);
  if ((toNumber(cell) ?? 0) > LIMITS.amount) refuse(field, cell, 'dice such as 2d6+3', DATE_CAUSE);
  return parseDice(readText(field, cell) || refuse(field, '', 'dice such as 2d6+3'), field);
}

export const WOUNDS = whole('wounds', 'Current wound points.', { min: -LIMITS.amount });
export const MAX_WOUNDS = whole('max_wounds', 'Maximum wound points.', { min: 1 });
export const CON = parameter(
  'con',
  'The Constitution score, not the modifier.',
  (cell, field) => readStrictly(field, cell, readScore) ?? refuse(field, cell, 'a score'),
);

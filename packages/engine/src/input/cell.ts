import { LIMITS } from './limits.ts';
import { refuse } from './refusal.ts';
import { plain } from './words.ts';

/** What a spreadsheet may hand over. An object is an error cell or a date. */
export type Cell = string | number | boolean | null | undefined | object;
export type Range = readonly (readonly Cell[])[];

/** What the engine hands back to a spreadsheet. A blank is `''`. */
export type Value = string | number;

/** Excel sends a blank as `null`, `""` or `0`, so a typed 0 has to be blank too; `zero` spells a real one. */
export function isBlank(cell: Cell): boolean {
  if (typeof cell !== 'string') return cell === null || cell === undefined || cell === 0;
  if (cell === '') return true;
  const first = cell.charCodeAt(0);
  return first > 48 && first < 127 ? false : /^[\s\u200b\ufeff]*(?:0(?:[.,]0+)?\s*)?$/.test(cell);
}

/** A lone dash, or another way of writing that a creature has no such thing. */
export function isDash(cell: Cell): boolean {
  return typeof cell === 'string' && /^(?:-+|ø|∅|none|n\/a)$/i.test(plain(cell).trim());
}

const ERROR_TEXT = /^#(?:N\/A|(?:VALUE|REF|DIV\/0|NUM|NULL|SPILL|CALC|BUSY)!|NAME\?|ERROR!)$/;

/** Trimmed text, or `''` for a blank. */
export function readText(field: string, cell: Cell, longest: number = LIMITS.cellText): string {
  if (isBlank(cell)) return '';
  if (typeof cell === 'number') return String(cell);
  if (typeof cell !== 'string') return refuse(field, cell, 'text');
  if (cell.length > longest)
    refuse(field, cell, `at most ${longest} characters`, { cause: `which has ${cell.length}`, code: 'too-large' });
  const text = cell.trim();
  return ERROR_TEXT.test(text) ? refuse(field, text, 'text', 'an error cell') : text;
}

/** The number that a cell holds or spells, if it does. `1.200` is left unread: it is 1.2 here and 1,200 there. */
export function toNumber(cell: Cell): number | undefined {
  if (typeof cell === 'number') return Number.isFinite(cell) ? cell : undefined;
  if (typeof cell !== 'string' || cell.length > 40) return undefined;
  if (/^\d+$/.test(cell)) return Number(cell);
  // A number has no letters but those of `zero` and `1E+01`.
  if (/(?![zero])[a-z]/i.test(cell)) return undefined;
  const text = plain(cell)
    .trim()
    .replace(/^'?([+-]?) */, '$1');
  if (/^zero$/i.test(text)) return 0;
  // A cell formatted as Scientific is saved as 1.4E+01.
  if (/^[+-]?\d(?:\.\d+)?e[+-]\d\d$/i.test(text)) return Number(text);
  if (/^[+-]?[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.0+)?$/.test(text)) return Number(text.replace(/[, ]/g, ''));
  if (/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text)) return undefined;
  return /^[+-]?(?:\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

export const DATE_CAUSE = "which looks like a date (Excel makes one of 1/2 or 3/12; type '1/2 to keep text)";

export interface Bounds {
  /** 0 if not given. */
  readonly min?: number;
  /** {@link LIMITS}.amount if not given. */
  readonly max?: number;
}

/** An AC, or a bonus to any roll. */
export const BONUS = { min: -200, max: 200 } as const;

/** A whole number within bounds. A blank is 0. */
export function readWhole(field: string, cell: Cell, { min = 0, max = LIMITS.amount }: Bounds = {}): number {
  const value = typeof cell !== 'number' && isBlank(cell) ? 0 : toNumber(cell);
  if (value !== undefined && Number.isInteger(value) && value >= min && value <= max) return value | 0;
  const isDate = value !== undefined && value > LIMITS.amount && max <= LIMITS.amount;
  return refuse(
    field,
    isBlank(cell) ? '' : cell,
    `a whole number from ${min} to ${max}`,
    isDate ? DATE_CAUSE : undefined,
  );
}

/** As {@link readWhole}, but a blank is `undefined`. */
export function readOptionalWhole(field: string, cell: Cell, bounds?: Bounds): number | undefined {
  return isBlank(cell) ? undefined : readWhole(field, cell, bounds);
}

export function readYesNo(field: string, cell: Cell): boolean {
  if (isBlank(cell)) return false;
  const text = typeof cell === 'object' ? '' : String(cell).trim();
  if (/^(?:true|yes|y|on|1)$/i.test(text)) return true;
  return /^(?:false|no|n|off)$/i.test(text) ? false : refuse(field, cell, 'TRUE or FALSE');
}

/** Any number or text. A number typed as text is the same seed as the number, and a blank is 0. */
export function readSeed(field: string, cell: Cell): number | string {
  if (isBlank(cell)) return 0;
  return (
    toNumber(cell) ?? (typeof cell === 'string' ? readText(field, cell) : refuse(field, cell, 'a number or a word'))
  );
}

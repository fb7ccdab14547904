import { parseDamage } from '../creature/damage.ts';
import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import { isBlank, readText, readWhole, toNumber, type Cell } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { fold, plain } from '../input/words.ts';
import { dicePartsOf, type DicePart } from '../rules/common/hit.ts';
import { readDuration } from '../rules/log/duration.ts';
import type { AmountPart, LogEvent } from '../rules/log/event.ts';

type AmountKind = Pick<LogEvent<never, never>, 'name' | 'amount' | 'typed' | 'signed' | 'timed' | 'units'>;

export interface Amount {
  readonly total: number | undefined;
  readonly parts: readonly AmountPart[] | undefined;
}

const MOST_PARTS = 20;
const TERM = /^(\d+) ?([a-z][a-z -]*)?$/;
const POINTS = /\b(?:points? of|points?|pts|damage|dmg|hp)\b/g;

function readTerm(term: string, text: string, event: AmountKind): AmountPart {
  const [, digits, rest = ''] = TERM.exec(term.trim()) ?? [];
  const word = fold(rest.replace(POINTS, ''));
  const type = event.typed ? DAMAGE_TYPES.find(word) : undefined;
  if (digits !== undefined && (word === '' || type || event.units?.includes(word)))
    return { amount: readWhole('Amount', digits), type };
  if (/d\d/.test(term)) refuse('Amount', text, 'the total as rolled, with the dice in Dice', 'and the log never rolls');
  return refuse(
    'Amount',
    text,
    event.typed ? 'a whole number, or parts such as "8 slashing + 4 fire"' : `a whole number (${event.amount})`,
  );
}

export function readAmount(cell: Cell, event: AmountKind): Amount {
  if (isBlank(cell)) return { total: undefined, parts: undefined };
  if (!event.amount) refuse('Amount', cell, `a blank, as "${event.name}" takes no amount`);
  if (event.timed) return { total: readDuration(cell), parts: undefined };
  if (typeof cell !== 'string' || toNumber(cell) !== undefined) {
    return { total: readWhole('Amount', cell, { min: event.signed ? -LIMITS.amount : 0 }), parts: undefined };
  }
  const text = readText('Amount', cell);
  // A comma between digits may be a decimal mark, so it separates parts only after a word.
  const terms = plain(text)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .split(/\+|\bplus\b|\band\b|(?<=[a-z] ?)[,;]/);
  if (terms.length > MOST_PARTS) refuse('Amount', text, `at most ${MOST_PARTS} parts`);
  const parts = terms.map((term) => readTerm(term, text, event));
  const total = parts.reduce((sum, part) => sum + part.amount, 0);
  return total > LIMITS.amount ? refuse('Amount', text, `at most ${LIMITS.amount} in all`) : { total, parts };
}

/** Dice notation, or a bare count. */
export function readDiceParts(cell: Cell): readonly DicePart[] | undefined {
  if (isBlank(cell)) return undefined;
  if (toNumber(cell) === undefined) return dicePartsOf(parseDamage(readText('Dice', cell), 'Dice'));
  return [{ type: 'weapon', count: readWhole('Dice', cell, { min: 1, max: LIMITS.dice }), extra: false }];
}

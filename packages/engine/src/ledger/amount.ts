import { parseDamage } from '../creature/damage.ts';
import { DAMAGE_TYPES, QUALITIES } from '../creature/damage-types.ts';
import { isBlank, readText, readWhole, toNumber, type Cell } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { abbreviated } from '../input/nearest.ts';
import { attempt, refuseCell } from '../input/refusal.ts';
import { fold, plain, takePhrases, wordsOf } from '../input/words.ts';
import { dicePartsOf, type DicePart } from '../rules/common/hit.ts';
import type { Details } from '../rules/log/details.ts';
import { readDuration } from '../rules/log/duration.ts';
import type { AmountPart, LogEvent } from '../rules/log/event.ts';

type AmountKind = Pick<LogEvent<never, never>, 'name' | 'amount' | 'typed' | 'signed' | 'timed' | 'units'>;

export interface Amount {
  readonly total: number | undefined;
  readonly parts: readonly AmountPart[] | undefined;
  /** Words beside the number, which count as if they were in `Details`. */
  readonly details: string;
}

const MOST_PARTS = 20;
/** `4 fire`, `4 (fire)` or `fire 4`. */
const TERM = /^(?:(\d+)(?:[ ,:]*([a-z(].*)|\.)?|([a-z][a-z -]*[a-z.]):? (\d+))$/;
/** A comma between digits may be a decimal mark, so it separates parts only after a word. */
const NEXT_PART = /(?:\+|\bplus\b|\band\b|&|(?<=[a-z.)] ?)[,;/])(?= ?\d| ?[a-z]+ \d+ ?(?:$|[+,;]))/;
const POINTS = /\b(?:(?:points?|pts)(?: of)?|damage|dmg|hp)\b/g;

function refuseAmount(text: string, event: AmountKind, suggestion?: string): never {
  if (/\d ?d\d|^d\d/i.test(text))
    refuseCell('amount', text, 'the total as rolled, with the dice in Dice', 'and the log never rolls');
  const expected = event.typed
    ? 'a whole number, or parts such as "8 slashing + 4 fire"'
    : `a whole number (${event.amount})`;
  return refuseCell('amount', text, expected, { suggestion });
}

/** One term, with the words that are neither its type nor its unit. */
function readTerm(term: string, text: string, event: AmountKind): AmountPart & { rest: string } {
  const [, digits, after = '', before = '', lastDigits] = TERM.exec(term.trim()) ?? refuseAmount(text, event);
  const amount = readWhole('Amount', digits ?? lastDigits);
  const rest = (after || before).replace(POINTS, '');
  const word = fold(rest);
  // `12 flaming` is a flaming weapon's whole hit, but in `8 + 4 flaming` the 4 is its fire.
  const type = event.typed && !(word === 'flaming' && !NEXT_PART.test(text)) ? DAMAGE_TYPES.find(word) : undefined;
  const isUnit = event.units?.includes(word) || abbreviated(word, event.units ?? []) !== undefined;
  return { amount, type, rest: word === '' || type || isUnit ? '' : rest };
}

/** In `8 magic slashing + 4 fire`, a part has one type, and may say what the whole hit overcomes DR with. */
function withQualities(part: AmountPart & { rest: string }, text: string, event: AmountKind): typeof part {
  if (!part.rest) return part;
  let { type } = part;
  const qualities: string[] = [];
  const [unknown] = takePhrases(wordsOf(part.rest), (phrase) => {
    const named = type || !event.typed ? undefined : DAMAGE_TYPES.find(phrase);
    const quality = named || !event.typed ? undefined : QUALITIES.find(phrase);
    if (quality) qualities.push(quality);
    type ??= named;
    return Boolean(named ?? quality);
  });
  if (unknown)
    refuseAmount(text, event, event.typed ? (DAMAGE_TYPES.guess(unknown) ?? QUALITIES.guess(unknown)) : undefined);
  return { amount: part.amount, type, rest: qualities.join(', ') };
}

/** Beside a number, `x2` may be a sum to do, and `wounds` a count of them where the rule counts dice. */
function isAmbiguous({ words, multiplier }: Details, event: AmountKind): boolean {
  if (multiplier) return !words.has('crit') && !words.has('threat');
  return words.has('wounds') && event.name !== 'set';
}

/** `readDetails` reads the event's details, if it takes any beside its amount. */
export function readAmount(cell: Cell, event: AmountKind, readDetails?: (text: string) => Details): Amount {
  if (isBlank(cell)) return { total: undefined, parts: undefined, details: '' };
  if (!event.amount) refuseCell('amount', cell, `a blank, as "${event.name}" takes no amount`);
  if (event.timed) {
    // A time has a part, which tells it from a bare count.
    const total = readDuration(cell);
    const isTime = total !== undefined && toNumber(cell) === undefined;
    return { total, parts: isTime ? [{ amount: total, type: undefined }] : undefined, details: '' };
  }
  if (typeof cell !== 'string' || toNumber(cell) !== undefined) {
    const total = readWhole('Amount', cell, { min: event.signed ? -LIMITS.amount : 0 });
    return { total, parts: undefined, details: '' };
  }
  const text = readText('Amount', cell);
  const written = plain(text).toLowerCase().replace(/\s+/g, ' ').split(NEXT_PART);
  if (written.length > MOST_PARTS) refuseCell('amount', text, `at most ${MOST_PARTS} parts`);
  const terms = written.map((term) => readTerm(term, text, event));
  const parts = terms.length > 1 ? terms.map((term) => withQualities(term, text, event)) : terms;
  const total = parts.reduce((sum, part) => sum + part.amount, 0);
  if (total > LIMITS.amount) refuseCell('amount', text, `at most ${LIMITS.amount} in all`);
  const details = parts.flatMap(({ rest }) => rest || []).join(', ');
  if (details) {
    const read = readDetails ? attempt(() => readDetails(details)) : refuseAmount(text, event);
    if (!read.ok) refuseAmount(text, event, read.error.problem.suggestion);
    if (isAmbiguous(read.value, event)) refuseAmount(text, event);
  }
  return { total, parts: details && parts.length === 1 ? undefined : parts, details };
}

/** What a `Dice` cell holds. */
export interface LoggedDice {
  readonly parts: readonly DicePart[] | undefined;
  /** The weapon's, if it is written; else 0. */
  readonly multiplier: number;
}

/** `/x3`, `(19-20/x3)` or ` x3`. A larger factor with nothing before it is arithmetic, as in `1d4x10`. */
const CRITICAL =
  /(?: ?[/,(] ?(?:crit )?(?:\d\d(?: ?- ?20)? ?[/,]? ?)?[x*] ?(\d+) ?\)?|(?<=[\da-z)]) ?(?:crit )?x ?([2-6]))(?= ?$| plus )/i;

/** Dice notation, or a bare count. */
export function readLoggedDice(cell: Cell): LoggedDice {
  if (isBlank(cell)) return { parts: undefined, multiplier: 0 };
  if (toNumber(cell) !== undefined) {
    const count = readWhole('Dice', cell, { min: 1, max: LIMITS.dice });
    return { parts: [{ type: 'weapon', count, extra: false }], multiplier: 0 };
  }
  const text = plain(readText('Dice', cell));
  const [critical = '', apart, joined] = CRITICAL.exec(text) ?? [];
  const multiplier = critical
    ? readWhole('The multiplier in Dice', apart ?? joined, { min: 2, max: LIMITS.multiplier })
    : 0;
  return { parts: dicePartsOf(parseDamage(text.replace(critical, ''), 'Dice')), multiplier };
}

export function readDiceParts(cell: Cell): readonly DicePart[] | undefined {
  return readLoggedDice(cell).parts;
}

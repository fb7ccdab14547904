import { roundsIn } from '../../creature/time.ts';
import { readText, readWhole, toNumber, type Cell } from '../../input/cell.ts';
import { refuseCell } from '../../input/refusal.ts';
import { fold, plain, Vocabulary } from '../../input/words.ts';

const UNITS = new Vocabulary(['rounds', 'minutes', 'hours', 'days'], {
  rounds: ['round', 'rnd', 'rnds', 'rd', 'rds', 'r'],
  minutes: ['minute', 'min', 'mins', 'm'],
  hours: ['hour', 'hr', 'hrs', 'h'],
  days: ['day'],
});
const EXPECTED = 'a number of rounds, a time such as "7 minutes", "2 hours" or "3 days", or a blank for until ended';

/** How long an effect lasts, in rounds; `undefined` is until it is ended. */
export function readDuration(cell: Cell): number | undefined {
  if (typeof cell !== 'string' || toNumber(cell) !== undefined) return readWhole('Amount', cell, { min: 1 });
  const text = plain(readText('Amount', cell));
  if (/^(?:untilended|permanent|indefinite)$/.test(fold(text))) return undefined;
  const [, count = '', word = ''] = /^(\d+) ?-? ?([a-z]+)\.?$/i.exec(text) ?? refuseCell('amount', text, EXPECTED);
  const unit =
    UNITS.find(word) ?? refuseCell('amount', text, EXPECTED, { code: 'unknown-word', suggestion: UNITS.nearest(word) });
  return readWhole('Amount', count, { min: 1 }) * roundsIn(unit);
}

const STATED_TIME =
  /(?<!onset:?)(?: ?\((?:for )?(\d+ ?-? ?([a-z]+)\.?)\)|(?:, ?| )(?:for )?(\d+ ?-? ?([a-z]+)\.?))(?= ?(?:[,;:]|$))/gi;

/** Takes a time out of an effect's details, as in `haste (5 rounds)`, which is how `Conditions` shows it. */
export function takeDuration(text: string): { rest: string; rounds: number | undefined } {
  for (const [whole, inBrackets, unit, bare, bareUnit] of text.matchAll(STATED_TIME)) {
    if (UNITS.find(unit ?? bareUnit!))
      return { rest: text.replace(whole, ''), rounds: readDuration(inBrackets ?? bare) };
  }
  return { rest: text, rounds: undefined };
}

/** The Amount that reads back as so many rounds. */
export function durationAmount(rounds: number): number | string {
  const unit = UNITS.words.findLast((it) => rounds % roundsIn(it) === 0) ?? 'rounds';
  return unit === 'rounds'
    ? rounds
    : `${rounds / roundsIn(unit)} ${rounds === roundsIn(unit) ? unit.slice(0, -1) : unit}`;
}

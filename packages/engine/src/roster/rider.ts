import { parseDice, type Dice } from '../dice/index.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import type { Consequence } from '../creature/consequence.ts';
import { parseDamage } from '../creature/damage.ts';
import { parseEffect } from '../creature/effect.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { keyOf, SCORES } from '../creature/scores.ts';
import { roundsIn } from '../creature/time.ts';
import { MECHANICS } from '../mechanics/index.ts';
import { TRAIT_WORDS } from './traits.ts';

// What an attack or an action does besides damage. Each reader takes tidied text in lower case.

export const DICE = String.raw`(?:\d*d\d+|\d+)(?: ?[+-] ?(?:\d*d\d+|\d+)){0,5}`;
export const TIME = String.raw`(${DICE}) ?(r(?:ou)?n?ds?|min(?:ute)?s?|h(?:ou)?rs?|days?)\b\.?`;

const TIMED = new RegExp(
  String.raw`(?:^|,? )(?:for )?${TIME}$|^${TIME} (?:of )?|(?:^|,? )(permanent(?:ly)?|until ended)\b`,
);
const AMOUNT = new RegExp(String.raw`^(${DICE}) ?(?:points? (?:of )?)?(\D+)$|^(\D+?):? (${DICE})$`);

const LOSSES = [
  ['negative level', /^(?:neg(?:ative|\.)? (?:level|lvl)s?|energy drain|level drain)$/],
  ['bleed', /^bleed(?:ing)?(?: damage| dmg)?$/],
] as const;

/** Words that a rider's may be a slip for. */
export const RIDER_WORDS = ['bleed', 'con damage', 'con drain', 'negative level', 'negative levels'];

export interface Time {
  readonly time: Dice | undefined;
  readonly roundsEach: number;
}

export const UNTIL_ENDED: Time = { time: undefined, roundsEach: 1 };

/** Dice whose every roll is within the log's limit for an amount. */
export function readAmountDice(field: string, text: string): Dice {
  const dice = parseDice(text, field);
  return dice.max >= 1 && dice.max <= LIMITS.amount
    ? dice
    : refuse(field, text, `an amount from 1 to ${LIMITS.amount}`);
}

export function readTime(field: string, amount: string, unit: string): Time & { readonly time: Dice } {
  return { time: readAmountDice(field, amount), roundsEach: roundsIn(unit) };
}

/** Takes `for 1d4 rounds` or `permanently` out of a phrase. */
export function takeTime(field: string, text: string): { rest: string; lasts: Time | undefined } {
  const match = TIMED.exec(text);
  if (!match) return { rest: text, lasts: undefined };
  const [, amount = match[3] ?? '', unit = match[4] ?? '', , , forever] = match;
  return { rest: text.replace(TIMED, '').trim(), lasts: forever ? UNTIL_ENDED : readTime(field, amount, unit) };
}

/** `1d6 Con drain`, `2 negative levels`, `bleed 1d4`. */
export function readLoss(field: string, text: string): Consequence | undefined {
  const [, first, after, before, last] = AMOUNT.exec(text) ?? [];
  const words = (after ?? before ?? '').trim();
  const [, name = '', drain] = /^(?:permanent |temporary )?([a-z]+)\.?(?: damage| dmg|( drain))?$/.exec(words) ?? [];
  const score = SCORES.find(name);
  const [other] = LOSSES.find(([, pattern]) => pattern.test(words)) ?? [];
  const event = score ? (`${keyOf(score)} ${drain || words.startsWith('perm') ? 'drain' : 'damage'}` as const) : other;
  return event && { event, dice: readAmountDice(field, first ?? last ?? ''), save: undefined };
}

const DEEDS = MECHANICS.flatMap(({ deeds = [] }) =>
  deeds.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const),
);

/** `grab`, `restore 1d4`. */
export function readDeed(text: string): Consequence | undefined {
  const deed = DEEDS.find(([pattern]) => pattern.test(text));
  return deed && { ...deed[1](deed[0].exec(text)!), save: undefined };
}

/** Damage that is all negative energy is an event of its own. */
export function readDamage(field: string, text: string): Consequence {
  const lethal = text
    .replace(/ ?\b(?:non-?lethal|subdual)\b| points? of\b/g, '')
    .replace(/(?<=\d) (?:damage|dmg)$/, '');
  const damage = parseDamage(lethal, field);
  const nonlethal = /non-?lethal|subdual/.test(text);
  return damage.base.type === 'negative' && damage.extra.length === 0 && !nonlethal
    ? { event: 'negative', dice: damage.base.dice, save: undefined }
    : { event: 'damage', damage, ...(nonlethal && { nonlethal }), save: undefined };
}

/** A deed, a loss, or a known effect with its time: `paralyzed 1d4+1 rounds`. Only `prone` needs no time. */
export function readRider(field: string, text: string): Consequence | undefined {
  const { rest, lasts = rest === 'prone' ? UNTIL_ENDED : undefined } = takeTime(field, text);
  if (!lasts) return readDeed(text) ?? readLoss(field, text);
  return (
    EFFECT_NAMES.find(rest) && {
      event: 'effect',
      effect: parseEffect(field, rest, TRAIT_WORDS),
      ...lasts,
      save: undefined,
    }
  );
}

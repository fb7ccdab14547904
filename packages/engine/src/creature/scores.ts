import { keysOf } from '../input/table.ts';
import { Vocabulary } from '../input/words.ts';

export const FULL_NAMES = {
  Str: 'Strength',
  Dex: 'Dexterity',
  Con: 'Constitution',
  Int: 'Intelligence',
  Wis: 'Wisdom',
  Cha: 'Charisma',
} as const;

export const SCORES = new Vocabulary(
  keysOf(FULL_NAMES),
  Object.fromEntries(Object.entries(FULL_NAMES).map(([score, name]) => [score, [name]])),
);
export type Score = (typeof SCORES.words)[number];

const LOSS_KINDS = ['damage', 'drain', 'penalty'] as const;
export type LossKind = (typeof LOSS_KINDS)[number];

/** `str damage`, `con drain`. */
export type LossEvent = `${Lowercase<Score>} ${LossKind}`;

export interface Loss {
  readonly score: Score;
  readonly kind: LossKind;
}

export const keyOf = (score: Score) => score.toLowerCase() as Lowercase<Score>;

export const LOSS_EVENTS: ReadonlyMap<string, Loss> = new Map(
  SCORES.words.flatMap((score) => LOSS_KINDS.map((kind) => [`${keyOf(score)} ${kind}`, { score, kind }] as const)),
);

import { DESCRIPTORS, SINGLED_OUT } from '../creature/descriptors.ts';
import { parseDice } from '../dice/index.ts';
import { BONUS, readWhole } from '../input/cell.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Said, Word } from '../mechanics/mechanic.ts';
import { described } from './consequences.ts';
import { readTime, TIME } from './rider.ts';

const FIELD = 'Actions';
const COUNT = { min: 1, max: 1000 } as const;
const MOST_RAYS = 20;

const countOf = (word = '') => ['once', 'twice'].indexOf(word) + 1 || readWhole(`A count in ${FIELD}`, word, COUNT);
const HOW = '(?:(?:melee|ranged|touch|ray|attack|to hit) ?)';

function toRounds(amount = '1', unit = '') {
  const { time, roundsEach } = readTime(FIELD, amount, unit);
  return roundsEach === 1 ? time : parseDice(`(${time.text})*${roundsEach}`, FIELD);
}

const WORDS: readonly Word<Said>[] = [
  [
    String.raw`(?=.*(?:melee|ranged|touch|ray|to hit)|[+-])${HOW}{0,3}([+-] ?\d+) ?${HOW}{0,3}`,
    ([all, bonus]) => ({
      roll: {
        bonus: readWhole(`A bonus in ${FIELD}`, bonus, BONUS),
        touch: /touch|ray/.test(all),
        ranged: /ranged|ray/.test(all),
      },
    }),
  ],
  [
    String.raw`(?:usable )?(\d+|once|twice) ?(?:x|times?|uses?)? ?(?:(?:/|per|a) ?d(?:ay)?|daily)`,
    ([, count]) => ({ uses: countOf(count) }),
  ],
  ['at[ -]will', () => ({ uses: undefined })],
  [`(?:usable )?(?:once )?(?:every|recharge:?) ${TIME}`, ([, amount, unit]) => ({ recharge: toRounds(amount, unit) })],
  [
    String.raw`(?:usable )?(?:(?:1|once) ?(?:/|per|an?|every)|every) ?(?:(\d+) )?(round|min|hour)(?:ute)?s?`,
    ([, amount, unit]) => ({ recharge: toRounds(amount, unit) }),
  ],
  [
    '(free|swift|standard|full[ -]round)(?: action)?',
    ([, takes]) => ({ takes: takes === 'free' || takes === 'swift' ? takes : 'standard' }),
  ],
  ['quickened', () => ({ takes: 'swift' })],
  ['self|self only|personal', () => ({ self: true })],
  [String.raw`area|aoe|(?:\d+[ -]?(?:ft\.?|foot|feet)[ -])?(?:cone|line|burst|radius|spread)`, () => ({ area: true })],
  [
    String.raw`(?:up to )?(\d+) (?:targets?|creatures?|foes?|allies|ally)`,
    ([, count]) => ({ targets: countOf(count) }),
  ],
  [
    String.raw`(\d+) rays?`,
    ([, count]) => ({ rays: readWhole(`The rays in ${FIELD}`, count, { min: 1, max: MOST_RAYS }) }),
  ],
  [
    String.raw`(?:cl|caster level):? ?(\d+)(?:st|nd|rd|th)?`,
    ([, level]) => ({ casterLevel: readWhole(`CL in ${FIELD}`, level, { min: 1, max: 60 }) }),
  ],
  ['not run:? (.+)', ([, what = '']) => ({ leftOut: [what] })],
  [String.raw`(?:range )?\d+ ?(?:ft\.?|feet)`, () => ({})],
  ...MECHANICS.flatMap(({ terms = [] }) => terms),
];

const TERMS = WORDS.map(([pattern, read]) => [new RegExp(`^(?:${pattern})$`), read] as const);

/** A part that says how an action is used or what kind of thing it is, as against what it does. */
export function readTerm(part: string): Said | undefined {
  const descriptor = DESCRIPTORS.find(part) ?? SINGLED_OUT.find((it) => it === part);
  if (descriptor) return { shape: (does) => does.map((it) => described(FIELD, it, [descriptor])) };
  const term = TERMS.find(([pattern]) => pattern.test(part));
  return term?.[1](term[0].exec(part)!);
}

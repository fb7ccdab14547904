import { parseDice } from '../dice/index.ts';
import { BONUS, isDash, readWhole } from '../input/cell.ts';
import { nearest } from '../input/nearest.ts';
import type { Problem } from '../input/problem.ts';
import { attempt, refuse, shorten } from '../input/refusal.ts';
import { ONE_CREATURES_WORTH, remembered } from '../input/remembered.ts';
import { fold } from '../input/words.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Terms } from '../mechanics/mechanic.ts';
import { maskBrackets, splitClauses, tidy } from '../creature/clauses.ts';
import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import { parseDamage } from '../creature/damage.ts';
import { parseEffect } from '../creature/effect.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import {
  DICE,
  readAmountDice,
  readLoss,
  readTime,
  RIDER_WORDS,
  takeTime,
  TIME,
  UNTIL_ENDED,
  type Time,
} from './rider.ts';
import { joinSave, takeSave, type Save } from '../creature/save.ts';

const FIELD = 'Actions';
const EXPECTED = 'a name and its parts, such as fireball (7d6 fire, Reflex DC 17 half, 2/day)';
const LONGEST_NAME = 60;
const COUNT = { min: 1, max: 1000 } as const;

const whole = (source: string) => new RegExp(`^(?:${source})$`);
const countOf = (word = '') => ['once', 'twice'].indexOf(word) + 1 || readWhole(`A count in ${FIELD}`, word, COUNT);
const HOW = '(?:(?:melee|ranged|touch|ray|attack|to hit) ?)';

function toRounds(amount = '1', unit = '') {
  const { time, roundsEach } = readTime(FIELD, amount, unit);
  return roundsEach === 1 ? time : parseDice(`(${time.text})*${roundsEach}`, FIELD);
}

/** The parts that say how an action is used, as against what it does. */
const TERMS: readonly (readonly [RegExp, (match: RegExpExecArray) => Terms])[] = [
  [
    whole(String.raw`(?=.*(?:melee|ranged|touch|ray|to hit)|[+-])${HOW}{0,3}([+-] ?\d+) ?${HOW}{0,3}`),
    ([all, bonus]) => ({
      roll: {
        bonus: readWhole(`A bonus in ${FIELD}`, bonus, BONUS),
        touch: /touch|ray/.test(all),
        ranged: /ranged|ray/.test(all),
      },
    }),
  ],
  [
    whole(String.raw`(?:usable )?(\d+|once|twice) ?(?:x|times?|uses?)? ?(?:(?:/|per|a) ?d(?:ay)?|daily)`),
    ([, count]) => ({ uses: countOf(count) }),
  ],
  [whole('at[ -]will'), () => ({ uses: undefined })],
  [
    whole(`(?:usable )?(?:once )?(?:every|recharge:?) ${TIME}`),
    ([, amount, unit]) => ({ recharge: toRounds(amount, unit) }),
  ],
  [
    whole(String.raw`(?:usable )?(?:(?:1|once) ?(?:/|per|an?|every)|every) ?(?:(\d+) )?(round|min|hour)(?:ute)?s?`),
    ([, amount, unit]) => ({ recharge: toRounds(amount, unit) }),
  ],
  [
    whole('(free|swift|standard|full[ -]round)(?: action)?'),
    ([, takes]) => ({ takes: takes === 'free' || takes === 'swift' ? takes : 'standard' }),
  ],
  [whole('self|self only|personal'), () => ({ self: true })],
  [
    whole(String.raw`area|aoe|(?:\d+[ -]?(?:ft\.?|foot|feet)[ -])?(?:cone|line|burst|radius|spread)`),
    () => ({ area: true }),
  ],
  [
    whole(String.raw`(?:up to )?(\d+) (?:targets?|creatures?|foes?|allies|ally)`),
    ([, count]) => ({ targets: countOf(count) }),
  ],
  [whole(String.raw`(?:up to|at most) (\d+) (?:hd|hit dice)`), ([, count]) => ({ mostHitDice: countOf(count) })],
  [whole(String.raw`(?:range )?\d+ ?(?:ft\.?|feet)`), () => ({})],
  ...MECHANICS.flatMap(({ terms = [] }) => terms.map(([pattern, read]) => [whole(pattern), read] as const)),
];

const BOON = whole(
  String.raw`(heals?|healing|cures?|temp|temporary)(?: hp)? (${DICE})(?: hp)?|(${DICE}) (heal|healing|temp|temporary)(?: hp| hit points)?`,
);
const DAMAGE = new RegExp(String.raw`^(?:\d|d\d|\()`);
const WORDS = [
  ...'heal temp area self free swift targets ranged touch every rounds minutes hours day reflex fort will half negates nonlethal drain damage'.split(
    ' ',
  ),
  ...RIDER_WORDS,
  ...DAMAGE_TYPES.words,
  ...EFFECT_NAMES.words,
];

function refusePart(part: string): never {
  const suggestion = (part.match(/[a-z]{3,}/g) ?? [])
    .map((word) => (WORDS.includes(word) ? undefined : nearest(word, WORDS)))
    .find(Boolean);
  const expected = part.startsWith('dc')
    ? 'the kind of save too, such as Reflex DC 17 half'
    : 'damage, healing, a known effect, an attack bonus, a save or a limit';
  return refuse(`A part of ${FIELD}`, part, expected, { code: 'unknown-word', suggestion });
}

/** What an action does, while it is being read. Damage and effects may run over several parts. */
interface Draft {
  done?: Consequence;
  damage?: string;
  effect?: string;
  lasts?: Time;
  save?: Save;
}

/** Adds a part to what the action does, and gives the draft that it went into. Damage `apart` has a save of its own. */
function addPart(drafts: Draft[], part: string, name: string, apart: boolean): Draft {
  const last = drafts.at(-1);
  const add = (draft: Draft) => drafts[drafts.push(draft) - 1] ?? draft;
  const [, verb, dice, diceFirst, noun] = BOON.exec(part) ?? [];
  const event = (verb ?? noun)?.startsWith('t') ? 'temp' : 'heal';
  const inChanges = last?.effect?.includes(':') && !last.lasts;
  if ((verb ?? noun) && !(inChanges && event === 'temp'))
    return add({ done: { event, dice: readAmountDice(FIELD, dice ?? diceFirst ?? ''), save: undefined } });
  const { rest, lasts } = takeTime(FIELD, part);
  const loss = lasts || /[+-] ?\d+$/.test(part.replace(/d\d+ ?[+-] ?\d+$/, '')) ? undefined : readLoss(FIELD, part);
  if (loss) return add({ done: loss });
  if (!lasts && last?.damage && /^(?:non-?lethal|subdual)$/.test(part))
    return Object.assign(last, { damage: `${last.damage} ${part}` });
  if (!lasts && last?.damage && DAMAGE_TYPES.find(part) && /\d$/.test(last.damage))
    return Object.assign(last, { damage: `${last.damage} ${part}` });
  if (!lasts && DAMAGE.test(part)) {
    if (!attempt(() => readDamage(part)).ok) refusePart(part);
    return last?.damage && !last.save && !apart
      ? Object.assign(last, { damage: `${last.damage} plus ${part}` })
      : add({ damage: part });
  }
  if (!rest) {
    if (last?.effect && !last.lasts) return Object.assign(last, { lasts });
    return EFFECT_NAMES.find(name) && !last ? add({ effect: name, lasts }) : refusePart(part);
  }
  if (rest.includes(':') || (EFFECT_NAMES.find(rest) && !inChanges)) return add({ effect: rest, lasts });
  // A change that trigger no name takes the action's.
  if (!attempt(() => parseEffect(FIELD, `change: ${rest}`)).ok) refusePart(part);
  if (last && inChanges) return Object.assign(last, { effect: `${last.effect}, ${rest}`, lasts });
  return add({ effect: `${name.replace(/[,:]/g, '')}: ${rest}`, lasts });
}

function readDamage(text: string, save?: Save): Consequence {
  const lethal = text
    .replace(/ ?\b(?:non-?lethal|subdual)\b| points? of\b/g, '')
    .replace(/(?<=\d) (?:damage|dmg)$/, '');
  const damage = parseDamage(lethal, FIELD);
  const nonlethal = /non-?lethal|subdual/.test(text);
  return damage.base.type === 'negative' && damage.extra.length === 0 && !nonlethal
    ? { event: 'negative', dice: damage.base.dice, save }
    : { event: 'damage', damage, ...(nonlethal && { nonlethal }), save };
}

function finish({ done, damage, effect = '', lasts = UNTIL_ENDED, save }: Draft): Consequence {
  if (done) return { ...done, save };
  return damage ? readDamage(damage, save) : { event: 'effect', effect: parseEffect(FIELD, effect), ...lasts, save };
}

function isBoon(consequence: Consequence): boolean {
  if (consequence.event !== 'effect') return consequence.event === 'heal' || consequence.event === 'temp';
  const { bonuses, conditions, defences } = consequence.effect.changes;
  return (
    conditions.length === 0 &&
    defences.every(({ vulnerable }) => vulnerable.size === 0) &&
    bonuses.reduce((sum, { by }) => sum + by, 0) >= 0
  );
}

function readParts(name: string, text: string): { terms: Terms; consequences: Consequence[] } {
  const terms: Terms = {};
  const drafts: Draft[] = [];
  let early: Save | undefined;
  const contradict = (expected: string) => refuse(FIELD, text, expected, { code: 'contradiction' });
  // Beside damage, `attack +5` is the roll and no bonus.
  const lower = joinSave(text.toLowerCase()).replace(/^attack(?= ?[+-] ?\d+, ?\d)/, 'to hit');
  for (const segment of splitClauses(lower, /\bplus\b/g)) {
    const { rest, save } = takeSave(FIELD, segment.text);
    const own: Draft[] = [];
    for (const { text: part } of splitClauses(rest.replace(/\.$/, ''), /[,;]|\band (?=\d)/g)) {
      const isChange = drafts.at(-1)?.effect && /^(?:melee|ranged) attack/.test(part);
      const term = isChange ? undefined : TERMS.find(([pattern]) => pattern.test(part));
      if (!term) {
        own.push(addPart(drafts, part, name, own.length === 0 && save?.result === 'negates'));
        continue;
      }
      const said = term[1](term[0].exec(part)!);
      if (Object.keys(said).some((key) => key in terms && key !== 'area')) contradict(`only one part like "${part}"`);
      Object.assign(terms, said);
    }
    if (save?.dc === undefined && save) refuse(FIELD, text, 'a DC for its save, such as Reflex DC 17 half');
    if (drafts.length === 0) early = save;
    else for (const draft of save?.result === 'negates' ? own : drafts) draft.save ??= save ?? early;
  }
  if (drafts.length === 0 && EFFECT_NAMES.find(name)) drafts.push({ effect: name, save: early });
  if (drafts.length === 0) refuse(FIELD, text, 'something that it does, such as 7d6 fire, heal 2d8 or shaken 3 rounds');
  if (terms.self && (terms.area || terms.targets || terms.roll)) contradict('"self" or other targets, not both');
  return { terms, consequences: drafts.map(finish) };
}

function readAction(written: string): CreatureAction {
  const masked = maskBrackets(written);
  const open = masked.lastIndexOf('(');
  const close = masked.indexOf(')', open);
  const name = written.slice(0, open).trim().replace(/:$/, '');
  if (open < 0 || close < 0 || !name || name.length > LONGEST_NAME || /\d ?\/ ?day|\dd\d|\bdc ?\d|\bx ?\d/i.test(name))
    refuse(FIELD, written, EXPECTED);
  const text = [written.slice(open + 1, close), written.slice(close + 1).replace(/^[ ,]+|\.$/g, '')]
    .filter(Boolean)
    .join(', ');
  const { terms, consequences } = readParts(name, text);
  const {
    roll,
    self = false,
    targets,
    uses,
    recharge,
    trigger,
    mostHitDice,
    takes = trigger ? 'free' : 'standard',
  } = terms;
  const helps = self || consequences.every(isBoon);
  if (!helps && consequences.some(isBoon))
    refuse(FIELD, text, 'one action that helps and another that harms', {
      cause: 'which does both',
      code: 'contradiction',
    });
  const blast = consequences.some(
    ({ event, save }) => (event === 'damage' || event === 'negative') && save?.kind === 'ref',
  );
  return {
    name,
    text,
    roll,
    consequences,
    helps,
    self,
    area: terms.area ?? blast,
    targets,
    uses,
    recharge,
    trigger,
    mostHitDice,
    takes,
  };
}

/** One `name (parts)`. The importer checks each, and the roster then reads it again. */
export const parseAction = remembered(readAction, ONE_CREATURES_WORTH);

/** The `Actions` cell. One that cannot be read is named in `remarks`, and the others stand. */
export function parseActions(text: string, remarks: Problem[]): CreatureAction[] {
  if (isDash(text)) return [];
  const actions = new Map<string, CreatureAction>();
  const cell = tidy(FIELD, text.replace(/(?<=\))\s*\n/g, ';'));
  for (const { text: written } of splitClauses(cell, /;|(?<=\))(?:,| and| or)? (?=[a-z][^;()]*\()/gi)) {
    const read = attempt(() => {
      const action = parseAction(written);
      if (actions.has(fold(action.name)))
        refuse(FIELD, action.name, 'a name of its own for each', { cause: 'twice', code: 'duplicate' });
      actions.set(fold(action.name), action);
    });
    if (read.ok) continue;
    const message = `The action "${shorten(written.replace(/ ?\(.*/, '') || written)}" is left out. ${read.error.message}`;
    remarks.push({ ...read.error.problem, kind: 'reminder', message });
  }
  return [...actions.values()];
}

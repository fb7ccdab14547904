import type { Ongoing } from '../creature/changes.ts';
import { splitClauses } from '../creature/clauses.ts';
import { parseEffect, type Effect } from '../creature/effect.ts';
import { joinSave, LATER_SAVE, takeSave } from '../creature/save.ts';
import { roundsIn } from '../creature/time.ts';
import { readWhole } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { capitalised } from '../input/words.ts';
import { readDamage, readRider, takeTime, UNTIL_ENDED } from './rider.ts';
import { TRAIT_WORDS } from './traits.ts';

export const UNIT = '(round|minute|hour|day)';
export const CURE = /\bcure:? (\d+|one|two|three)(?: consecutive)?(?: saves?)?\b(?! ?d\d)|\bno cure\b/;
export const ENDS = /(?<=\d|\bsave|\bwill|\bfort|\breflex) ends\b/;
export const ONSET = /\bonset:? [^,;]+/;

const EACH = new RegExp(`^(.*?) (?:each|every|per|a) ${UNIT}$`);

/** How many saves running the text says will end an effect. */
function cureIn(field: string, text: string): number {
  const word = CURE.exec(text)?.[1];
  if (!word) return ENDS.test(text) ? 1 : Infinity;
  return ['one', 'two', 'three'].indexOf(word) + 1 || readWhole(`The saves that cure it in ${field}`, word, { min: 1 });
}

function onsetIn(field: string, text: string): Ongoing['onset'] {
  const [onset] = ONSET.exec(text) ?? [];
  if (!onset) return undefined;
  const { time, roundsEach } = takeTime(field, onset).lasts ?? UNTIL_ENDED;
  return { text: onset, rounds: (time ?? refuse(field, onset, 'its time, such as onset 1 minute')).min * roundsEach };
}

export const withCapitalScores = (text: string) => text.replace(/\b(?:str|dex|con|int|wis|cha)\b/g, capitalised);

/** Takes `1d4 Con damage each round`, and the save with its `ends` or `cure`, out of an effect's changes. */
function takeOngoing(field: string, text: string): { rest: string; ongoing: Ongoing | undefined } {
  const later = LATER_SAVE.test(text);
  if (!later && !/ (?:each|every|per|a) /.test(text)) return { rest: text, ongoing: undefined };
  const { rest, save } = takeSave(field, joinSave(text).replace(CURE, '').replace(ENDS, '').replace(ONSET, ''));
  if (later && !save) refuse(field, text, 'the save that ends it, such as Fort DC 17');
  const clauses = splitClauses(rest, /[,;]/g).map((it) => it.text);
  const repeated = clauses.map((it) => EACH.exec(it)).filter((it) => it !== null);
  if (!later && repeated.length === 0) return { rest: text, ongoing: undefined };
  const [every = 1, other] = new Set(repeated.map(([, , unit = '']) => roundsIn(unit)));
  if (other) refuse(field, text, 'one frequency', { code: 'contradiction' });
  const written = repeated.flatMap(([, harms = '']) => harms.split(/ and | plus /));
  return {
    rest: clauses.filter((it) => !EACH.test(it)).join(', '),
    ongoing: {
      harms: written.map((it) => readRider(field, it) ?? readDamage(field, it)),
      text: withCapitalScores(written.join(' and ')),
      every,
      onset: onsetIn(field, text),
      save,
      cure: cureIn(field, text),
    },
  };
}

/** As a stat block prints stoneskin: `DR 10/adamantine (70 points)`. */
const LIMIT_IN_BRACKETS = /(?<=\bdr ?\d+\/[a-z -]{1,40}) \((\d+) (?:points|hp)\)/i;

/** An effect, with all the words that the mechanics add. */
export function readEffect(field: string, text: string): Effect {
  const effect = parseEffect(field, text.replace(LIMIT_IN_BRACKETS, ', up to $1'), { ...TRAIT_WORDS, takeOngoing });
  const { traits, defences } = effect.changes;
  if (traits.has('up to') && !defences.some(({ reductions }) => reductions.length > 0))
    refuse(field, text, '"up to" beside a DR, or "absorb fire 30" for an energy');
  return effect;
}

import { effectKey, parseEffect } from '../../creature/effect.ts';
import { CONDITION_WORDS, EFFECT_NAMES } from '../../creature/known-effects.ts';
import { duration } from '../../creature/time.ts';
import { refuseCell } from '../../input/refusal.ts';
import { capitalised, fold, list, Vocabulary, wordsOf } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { endTemporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { endEffects, halvedRounds, startEffect } from '../effects/effects.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { findDetailWord, type DetailWord } from './details.ts';
import { takeDuration } from './duration.ts';
import type { LogEvent } from './event.ts';
import { SAVE_ROLL, withSave } from './with-save.ts';

/** Conditions that only their own event gives. As a label, each would look like the real thing. */
const NO_LABELS = new Map([
  ['dead', 'set'],
  ['wounded', 'wound'],
  ['bleed', 'bleed'],
  ['bleeding', 'bleed'],
  ['temp', 'temp'],
  ['away', 'leave'],
]);

/** What a GM adds to a spell's name without meaning another spell: `mass haste`, `bless (from Bree)`. */
const TRIMMINGS = /\(.*\)|\b(?:mass|greater|lesser|extended|communal|spell|(?:potion|scroll|wand|oil)(?: of)?)\b/gi;

/** The known name that a label may be a slip for, short for, or that name with a word too many. */
function meantBy(label: string): string | undefined {
  const known = label.length > 4 || label.endsWith('.') ? EFFECT_NAMES.guess(label) : EFFECT_NAMES.nearest(label);
  return (
    known ??
    EFFECT_NAMES.find(label.replace(TRIMMINGS, '')) ??
    wordsOf(label).find((word) => CONDITION_WORDS.find(word) === word.toLowerCase())
  );
}

export function effectEvent(): LogEvent {
  return {
    name: 'effect',
    synonyms: ['effects', 'buff', 'debuff'],
    summary: 'Starts an effect: a name such as "haste", or a name with changes such as "ward: DR 5/-".',
    amount: 'rounds, or "7 minutes", "2 hours", "3 days"; blank is until ended',
    timed: true,
    named: true,
    saves: true,
    details: [],
    roll: SAVE_ROLL,
    read(details) {
      const { rest, rounds: stated } = takeDuration(details.name);
      const effect = parseEffect('Details', rest);
      const instead = NO_LABELS.get(effect.key);
      if (instead)
        refuseCell('details', effect.name, `a "${instead}" row`, { cause: 'which is no effect', suggestion: instead });
      const suggestion = effect.summary === '' ? meantBy(effect.name) : undefined;
      const title = capitalised(effect.name);
      return withSave(
        'effect',
        details,
        (pools, body, row, trace) => {
          const whole = row.amount ?? stated ?? Infinity;
          if (stated && stated !== whole)
            refuseCell('amount', duration(whole), `a blank, or the ${duration(stated)} in Details`, {
              code: 'contradiction',
            });
          const rounds = row.halved ? halvedRounds(whole) : whole;
          trace?.open(title);
          if (suggestion)
            row.remind(
              `"${effect.name}" is only a label, and changes nothing; write "${suggestion}" if that was meant`,
              {
                code: 'near-miss',
                column: 'details',
                suggestion,
              },
            );
          startEffect(pools, body, { effect, rounds, turnOf: row.turn, source: row.source }, trace);
        },
        effect,
      );
    },
  };
}

/** `endOwn` ends one of the rule set's own `conditions`. `ended` says that an effect of that name has just ended. */
export function endEvent<B extends Body, P extends Pools, Word extends DetailWord>(
  conditions: readonly Word[],
  endOwn: (pools: P, body: B, condition: Word, ended: boolean, trace?: Trace) => void,
): LogEvent<B, P> {
  return {
    name: 'end',
    synonyms: ['ends', 'end effect', 'dismiss'],
    summary: "Ends an effect by its name, a condition, or temporary points (only the Source's, if one is named).",
    named: true,
    details: [...conditions, 'temp'],
    read({ name: text }) {
      const [name = ''] = takeDuration(text)
        .rest.split(':')
        .map((it) => it.trim());
      if (name === '' || /[,;]/.test(name))
        refuseCell('details', text, `one effect's name, or ${list([...conditions, 'temp'])}`);
      const word = fold(name) === 'bleed' ? 'bleeding' : findDetailWord(name);
      const own = conditions.find((it) => it === word);
      const key = effectKey(name);
      return (pools, body, row, trace) => {
        trace?.open(`End of ${own ?? name}`);
        if (word === 'temp') return endTemporary(pools, row.source, trace);
        const ended = endEffects(pools, body, ({ effect }) => effect.key === key, trace);
        if (own) return endOwn(pools, body, own, ended, trace);
        if (ended) return;
        trace?.cite(COMMON.ended, name, false);
        if (EFFECT_NAMES.find(name)) return;
        const names = [...pools.effects.map(({ effect }) => effect.name), ...conditions, 'temp'];
        const meant = new Vocabulary(names).nearest(key);
        const suggestion =
          names.find((it) => it === meant || fold(it).startsWith(key) || key.includes(fold(it))) ??
          EFFECT_NAMES.nearest(name);
        if (suggestion)
          row.remind(`it has no "${name}" to end; write "${suggestion}" if that was meant`, {
            code: 'near-miss',
            column: 'details',
            suggestion,
          });
      };
    },
  };
}

import { DAMAGE_TYPES } from '../creature/damage-types.ts';
import type { Effect } from '../creature/effect.ts';
import { buffAt, CONDITION_WORDS, EFFECT_NAMES, isBuff } from '../creature/known-effects.ts';
import { saveText } from '../creature/save.ts';
import { duration } from '../creature/time.ts';
import { refuseCell } from '../input/refusal.ts';
import { capitalised, wordsOf } from '../input/words.ts';
import { dose } from '../mechanics/ongoing.ts';
import { readEffect } from '../roster/effect.ts';
import { spellNamed } from '../roster/spells.ts';
import { afterSave } from '../rules/action/part.ts';
import { startEffect } from '../rules/effects/effects.ts';
import { running } from '../rules/effects/running.ts';
import type { Details } from '../rules/log/details.ts';
import { takeDuration } from '../rules/log/duration.ts';
import type { ApplyRow, LogEvent, Row } from '../rules/log/event.ts';
import { SAVE_ROLL, withSave } from '../rules/log/with-save.ts';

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
  const same = EFFECT_NAMES.find(label);
  if (same && isBuff(same) && buffAt(same).changes === '') return `${same} (fire, CL 7)`;
  if (/^resist [a-z]+$/i.test(label) && DAMAGE_TYPES.find(label.slice('resist '.length))) return `${label} 10`;
  const condition =
    !same &&
    /^[a-z]+/.exec(
      spellNamed(label)
        ?.does(1)
        .replace(/^(?:ray|touch), /, '') ?? '',
    )?.[0];
  if (condition && CONDITION_WORDS.find(condition)) return `${label}: ${condition}`;
  const known = label.length > 4 || label.endsWith('.') ? EFFECT_NAMES.guess(label) : EFFECT_NAMES.nearest(label);
  return (
    known ??
    EFFECT_NAMES.find(label.replace(TRIMMINGS, '')) ??
    wordsOf(label).find((word) => CONDITION_WORDS.find(word) === word.toLowerCase())
  );
}

/** `1d4 Con damage, 1/round for 6 rounds` is how a book writes `1d4 Con damage each round`. */
const AS_PRINTED = /,? (?:frequency )?1 ?\/ ?(round|minute|hour|day)\b/i;
const HARMS = /(?<=[:,;] ?)\d[^,;]*/g;

function readTimed(text: string): { effect: Effect; stated: number | undefined } {
  const frequency = AS_PRINTED.exec(text);
  const { rest, rounds } = takeDuration(text);
  const written = frequency ? rest.replace(AS_PRINTED, '').replace(HARMS, `$& each ${frequency[1]}`) : rest;
  const effect = readEffect('Details', written);
  const instead = NO_LABELS.get(effect.key);
  if (instead)
    refuseCell('details', effect.name, `a "${instead}" row`, { cause: 'which is no effect', suggestion: instead });
  return { effect, stated: rounds };
}

/** A poison allows its save each time that it strikes, even if nothing cures it. */
function readWithSaves({ name, save }: Details): ReturnType<typeof readTimed> {
  const read = readTimed(name);
  const { ongoing, descriptors } = read.effect.changes;
  if (!save || !ongoing || (save.result && !descriptors.some((it) => it === 'poison' || it === 'disease'))) return read;
  return readTimed(`${name}, ${saveText(save)}, no cure`);
}

function starting(effect: Effect, roundsOf: (row: Row) => number): ApplyRow {
  const { name, rolled, changes } = effect;
  const suggestion = effect.summary === '' ? meantBy(name) : undefined;
  const every = changes.ongoing?.harms[0] && changes.ongoing.every;
  return (pools, body, row, trace) => {
    trace?.open(capitalised(name));
    if (suggestion) {
      const text = `"${name}" is only a label, and changes nothing; write "${suggestion}" if that was meant`;
      row.remind(text, { code: 'near-miss', column: 'details', suggestion });
    }
    if (every) {
      const isCount = row.amount !== undefined && !row.parts;
      return startEffect(
        pools,
        body,
        dose(effect, Math.ceil(roundsOf(row) / (isCount ? 1 : every)), row.source),
        trace,
      );
    }
    const strength =
      rolled && (row.chance.total({ purpose: 'amount', name: `start ${name}` }, rolled.dice) ?? rolled.dice.min);
    const started = afterSave(effect, roundsOf(row), strength ?? 0, row.halved);
    startEffect(pools, body, running(started.effect, started.rounds, row.source, row.moment), trace);
  };
}

export const EFFECT_EVENT: LogEvent = {
  name: 'effect',
  synonyms: ['effects', 'buff', 'debuff'],
  summary: 'Starts an effect: a name such as "haste", or a name with changes such as "ward: DR 5/-".',
  amount: 'rounds, or "7 minutes", "2 hours", "3 days"; blank is until ended. For a poison, how many times it strikes',
  timed: true,
  named: true,
  saves: true,
  details: [],
  roll: SAVE_ROLL,
  read(details) {
    const { effect, stated } = readWithSaves(details);
    const roundsOf = ({ amount }: Row) => {
      if (stated && amount !== undefined && stated !== amount)
        refuseCell('amount', duration(amount), `a blank, or the ${duration(stated)} in Details`, {
          code: 'contradiction',
        });
      return amount ?? stated ?? effect.lasts ?? Infinity;
    };
    const lesser = details.lesser === undefined ? undefined : readTimed(details.lesser);
    const leaves = lesser && starting(lesser.effect, () => lesser.stated ?? Infinity);
    return withSave('effect', details, starting(effect, roundsOf), effect, leaves);
  },
};

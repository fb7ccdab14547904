import type { Consequence } from '../creature/consequence.ts';
import { saveText } from '../creature/save.ts';
import { roundsIn } from '../creature/time.ts';
import { parseDice, type Dice } from '../dice/index.ts';
import { refuse } from '../input/refusal.ts';
import { dosing } from '../mechanics/ongoing.ts';
import { CURE, ENDS, ONSET, readEffect, UNIT, withCapitalScores } from './effect.ts';
import { DICE } from './rider.ts';

// An action or a rider that goes on: `1/round for 6 rounds, cure 2 saves`, `each round for 2 rounds`, `Will DC 16 ends`.

export interface Repeat {
  /** Absent for an effect that only allows later saves. */
  readonly unit: string | undefined;
  readonly count: Dice | undefined;
  /** The first time is at once. */
  readonly atOnce: boolean;
  /** `ends`, `cure 2 saves` or nothing. */
  readonly cure: string;
  readonly onset: string;
  /** What its effect is to be called, if it says. */
  readonly name: string | undefined;
}

const FREQUENCY = new RegExp(
  String.raw`(?<!\buses [^,;]*)(?:(?:frequency:? )?\b(1 ?/ ?)|\beach )${UNIT}\b(?:,? (?:for )?(${DICE}) ${UNIT}s?\b)?`,
);

export function takeRepeat(field: string, text: string): { rest: string; repeat: Repeat | undefined } {
  const [cure = ''] = CURE.exec(text) ?? ENDS.exec(text) ?? [];
  const [whole = '', perUnit, unit, amount, countUnit] = FREQUENCY.exec(text) ?? [];
  const [onset = ''] = ONSET.exec(text) ?? [];
  // Alone, `1/round` is how often the action can be used.
  const goesOn = whole && (!perUnit || amount || onset || CURE.test(text));
  if (!goesOn && !cure) return { rest: text, repeat: undefined };
  const times = amount && roundsIn(countUnit!) / roundsIn(unit!);
  if (times && times < 1) refuse(field, text, `a count of ${unit}s`, { code: 'contradiction' });
  const [named = '', name] = goesOn ? (/^([a-z' -]+): /.exec(text) ?? []) : [];
  const rest = [named, goesOn ? whole : '', onset].reduce((left, it) => left.replace(it, ''), text);
  return {
    rest: rest.replace(CURE, '').replace(ENDS, ' negates'),
    repeat: {
      unit: goesOn ? unit : undefined,
      count: amount ? parseDice(times === 1 ? amount : `(${amount})*${times}`, field) : undefined,
      atOnce: perUnit !== undefined && !onset,
      cure: cure.trim(),
      onset,
      name,
    },
  };
}

/** `once` is what it would do if it did not go on, and `texts` how each of those was written. */
export function repeated(
  field: string,
  action: string,
  once: readonly Consequence[],
  texts: readonly string[],
  repeat: Repeat,
): Consequence[] {
  const [first] = once;
  if (!first) refuse(field, repeat.cure, 'what it does, such as 1d4 Con damage');
  const { descriptors = [] } = first;
  const save = first.save && { ...first.save, result: first.save.result ?? ('negates' as const) };
  if (repeat.cure && !save) refuse(field, repeat.cure, 'its save too, such as Fort DC 17');
  const later = save
    ? [
        `${saveText({ ...save, result: save.result === 'half' ? 'half' : undefined })}${repeat.cure === 'ends' ? ' ends' : `, ${repeat.cure || 'no cure'}`}`,
      ]
    : [];
  const kind = descriptors.find((it) => it === 'poison' || it === 'disease');
  const ownName = first.event === 'effect' && (first.effect.written || !action) ? first.effect.name : undefined;
  const name = repeat.name ?? ownName ?? (action.replace(/[,:]/g, '') || kind || 'lingering damage');
  if (!repeat.unit && once.every((it) => it.event === 'effect')) {
    const changes = once.map(({ effect }) => effect.summary);
    return [{ ...once[0]!, save, effect: readEffect(field, `${name}: ${[...changes, ...later].join(', ')}`) }];
  }
  const isLasting = (it: Consequence) => it.event === 'effect' && !it.time;
  const [lasting, harms] = [true, false].map((which) => texts.filter((_, at) => isLasting(once[at]!) === which));
  const each = harms!.length > 0 ? [`${harms!.join(' and ')} each ${repeat.unit ?? 'round'}`] : [];
  const changes = [...descriptors, ...lasting!, ...each, ...later, repeat.onset].filter(Boolean).join(', ');
  const effect = readEffect(field, `${name}: ${withCapitalScores(changes)}`);
  const atOnce = repeat.atOnce || !repeat.unit;
  const now = atOnce ? once.filter((it) => !isLasting(it)).map((it) => ({ ...it, save })) : [];
  return [...now, { ...dosing(effect, repeat.count, atOnce), save }];
}

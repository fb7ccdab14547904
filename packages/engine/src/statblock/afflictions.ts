import { DICE, plainly, READ, takeHarms, TIME } from './harms.ts';

/** A poison or a disease, as a rider or the parts of an action. */
export interface Affliction {
  readonly parts: string;
  /** Whether that is all that its `effect` says. */
  readonly whole: boolean;
}

const SAVE = /\b(?:save:? )?(?:(fort|will)[a-z]*\.?(?: save)? \(?(?:dc:? ?)?(\d+)|dc (\d+) fort)/;
const ONSET = new RegExp(`onset:? (${TIME})`);
const FREQUENCY = new RegExp(
  String.raw`frequency:? (?:1 ?\/ ?|1 |once per )(round|minute|hour|day)(?: for ((?:${DICE}|\d+) (?:round|minute|hour|day)s?))?`,
);
const EFFECT = /\beffect:? (.*?)(?=[;.]|,? cure\b|$)/;
/** 3.5 gives every poison two effects, and Pathfinder a few. */
const INITIAL = /\binitial (?:and secondary )?(?:effect|damage):? (.*?)(?=[;.]|,? secondary\b|$)/;
const CURE = /\bcure:? (\d+)/;
const JOINS = new RegExp(String.raw`${READ}|\b(?:and|plus)\b|[, ]`, 'g');

/** The usual form: `save Fort DC 17; frequency 1/round for 6 rounds; effect 1d3 Str; cure 2 consecutive saves`. */
export function readAffliction(name: string, written: string): Affliction | undefined {
  const text = plainly(written).replace(/(?<=frequency )(?=\d rounds?\b)/, '1/round for ');
  const [, kind = 'fort', after, before] = SAVE.exec(text) ?? [];
  const [, unit, count] = FREQUENCY.exec(text) ?? [];
  const initial = INITIAL.exec(text)?.[1];
  const start = Math.max(text.indexOf('frequency'), 0);
  const effect = initial ?? (unit && EFFECT.exec(text.slice(start))?.[1]);
  const dc = after ?? before;
  if (!dc || !effect || /\bcurse\b(?! and disease)/.test(text.slice(0, start))) return undefined;
  const { harms, rest } = takeHarms(effect.replace(/\([^()]*\)/g, '(remark)').replace(/ or .*/, ' (choice)'));
  if (harms.every((it) => it.kind === 'open')) return undefined;
  const descriptor = /poison|venom/.test(name) ? 'poison' : /disease|fever|\brot\b|plague/.test(name) ? 'disease' : '';
  const stated = (/^[^;]*\b(poison|disease)\b/.exec(text) ?? /\bthis (poison|disease)\b/.exec(text))?.[1];
  const does = `${descriptor || (stated ?? '')} ${harms.map((it) => it.text).join(', ')}`.trim();
  const save = `${kind === 'fort' ? 'Fort' : 'Will'} DC ${dc}`;
  const onset = ONSET.exec(text)?.[1];
  // The rules here repeat one effect, so of two only the first is run.
  if (initial) return onset ? undefined : { parts: `${does}, ${save} negates`, whole: false };
  const cure = CURE.exec(text)?.[1];
  const parts = [
    descriptor === name ? does : `${name}: ${does}`,
    save,
    onset && `onset ${onset}`,
    `1/${unit}${count ? ` for ${count}` : ''}`,
    cure ? `cure ${cure} save${cure === '1' ? '' : 's'}` : 'no cure',
  ];
  return { parts: parts.filter(Boolean).join(', '), whole: rest.replace(JOINS, '') === '' };
}

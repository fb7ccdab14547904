import type { Rule } from '@woundbook/engine';

/** What players say at the table, by the word in a rule's title. */
const SAID: readonly (readonly [title: RegExp, words: string])[] = [
  [/^critical/i, 'crit'],
  [/^temporary/i, 'temp hp'],
  [/^hit points/i, 'hp'],
  [/^bleed$/i, 'bleeding'],
  [/^bleeding/i, 'bleed, dying'],
  [/\barmor/i, 'armour'],
  [/\bvigor/i, 'vigour'],
  [/^coup de grace/i, 'CdG'],
  [/damage reduction/i, 'DR'],
  [/regeneration/i, 'regen'],
  [/^knockout/i, 'KO, unconscious'],
  [/^nonlethal/i, 'subdual'],
  [/^subdual/i, 'nonlethal'],
  [/^surprise/i, 'flat-footed'],
  [/^blocking/i, 'shield'],
  [/^negative levels/i, 'energy drain'],
  [/^(death|dead)\b/i, 'dying, dead, killed'],
  [/^wounded$/i, 'threshold, staggered'],
];

/** Other names for a rule, so that search finds it by them. */
export function tableWords({ title }: Rule): string[] {
  return SAID.flatMap(([pattern, words]) => (pattern.test(title) ? words.split(', ') : []));
}

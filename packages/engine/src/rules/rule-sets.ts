import { isBlank, type Cell } from '../input/cell.ts';
import { Vocabulary } from '../input/words.ts';
import { HIT_POINTS } from './hit-points/index.ts';
import type { RuleSet } from './rule-set.ts';
import { WOUNDS_AND_ARMOR } from './wounds-and-armor/index.ts';
import { WOUNDS_AND_VIGOR } from './wounds-and-vigor/index.ts';

const LIST = [WOUNDS_AND_VIGOR, WOUNDS_AND_ARMOR, HIT_POINTS] as const;

export type AnyRuleSet = (typeof LIST)[number];
export type RuleSetId = AnyRuleSet['id'];

/** The first is the default. Each is only ever handed the bodies and pools that it made, so their types can be forgotten. */
export const RULE_SETS = LIST as unknown as readonly (RuleSet & { readonly id: RuleSetId })[];

/** The one that the others are compared with. */
export const BASELINE = HIT_POINTS.id;

const NAMES = new Vocabulary<string>(
  RULE_SETS.map(({ id }) => id),
  Object.fromEntries(RULE_SETS.map(({ id, name, shortName, otherNames }) => [id, [name, shortName, ...otherNames]])),
);

export function readRuleSet(cell: Cell): (typeof RULE_SETS)[number] {
  const id = isBlank(cell) ? undefined : NAMES.read('rules', cell);
  return RULE_SETS.find((it) => it.id === id) ?? RULE_SETS[0]!;
}

/** A rule's id begins with that of its rule set. */
export function ruleSetOf(rule: string): RuleSetId | 'common' {
  return RULE_SETS.find(({ id }) => rule.startsWith(`${id}.`))?.id ?? 'common';
}

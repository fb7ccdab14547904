import { MECHANIC_RULES } from '../../mechanics/index.ts';
import { PLAIN_RULES } from '../hit-points/catalogue.ts';
import { ruleSetOf, type RuleSetId } from '../rule-sets.ts';
import { ARMOR_RULES } from '../wounds-and-armor/catalogue.ts';
import { VIGOR_RULES } from '../wounds-and-vigor/catalogue.ts';
import { COMMON_RULES } from './common.ts';
import { ENCOUNTER_RULES } from './encounters.ts';
import { GAME_NIGHT_RULES } from './game-night.ts';
import type { RuleEntry } from './rule.ts';
import { SIMULATED_RULES } from './simulated.ts';

export { listSwitches, type Switch } from './switches.ts';

/** They are kept apart from the rule sets, so that a program which only plays need not carry their text. */
const OF_RULE_SETS = [VIGOR_RULES, ARMOR_RULES, PLAIN_RULES] as const;

type IdsOf<Catalogue> = Catalogue extends unknown ? keyof Catalogue : never;

export type RuleId = IdsOf<
  | typeof COMMON_RULES
  | typeof GAME_NIGHT_RULES
  | typeof ENCOUNTER_RULES
  | typeof SIMULATED_RULES
  | (typeof MECHANIC_RULES)[number]
  | (typeof OF_RULE_SETS)[number]
>;

export interface Rule extends RuleEntry {
  readonly id: RuleId;
  readonly ruleSet: 'common' | RuleSetId;
}

/** Every rule in Woundbook's own words, in reading order, with those under one heading together. */
export function listRules(): Rule[] {
  const common = [COMMON_RULES, GAME_NIGHT_RULES, ...MECHANIC_RULES, ENCOUNTER_RULES, SIMULATED_RULES];
  const rules = [...OF_RULE_SETS, ...common].flatMap((catalogue) =>
    Object.entries<RuleEntry>(catalogue).map(([id, entry]) => ({ id: id as RuleId, ruleSet: ruleSetOf(id), ...entry })),
  );
  const place = ({ ruleSet, heading }: Rule) =>
    rules.findIndex((it) => it.ruleSet === ruleSet && it.heading === heading);
  return rules.toSorted((one, other) => place(one) - place(other));
}

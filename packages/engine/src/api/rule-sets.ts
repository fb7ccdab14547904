import { POOL_HEADERS, type PoolInfo, type PoolValues } from '../rules/pool-values.ts';
import { BASELINE, RULE_SETS, type AnyRuleSet, type RuleSetId } from '../rules/rule-sets.ts';

/** All that a screen needs to offer a rule set without knowing which it is. */
export interface RuleSetInfo {
  readonly id: RuleSetId;
  readonly name: string;
  /** For where there is little room. */
  readonly shortName: string;
  /** A sentence or two, for a GM who is choosing. */
  readonly summary: string;
  /** Whose rules they are. */
  readonly credit: string;
  /** It is the core rules, which reports compare the others with. */
  readonly baseline: boolean;
  /** The pools that damage drains, outermost first. */
  readonly pools: readonly PoolInfo[];
  /** The numbers that a status has, with their headers in a sheet. */
  readonly columns: readonly { readonly key: keyof PoolValues; readonly header: string }[];
  /** Healing and negative energy may be aimed at wounds. */
  readonly choosesPool: boolean;
  /** A miss may graze, and strike a bystander. */
  readonly strays: boolean;
}

/** The first is the default. `listEvents` gives the events of each, and the details that they take. */
export function listRuleSets(): RuleSetInfo[] {
  return (RULE_SETS as unknown as readonly AnyRuleSet[]).map((rules) => ({
    id: rules.id,
    name: rules.name,
    shortName: rules.shortName,
    summary: rules.summary,
    credit: rules.credit,
    baseline: rules.id === BASELINE,
    pools: rules.drained,
    columns: rules.columns.map((key) => ({ key, header: POOL_HEADERS[key] })),
    choosesPool: 'drain' in rules,
    strays: 'misses' in rules,
  }));
}

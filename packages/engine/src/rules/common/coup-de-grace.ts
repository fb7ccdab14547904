import type { PendingChance, Roll } from '../../chance/chance.ts';
import type { RuleId } from '../catalogue/index.ts';
import { DEAD } from '../conditions.ts';
import type { Body, RuleSet } from '../rule-set.ts';
import { reason, type Trace } from '../trace.ts';
import type { Pools } from './pools.ts';
import { naturalToSave, saveModifier } from './saves.ts';

const BASE_DC = 10;
const SURVIVE: Roll = { purpose: 'save', name: 'survive the coup de grace' };

/** Each rule set that keeps the core rule has it in its own catalogue. */
export function coupDeGraceSave(rule: RuleId) {
  return reason(rule, (dc: number, saved: boolean | undefined) =>
    saved === undefined
      ? `a DC ${dc} Fortitude save is still to roll`
      : `it ${saved ? 'makes' : 'fails'} a DC ${dc} Fortitude save`,
  );
}

/** Whether the rule set has its own coup de grace, which rolls the weapon's damage alone, in place of the core one. */
export function hasOwnCoupDeGrace({ events }: RuleSet): boolean {
  return events.some(({ name }) => name === 'coup de grace');
}

/** Call it after the core rules' coup de grace has dealt `damage`. */
export function surviveCoupDeGrace(
  pools: Pools,
  body: Body,
  damage: number,
  chance: PendingChance,
  why: ReturnType<typeof coupDeGraceSave>,
  trace?: Trace,
): void {
  const { rules, creature } = body;
  if (rules.conditions(pools, body) & DEAD || creature.con === null) return;
  const dc = BASE_DC + damage;
  const saved = chance.check(SURVIVE, naturalToSave(dc, (creature.fort ?? 0) + saveModifier(pools, body, 'fort')));
  trace?.cite(why, dc, saved);
  if (saved === false) rules.slay(pools, body, trace);
}

import type { PoolValues, RosterEntry, RuleSetId } from '@woundbook/engine';
import { POOL_HEADERS } from '@woundbook/engine/sheet';
import { RULE_SETS } from '@woundbook/workbook';

/** `CR 5 · Vigor 27 · Wounds 46 · AC 16`, with what is known. Without a rule set it gives the printed hit points. */
export function summaryOf({ cr, hp, ac }: Partial<RosterEntry>, rules?: RuleSetId, values: PoolValues = {}): string {
  const known = { maxHp: hp, ...values };
  const pools = rules ? RULE_SETS[rules].pools.map(({ key, max }) => [POOL_HEADERS[key], known[max]]) : [['HP', hp]];
  return [['CR', cr], ...pools, ['AC', ac]]
    .flatMap(([label, value]) => (value === undefined || value === '' ? [] : `${label} ${value}`))
    .join(' · ');
}

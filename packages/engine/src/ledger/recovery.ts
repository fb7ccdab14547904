import type { RecoveryPlan } from '../rules/rule-set.ts';
import type { Ledger } from './ledger.ts';

/** One lesser restoration or one cure serious wounds, roughly. */
export const MAGIC_A_DAY = 3;

export interface Recovery {
  readonly name: string;
  /** Empty if its roster row has a problem. */
  readonly plans: readonly RecoveryPlan[];
}

export function recoveries({ lines, members, rules }: Ledger, magic: number): Recovery[] {
  return lines.map((line) => {
    const member = members.get(line);
    return { name: line.name, plans: member ? rules.recovery(member.pools, member.body, magic) : [] };
  });
}

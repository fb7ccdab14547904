import type { Ledger } from '../../ledger/ledger.ts';
import { turnsHad } from '../../ledger/turn-order.ts';
import { isFlatFooted } from '../../rules/attack/to-hit.ts';

/** Those whom the first round catches flat-footed, since their turn has not come. */
export function yetToAct({ everyone, order, presence }: Ledger): string[] {
  if (order.round !== 1) return [];
  const had = turnsHad(order);
  return everyone
    .filter((it) => !had.has(it) && presence.isHere(it) && isFlatFooted({ ...it, flatFooted: true }))
    .map(({ name }) => name);
}

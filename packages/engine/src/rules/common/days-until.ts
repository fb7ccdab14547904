import type { Body } from '../rule-set.ts';
import type { Pools } from './pools.ts';

/** More than any pool can need. */
const NEVER = 2 ** 16;

/** Rest and healing only ever help, so the first day on which `reached` holds can be found by halving. */
export function daysUntil<P extends Pools>(
  pools: P,
  body: Body,
  spend: (pools: P, days: number) => void,
  reached: (pools: P) => boolean,
): number | null {
  const after = (days: number) => {
    const later = body.rules.pools(body, pools) as P;
    spend(later, days);
    return reached(later);
  };
  if (reached(pools)) return 0;
  if (!after(NEVER)) return null;
  let [tooFew, enough] = [0, NEVER];
  while (enough - tooFew > 1) {
    const days = (tooFew + enough) >> 1;
    if (after(days)) enough = days;
    else tooFew = days;
  }
  return enough;
}

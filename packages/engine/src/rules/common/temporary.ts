import { fold } from '../../input/words.ts';
import type { Reason, Trace } from '../trace.ts';
import type { Pools } from './pools.ts';
import { COMMON } from './wording.ts';

export interface Grant {
  readonly source: string;
  readonly points: number;
}

/** More sources than this at once is a mistake in the log, and would make each grant slow. */
export const MOST_GRANTS = 50;

/** The oldest points are spent first, so what is left belongs to the newest grants. */
export function grantsLeft({ temp, grants }: Pools): Grant[] {
  if (temp === 0) return [];
  let spent = grants.reduce((sum, grant) => sum + grant.points, 0) - temp;
  const left: Grant[] = [];
  for (const { source, points } of grants) {
    if (points > spent) left.push({ source, points: points - Math.max(spent, 0) });
    spent -= points;
  }
  return left;
}

function hold(pools: Pools, grants: readonly Grant[]): void {
  pools.grants = grants;
  pools.temp = grants.reduce((sum, grant) => sum + grant.points, 0);
}

export function grantTemporary(
  pools: Pools,
  source: string,
  points: number,
  why: Reason<[number, number]>,
  trace?: Trace,
): void {
  const grants = grantsLeft(pools);
  const same =
    grants.find((grant) => grant.source === source) ?? grants.find((grant) => fold(grant.source) === fold(source));
  if (same && same.points >= points) return trace?.cite(COMMON.keptTemporary, same.points);
  hold(pools, [...grants.filter((grant) => grant !== same), { source, points }]);
  trace?.cite(why, points, same?.points ?? 0);
}

/** Ends one source's points, or all of them if none is named. */
export function endTemporary(pools: Pools, source: string, trace?: Trace): void {
  const before = pools.temp;
  hold(pools, source ? grantsLeft(pools).filter((grant) => fold(grant.source) !== fold(source)) : []);
  trace?.cite(COMMON.endedTemporary, before - pools.temp);
}

export function setTemporary(pools: Pools, points: number): void {
  hold(pools, [{ source: '', points }]);
}

/** Returns how much of the damage they stopped. */
export function spendTemporary(pools: Pools, damage: number): number {
  const spent = Math.min(pools.temp, damage);
  pools.temp -= spent;
  return spent;
}

import type { Context } from '../action/context.ts';
import type { ReadyAction } from '../action/ready.ts';
import { isImmuneToCriticals } from '../common/defences.ts';
import type { Hit } from '../common/hit.ts';
import { COMMON } from '../common/wording.ts';
import type { Fighter } from '../rule-set.ts';
import type { Swing } from './swing.ts';
import { ASTRAY, MISS, type Outcome } from './to-hit.ts';

export type AttackOutcome = 'miss' | 'clean miss' | 'graze' | 'stray' | 'hit' | 'threat' | 'critical' | 'coup de grace';

/** Of a hit that multiplies. Surprise needs no confirming; nor does subdual damage, but that never gets past a threat. */
export function countsAsCritical(hit: Hit, { pools, body }: Fighter): boolean {
  return hit.critical || !(hit.nonlethal || body.rules.confirms(pools, body, hit));
}

/** What a GM would call the outcome of a swing under the target's rule set. */
export function nameOutcome(
  { bonus, modifier }: Swing,
  { weapon, parts }: ReadyAction,
  natural: number,
  target: Fighter,
  outcome: Outcome,
  context: Context,
): AttackOutcome {
  const { pools, body } = target;
  const { rules } = body;
  const trace = context.observer?.trace;
  if (outcome === ASTRAY) return 'miss';
  if (outcome === MISS)
    return rules.misses?.judge({ weapon: weapon!, natural, bonus: bonus + modifier }, target, trace) ?? 'miss';
  const strike = parts[0]?.strike;
  if (!strike) return 'hit';
  const { hit } = strike;
  strike.arrive(outcome, target, context);
  if (hit.threat && isImmuneToCriticals(pools, hit)) trace?.cite(COMMON.idleThreat);
  if (!rules.multiplies(pools, body, hit)) return 'hit';
  return countsAsCritical(hit, target) ? 'critical' : 'threat';
}

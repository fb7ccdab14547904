import { DOWN } from '../fight/turn.ts';
import { DEAD, WOUNDED } from '../rules/conditions.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';
import type { Cure } from './options.ts';

/** A cure, those to give it to, and the points that it would restore. */
export interface Treatment {
  readonly option: Cure;
  readonly targets: readonly Combatant[];
  readonly worth: number;
}

/** What it is worth to raise the fallen, or lift the wounded above their threshold: more than any blow. */
export const RAISES = 1e9;

/** Below this share of its points, a creature is badly hurt. */
const BADLY_HURT = 0.5;

export function isHurt(rules: CombatRules, { pools, conditions, yielded, fullPoints }: Combatant): boolean {
  return !(conditions & DEAD) && !yielded && rules.points(pools) - pools.temp < fullPoints;
}

export function isBadlyHurt(rules: CombatRules, ally: Combatant): boolean {
  const { pools, conditions, fullPoints } = ally;
  return isHurt(rules, ally) && (conditions & (DOWN | WOUNDED) ? true : rules.points(pools) < BADLY_HURT * fullPoints);
}

/** Found by giving an average roll to a copy of the patient. */
function worthTo(rules: CombatRules, { part, points, delivery }: Cure, patient: Combatant): number {
  const { body, conditions } = patient;
  const pools = rules.copy(patient.pools);
  part.amount = points;
  part.deliver(rules, { body, pools }, 'all', delivery);
  const lifted = conditions & ~rules.conditions(pools, body);
  return rules.points(pools) - rules.points(patient.pools) + (lifted & (DOWN | WOUNDED) ? RAISES : 0);
}

/** The cure that restores most, of those that reach someone who `needs` it. An area also takes in the merely hurt. */
export function bestTreatment(
  rules: CombatRules,
  healer: Combatant,
  cures: readonly Cure[],
  needs: (rules: CombatRules, ally: Combatant) => boolean,
): Treatment | undefined {
  let best: Treatment | undefined;
  if (cures.length === 0 || !healer.side.members.some((ally) => needs(rules, ally))) return best;
  for (const option of cures) {
    if (!canUse(healer.pools, option.action)) continue;
    const helped: { patient: Combatant; worth: number; needy: boolean }[] = [];
    for (const patient of option.patients) {
      const needy = needs(rules, patient);
      const worth = needy || (option.reach > 1 && isHurt(rules, patient)) ? worthTo(rules, option, patient) : 0;
      if (worth > 0) helped.push({ patient, worth, needy });
    }
    if (helped.length > option.reach) helped.sort((one, other) => other.worth - one.worth).length = option.reach;
    const worth = helped.reduce((sum, it) => sum + it.worth, 0);
    if (worth > (best?.worth ?? 0) && helped.some(({ needy }) => needy))
      best = { option, targets: helped.map(({ patient }) => patient), worth };
  }
  return best;
}

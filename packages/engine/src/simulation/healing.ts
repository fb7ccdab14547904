import { DEAD, HARD_PRESSED, UNCONSCIOUS, WOUNDED } from '../rules/conditions.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { Combatant } from './combatant.ts';
import type { Cure } from './options.ts';

/**
 * A cure, those to give it to, and the points that it would restore.
 * It is a class because V8 rebuilds each such literal once some `worth` has outgrown a small integer.
 */
export class Treatment {
  readonly option: Cure;
  readonly targets: readonly Combatant[];
  readonly worth: number;

  constructor(option: Cure, targets: readonly Combatant[], worth: number) {
    this.option = option;
    this.targets = targets;
    this.worth = worth;
  }
}

/** What it is worth to raise the fallen, or lift the wounded above their threshold: more than any blow. */
export const RAISES = 1e9;

/** Below this share of its points, a creature is badly hurt. */
const BADLY_HURT = 0.5;

export function isHurt({ points, pools, conditions, yielded, fullPoints }: Combatant): boolean {
  return points - pools.temp < fullPoints && !(conditions & DEAD) && !yielded;
}

function isLow({ conditions, withdrawn }: Combatant): boolean {
  return withdrawn || (conditions & (UNCONSCIOUS | WOUNDED)) !== 0;
}

export function isBadlyHurt(ally: Combatant): boolean {
  return (ally.points < BADLY_HURT * ally.fullPoints || isLow(ally)) && isHurt(ally);
}

/** Found by giving an average roll to a copy of the patient. */
function worthTo({ points, atWounds }: Cure, patient: Combatant): number {
  const { body } = patient;
  const { rules } = body;
  const pools = rules.pools(body, patient.pools);
  rules.heal(pools, body, { energy: undefined, points, atWounds, half: false });
  const lifted = patient.conditions & ~rules.conditions(pools, body);
  const returns = patient.withdrawn && lifted & HARD_PRESSED;
  return rules.points(pools) - patient.points + (returns || lifted & (UNCONSCIOUS | WOUNDED) ? RAISES : 0);
}

/** For a cure that reaches one. */
function treatOne(option: Cure, needs: (ally: Combatant) => boolean): Treatment | undefined {
  let best: Treatment | undefined;
  for (const patient of option.patients) {
    const worth = needs(patient) ? worthTo(option, patient) : 0;
    if (worth > (best?.worth ?? 0)) best = new Treatment(option, [patient], worth);
  }
  return best;
}

/** It also takes in the merely hurt, and has room for the worst hurt. */
function treatMany(option: Cure, needs: (ally: Combatant) => boolean): Treatment | undefined {
  const targets = option.patients.filter(isHurt);
  if (targets.length > option.reach)
    targets.sort((one, other) => worthTo(option, other) - worthTo(option, one)).length = option.reach;
  let worth = 0;
  let needed = false;
  for (const patient of targets) {
    const gain = worthTo(option, patient);
    worth += gain;
    needed ||= gain > 0 && needs(patient);
  }
  return needed ? new Treatment(option, targets, worth) : undefined;
}

/** The cure that restores most, of those that reach someone who `needs` it and restore `least` or more. */
export function bestTreatment(
  healer: Combatant,
  cures: readonly Cure[],
  needs: (ally: Combatant) => boolean,
  least = 0,
): Treatment | undefined {
  if (cures.length === 0) return undefined;
  let hurt = 0;
  let anyLow = false;
  let needed = false;
  for (const ally of healer.side.members) {
    if (!isHurt(ally)) continue;
    hurt++;
    anyLow ||= isLow(ally);
    needed ||= needs(ally);
  }
  if (!needed) return undefined;
  let best: Treatment | undefined;
  for (const option of cures) {
    const most = anyLow ? Infinity : option.points * Math.min(option.reach, hurt);
    if (most < (best?.worth ?? least) || !canUse(healer.pools, option.action)) continue;
    const treatment = option.reach === 1 ? treatOne(option, needs) : treatMany(option, needs);
    if (treatment && (best ? treatment.worth > best.worth : treatment.worth >= least)) best = treatment;
  }
  return best;
}

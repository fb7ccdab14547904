import type { Creature } from '../../creature/creature.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { Hit } from './hit.ts';
import type { Pools } from './pools.ts';
import { isUndeadToEnergy } from './traits.ts';
import { COMMON } from './wording.ts';

export type Energy = 'positive' | 'negative';

/** Positive or negative energy as it arrives: a cure, an inflict spell, channelling. */
export interface Channelled {
  readonly energy: Energy;
  /** As rolled or, if it is aimed at wounds, the number of its dice. */
  readonly points: number;
  readonly atWounds: boolean;
  /** The target made its save, which counts only against harm. */
  readonly half: boolean;
  readonly area?: boolean;
}

/** Each energy heals one of the living and the undead, and harms the other. */
export function whatEnergyDoes(creature: Creature, energy: Energy, trace?: Trace): 'heals' | 'harms' | 'nothing' {
  if (creature.kind === 'construct') {
    trace?.cite(COMMON.construct, energy);
    return 'nothing';
  }
  const undead = isUndeadToEnergy(creature);
  if (undead) trace?.cite(creature.kind === 'undead' ? COMMON.reversed : COMMON.affinity, energy);
  return undead === (energy === 'negative') ? 'heals' : 'harms';
}

export function energyHit({ energy, points, half, area = false }: Channelled): Hit {
  const hit = new Hit();
  hit.parts = [{ type: energy, amount: points }];
  hit.attackRoll = false;
  hit.channelled = true;
  hit.half = half;
  hit.area = area;
  return hit;
}

/** For a rule set with one pool for energy to act on. */
export function channelAsHit<B extends Body, P extends Pools>(
  takeHit: CombatRules<B, P>['hit'],
  heal: (pools: P, body: B, points: number, trace?: Trace) => void,
): CombatRules<B, P>['channel'] {
  return (pools, body, channelled, trace) => {
    const does = whatEnergyDoes(body.creature, channelled.energy, trace);
    if (does === 'heals') heal(pools, body, channelled.points, trace);
    else if (does === 'harms') takeHit(pools, body, energyHit(channelled), trace);
  };
}

/** Damage that is all negative energy, where it heals instead. */
export function asNegativeHealing({ parts }: Hit, creature: Creature): Channelled | undefined {
  const { type, amount } = parts[0]!;
  return type === 'negative' && parts.length === 1 && isUndeadToEnergy(creature)
    ? { energy: type, points: amount, atWounds: false, half: false }
    : undefined;
}

import type { Creature } from '../../creature/creature.ts';
import type { Effect } from '../../creature/effect.ts';
import { SCORES } from '../../creature/scores.ts';
import { DEAD } from '../conditions.ts';
import { endEffects, gives } from '../effects/effects.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { Hit } from './hit.ts';
import type { Pools } from './pools.ts';
import { pointsLost, restoreScore } from './scores.ts';
import { COMMON } from './wording.ts';

export type Energy = 'positive' | 'negative';

/** Healing or negative energy as it arrives: a cure, an inflict spell, channelling. */
export interface Channelled {
  /** Absent for healing that is no energy, and so heals anyone. */
  readonly energy: Energy | undefined;
  /** As rolled or, if it is aimed at wounds, the number of its dice. */
  readonly points: number;
  readonly atWounds: boolean;
  /** The target made its save, which counts only against harm. */
  readonly half: boolean;
  readonly area?: boolean;
  /** The two that have rules of their own. */
  readonly spell?: 'heal' | 'harm' | undefined;
}

export function isUndeadToEnergy({ kind, traits }: Creature): boolean {
  return kind === 'undead' || traits.has('negative energy affinity');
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

export function energyHit({ energy = 'negative', points, half, area = false, spell }: Channelled): Hit {
  const hit = new Hit();
  hit.parts = [{ type: energy, amount: points }];
  hit.attackRoll = false;
  hit.channelled = true;
  hit.half = half;
  hit.area = area;
  hit.spares = spell !== undefined;
  return hit;
}

// prettier-ignore
const HEALED_CONDITIONS = [
  'blinded', 'confused', 'dazed', 'dazzled', 'deafened', 'exhausted', 'fatigued', 'nauseated', 'sickened', 'stunned',
];

/** What else the heal spell does, as harm does for the undead. */
function cleanse(pools: Pools, body: Body, trace?: Trace): void {
  const isAilment = ({ changes }: Effect) => changes.descriptors.some((it) => it === 'poison' || it === 'disease');
  endEffects(pools, body, (it) => gives(it, ...HEALED_CONDITIONS) || isAilment(it.effect), trace);
  for (const score of SCORES.words) {
    const loss = { score, kind: 'damage' } as const;
    if (pointsLost(pools, loss) > 0) restoreScore(pools, body, loss, pointsLost(pools, loss), trace);
  }
}

export function channel(pools: Pools, body: Body, channelled: Channelled, trace?: Trace): void {
  const { rules, creature } = body;
  if (rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
  const does = channelled.energy ? whatEnergyDoes(creature, channelled.energy, trace) : 'heals';
  if (does === 'nothing') return;
  if (does === 'heals') {
    rules.heal(pools, body, channelled, trace);
    if (channelled.spell) cleanse(pools, body, trace);
  } else if (rules.drain) rules.drain(pools, body, channelled, trace);
  else rules.hit(pools, body, energyHit(channelled), trace);
}

/** Damage that is all negative energy, where it heals instead. */
export function asNegativeHealing({ parts }: Hit, creature: Creature): Channelled | undefined {
  const { type, amount } = parts[0]!;
  return type === 'negative' && parts.length === 1 && isUndeadToEnergy(creature)
    ? { energy: type, points: amount, atWounds: false, half: false }
    : undefined;
}

import { abilityModifier } from '../../creature/creature.ts';
import type { Pools } from './pools.ts';

export const CON_LOSSES = { damage: 'conDamage', drain: 'conDrain', penalty: 'conPenalty' } as const;
export type ConLoss = keyof typeof CON_LOSSES;

/** Con damage that a night's sleep heals, or a day in bed. */
export function conHealedByRest(bed: boolean): number {
  return bed ? 2 : 1;
}

/** A score after damage and drain, and before any penalty, which never kills. */
export function conLeft(score: number, { conBonus, conDamage, conDrain }: Pools): number {
  return score + conBonus - conDamage - conDrain;
}

/** A penalty never takes a score below 1. */
export function countedPenalty(score: number, { conPenalty }: Pools): number {
  return Math.min(conPenalty, Math.max(0, score - 1));
}

/** Drain changes the score itself. Damage and a penalty each take 1 for every full 2 points. */
export function conModifier(score: number, pools: Pools): number {
  const lost = (pools.conDamage >> 1) + (countedPenalty(score, pools) >> 1);
  return abilityModifier(score + pools.conBonus - pools.conDrain) - lost;
}

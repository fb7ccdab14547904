/** What has happened to a Constitution score. Each rule set has its own view of what follows. */
export interface ConChanges {
  conDamage: number;
  conDrain: number;
  conPenalty: number;
  conBonus: number;
}

export const CON_LOSSES = { damage: 'conDamage', drain: 'conDrain', penalty: 'conPenalty' } as const;
export type ConLoss = keyof typeof CON_LOSSES;

/** Con damage that a night's sleep heals, or a day in bed. */
export function conHealedByRest(bed: boolean): number {
  return bed ? 2 : 1;
}

/** A score after damage and drain, and before any penalty, which never kills. */
export function conLeft(score: number, { conBonus, conDamage, conDrain }: ConChanges): number {
  return score + conBonus - conDamage - conDrain;
}

import { abilityModifier, type Creature } from '../../creature/creature.ts';
import { averageOfHitDice } from '../../creature/hit-dice.ts';
import { refuse } from '../../input/refusal.ts';
import type { Reason, Trace } from '../trace.ts';
import { POINTS_PER_NEGATIVE_LEVEL } from './afflictions.ts';
import type { Hit } from './hit.ts';

export function hitPointsFromCon({ con }: Creature, level: number): number {
  return con === null ? 0 : level * abilityModifier(con);
}

export function hitPointsFromToughness({ feats }: Creature, level: number): number {
  return feats.has('Toughness') ? Math.max(3, level) : 0;
}

/** The roster's HP, or else what the Hit Dice average under the core rules. */
export function usualHitPoints(creature: Creature): number {
  const { hp, hitDice, firstDieFull } = creature;
  if (hp !== undefined) return hp;
  if (!hitDice) refuse('HP', '', 'hit points, or Hit Dice such as 5d10', { column: 'hp' });
  const { count } = hitDice;
  const flat =
    hitDice.bonus ?? hitPointsFromCon(creature, Math.max(1, count)) + hitPointsFromToughness(creature, count);
  return Math.max(1, Math.floor(count), Math.floor(averageOfHitDice(hitDice, firstDieFull) + flat));
}

/** Maximum hit points follow the Con modifier, but never fall below 1 a Hit Die for that. */
export function changedHitPoints(own: number, level: number, conSteps: number, negativeLevels: number): number {
  const dice = Math.max(1, level);
  const withCon = Math.max(own + conSteps * dice, Math.min(dice, own));
  return Math.max(1, withCon - POINTS_PER_NEGATIVE_LEVEL * negativeLevels);
}

/** What a hit may take from a pool of hit points, which is less than its damage only for harm. */
export function mostTaken(hit: Hit, damage: number, points: number, why: Reason<[]>, trace?: Trace): number {
  if (!hit.spares || damage < points) return damage;
  trace?.cite(why);
  return Math.max(0, points - 1);
}

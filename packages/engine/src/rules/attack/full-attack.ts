import type { FullAttack, Weapon } from '../../creature/creature.ts';
import { forbidding } from '../conditions.ts';
import type { CombatRules } from '../rule-set.ts';
import type { Fighter } from './swing.ts';

/** One attack roll of a full attack. An automatic hit has no bonus. */
export interface Swing {
  readonly weapon: Weapon;
  readonly bonus: number | undefined;
}

/**
 * The swings that the attacker's state allows: all, the first alone, or none. An extra attack repeats the first, and
 * `extraSwing` is one more beside any from an effect.
 */
export function swingsNow(
  rules: CombatRules,
  attacker: Fighter | undefined,
  attack: FullAttack,
  extraSwing = false,
): Swing[] {
  const conditions = attacker ? rules.conditions(attacker.pools, attacker.body) : 0;
  const swings = attack.flatMap((weapon): Swing[] =>
    weapon.bonuses.length > 0 ? weapon.bonuses.map((bonus) => ({ weapon, bonus })) : [{ weapon, bonus: undefined }],
  );
  if (forbidding(conditions, 'full')) return forbidding(conditions, 'standard') ? [] : swings.slice(0, 1);
  const [first] = swings;
  if (first?.bonus === undefined) return swings;
  return [...(extraSwing ? [first] : []), ...(attacker?.pools.modifiers.extraAttack ? [first] : []), ...swings];
}

export function hasPrecision({ damage }: Weapon): boolean {
  return damage.extra.some(({ type }) => type === 'precision');
}

export function withoutPrecision(weapon: Weapon): Weapon {
  const { base, extra } = weapon.damage;
  return { ...weapon, damage: { base, extra: extra.filter(({ type }) => type !== 'precision') } };
}

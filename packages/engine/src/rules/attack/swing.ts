import type { FullAttack, Weapon } from '../../creature/creature.ts';
import { readyWeapon, type ReadyAction } from '../action/ready.ts';
import { stepOf } from '../common/scores.ts';
import { forbidding } from '../conditions.ts';
import { bonusTo } from '../effects/stacking.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';

/** One attack roll, as the attacker would make it now. */
export interface Swing {
  readonly action: ReadyAction;
  /** As the roster has it; 0 for an automatic hit. */
  readonly bonus: number;
  /** What the attacker's state and the situation add to that. */
  readonly modifier: number;
  /** Likewise for weapon damage. */
  readonly damageBonus: number;
  /** Those include Power Attack or Deadly Aim. */
  readonly powered?: boolean;
}

const STATS = {
  melee: { attack: ['attack', 'melee attack'], damage: ['damage', 'melee damage'] },
  ranged: { attack: ['attack', 'ranged attack'], damage: ['damage', 'ranged damage'] },
} as const;

function meleeBonus({ pools, body }: Fighter): number {
  return body.rules.meleeBonus?.(pools, body) ?? 0;
}

/** What the attacker's state adds to its attack rolls. */
export function attackModifier(attacker: Fighter, ranged: boolean): number {
  const { modifiers, negativeLevels } = attacker.pools;
  const fromEffects = bonusTo(modifiers.bonuses, STATS[ranged ? 'ranged' : 'melee'].attack) - negativeLevels;
  return (ranged ? stepOf(attacker, 'Dex') : meleeBonus(attacker) + stepOf(attacker, 'Str')) + fromEffects;
}

function damageModifier(attacker: Fighter, { ranged, grip }: Weapon): number {
  const fromStr = Math.trunc(stepOf(attacker, 'Str') * (grip === 'two hands' ? 1.5 : 1));
  const fromEffects = bonusTo(attacker.pools.modifiers.bonuses, STATS[ranged ? 'ranged' : 'melee'].damage);
  return ranged ? fromEffects : fromEffects + meleeBonus(attacker) + fromStr;
}

export function swingOf(attacker: Fighter | undefined, action: ReadyAction, bonus = 0): Swing {
  if (!attacker) return { action, bonus, modifier: 0, damageBonus: 0 };
  const weapon = action.weapon!;
  const swing = {
    action,
    bonus,
    modifier: attackModifier(attacker, weapon.ranged),
    damageBonus: damageModifier(attacker, weapon),
  };
  return attacker.pools.modifiers.hooks.reduce<Swing>((made, hooks) => hooks.wields?.(made) ?? made, swing);
}

/**
 * The swings that the attacker's state allows: all, the first alone, or none. An extra attack repeats the first, and
 * `extraSwing` is one more beside any from an effect. Without an attacker, they are as written.
 */
export function swingsNow(attacker: Fighter | undefined, attack: FullAttack, extraSwing = false): Swing[] {
  const conditions = attacker ? conditionsOf(attacker) : 0;
  const swings = attack.flatMap((weapon) =>
    (weapon.bonuses.length > 0 ? weapon.bonuses : [0]).map((bonus) => swingOf(attacker, readyWeapon(weapon), bonus)),
  );
  if (forbidding(conditions, 'full')) return forbidding(conditions, 'standard') ? [] : swings.slice(0, 1);
  const [first] = swings;
  if (!first || attack[0]!.bonuses.length === 0) return swings;
  // A speed weapon has that swing among its own.
  const hasted = attacker?.pools.modifiers.extraAttack && !attack.some(({ name }) => /\bspeed\b/i.test(name));
  return [...(extraSwing ? [first] : []), ...(hasted ? [first] : []), ...swings];
}

/** The usual full attack, as the roster has it. */
export function writtenSwings({ body }: Fighter): Swing[] {
  return swingsNow(undefined, body.creature.attacks[0] ?? []);
}

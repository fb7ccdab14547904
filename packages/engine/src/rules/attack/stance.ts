import type { Conditions } from '../conditions.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import { swingsNow, type Swing } from './swing.ts';
import { armorClass, type Reach } from './to-hit.ts';

/**
 * All of a creature's state that bears on attack rolls by it or against it: its effects, conditions and negative
 * levels. A fight comes back to a few stances again and again, so each remembers what was worked out for it.
 */
export class Stance {
  readonly conditions: Conditions;
  readonly negativeLevels: number;
  readonly #armorClasses = Array<number | undefined>(12).fill(undefined);
  #swings: readonly Swing[] | undefined;

  constructor(conditions: Conditions, negativeLevels: number) {
    this.conditions = conditions;
    this.negativeLevels = negativeLevels;
  }

  armorClass(target: Fighter, reach: Reach): number {
    const kind = (reach.ranged ? 1 : 0) + (target.flatFooted ? 2 : 0) + (reach.touch ? (reach.incorporeal ? 8 : 4) : 0);
    return (this.#armorClasses[kind] ??= armorClass(target, reach));
  }

  /** What it can make of its usual attack. */
  swings(attacker: Fighter): readonly Swing[] {
    return (this.#swings ??= swingsNow(attacker, attacker.body.creature.attacks[0] ?? []));
  }
}

/** It is looked up from the pools each time, so it cannot be out of date. */
export function stanceOf(fighter: Fighter): Stance {
  const { modifiers, negativeLevels } = fighter.pools;
  const conditions = conditionsOf(fighter);
  const { stances } = modifiers;
  for (let at = 0; at < stances.length; at++) {
    const stance = stances[at]!;
    if (stance.conditions === conditions && stance.negativeLevels === negativeLevels) return stance;
  }
  return stances[stances.push(new Stance(conditions, negativeLevels)) - 1]!;
}

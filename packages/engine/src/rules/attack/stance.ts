import type { Pools } from '../common/pools.ts';
import type { Conditions } from '../conditions.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import { swingsNow, type Swing } from './swing.ts';
import { armorClass, REACHES } from './to-hit.ts';

/**
 * All of a creature's state that bears on attack rolls by it or against it: its effects, conditions and negative
 * levels. A fight comes back to a few stances again and again, so each remembers what was worked out for it.
 */
export class Stance {
  readonly modifiers: Modifiers;
  readonly conditions: Conditions;
  readonly negativeLevels: number;
  readonly #armorClasses = Array<number | undefined>(2 * REACHES.length).fill(undefined);
  #swings: readonly Swing[] | undefined;

  constructor(modifiers: Modifiers, conditions: Conditions, negativeLevels: number) {
    this.modifiers = modifiers;
    this.conditions = conditions;
    this.negativeLevels = negativeLevels;
  }

  fits({ modifiers, negativeLevels }: Pools, conditions: Conditions): boolean {
    return conditions === this.conditions && modifiers === this.modifiers && negativeLevels === this.negativeLevels;
  }

  armorClass(target: Fighter, kind: number): number {
    return (this.#armorClasses[target.flatFooted ? kind + REACHES.length : kind] ??= armorClass(
      target,
      REACHES[kind]!,
    ));
  }

  /** What it can make of its usual attack. */
  swings(attacker: Fighter): readonly Swing[] {
    return (this.#swings ??= swingsNow(attacker, attacker.body.creature.attacks[0] ?? []));
  }
}

/** It is looked up from the pools each time, so it cannot be out of date. */
export function stanceOf(fighter: Fighter, conditions = conditionsOf(fighter)): Stance {
  const { pools } = fighter;
  const { modifiers, negativeLevels } = pools;
  const { stances } = modifiers;
  for (let at = 0; at < stances.length; at++) if (stances[at]!.fits(pools, conditions)) return stances[at]!;
  return stances[stances.push(new Stance(modifiers, conditions, negativeLevels)) - 1]!;
}

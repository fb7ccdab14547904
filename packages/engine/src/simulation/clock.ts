import { DEAD } from '../rules/conditions.ts';
import type { Moment } from '../rules/effects/running.ts';
import { beginTurn, passTime } from '../rules/effects/time.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { Combatant } from './combatant.ts';
import type { Field } from './field.ts';

function isWaiting({ pools }: Fighter): boolean {
  return pools.effects.length > 0 && pools.effects.some(({ rounds }) => rounds === 0);
}

/** Lets time pass in a simulated fight, and ends each effect at the turn where it began. */
export class Clock {
  readonly #field: Field;
  /** Someone has an effect that ends when a turn begins. */
  anyWaiting = false;

  constructor(field: Field) {
    this.#field = field;
  }

  start(): void {
    this.anyWaiting = this.#field.order.some(isWaiting);
  }

  beginTurn(actor: Combatant, moment: Moment): void {
    const { order } = this.#field;
    const isToCome = (name: string) =>
      order
        .slice(order.indexOf(actor) + 1)
        .some((it) => it.initiative === actor.initiative && it.member.name === name && !(it.conditions & DEAD));
    for (const combatant of order) {
      if (!isWaiting(combatant)) continue;
      beginTurn(combatant.pools, combatant.body, moment, isToCome);
      this.#field.review(combatant);
    }
  }

  endRound(): void {
    this.anyWaiting = false;
    for (const combatant of this.#field.order) {
      if (combatant.isSettled) continue;
      passTime(combatant.pools, combatant.body, 1);
      this.#field.review(combatant);
      this.anyWaiting ||= isWaiting(combatant);
    }
  }
}

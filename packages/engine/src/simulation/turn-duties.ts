import type { Context } from '../rules/action/context.ts';
import { dutiesOf, perform } from '../rules/action/duties.ts';
import { forbidding, HELPLESS } from '../rules/conditions.ts';
import type { Duty } from '../rules/hooks.ts';
import type { Combatant } from './combatant.ts';
import type { Field } from './field.ts';
import { WORK_OF_A_CHOICE } from './sampling.ts';

type Outcome = ReturnType<typeof perform>;

interface Stage extends Context {
  readonly field: Field;
  user: Combatant;
  work: number;
}

/** What a simulated turn brings apart from its action: poison, auras, saves, grapples and getting up. */
export class TurnDuties {
  readonly #stage: Stage;
  /** Those with an aura. */
  readonly #radiant: readonly Combatant[];

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#radiant = stage.field.combatants.filter(({ body }) => body.unaffected.hooks.some((it) => 'owes' in it));
  }

  get anyAura(): boolean {
    return this.#radiant.length > 0;
  }

  /** A quick test, which spares a plain weapon fight the rest. */
  mayOwe({ pools }: Combatant): boolean {
    return this.anyAura || (pools.effects.length > 0 && pools.modifiers.hooks.some((it) => it.owes !== undefined));
  }

  /** Each duty may change the next, so they are looked up afresh. */
  seeTo(actor: Combatant, when: 'start' | 'end'): Outcome {
    let outcome: Outcome = undefined;
    for (const [at, first] of this.#due(actor, when).entries()) {
      const duty = at === 0 ? first : this.#due(actor, when).find((it) => it.name === first.name && it.of === first.of);
      if (duty) outcome = this.#perform(actor, duty) ?? outcome;
    }
    return outcome;
  }

  /** Makes the wise choices that its state offers, and returns what they cost. */
  makeChoices(actor: Combatant): Duty['takes'] {
    let taken: Duty['takes'];
    for (const duty of this.#due(actor, 'choice')) {
      if (!duty.wise || taken === 'standard' || (taken && duty.takes && forbidding(actor.conditions, 'full'))) continue;
      this.#perform(actor, duty);
      taken = duty.takes ?? taken;
    }
    return taken;
  }

  /** True if it has spent its standard action on an ally who was helpless. */
  helpAlly({ side, body }: Combatant): boolean {
    if (body.creature.cells.int === null) return false;
    for (const ally of side.members) {
      const hooks = ally.conditions & HELPLESS ? ally.pools.modifiers.hooks.find((it) => 'helped' in it) : undefined;
      if (!hooks) continue;
      hooks.helped!(ally, this.#stage);
      this.#stage.field.review(ally);
      return true;
    }
    return false;
  }

  #due(actor: Combatant, when: Duty['when']): Duty[] {
    const foes = actor.out ? [] : this.#radiant.filter(({ side, out }) => side !== actor.side && !out);
    return dutiesOf(actor, this.#stage.field.order, foes).filter((it) => it.when === when);
  }

  #perform(actor: Combatant, duty: Duty): Outcome {
    const stage = this.#stage;
    stage.user = (duty.of as Combatant | undefined) ?? actor;
    stage.work += WORK_OF_A_CHOICE;
    const outcome = perform(duty, actor, stage);
    stage.user = actor;
    for (const it of duty.run && !duty.of ? stage.field.order : [actor]) stage.field.review(it);
    return outcome;
  }
}

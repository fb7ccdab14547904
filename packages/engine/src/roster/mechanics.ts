import type { Creature } from '../creature/creature.ts';
import { MECHANICS } from '../mechanics/index.ts';
import type { Hooks, Mechanics } from '../rules/hooks.ts';

export const ALL_MECHANICS: Mechanics = {
  defences: (own, rulings) => MECHANICS.reduce((defences, it) => it.defences?.(defences, rulings) ?? defences, own),
  hooks(sum) {
    const { traits, actions } = sum.creature;
    const found = new Set<Hooks | false | undefined>();
    for (const mechanic of MECHANICS) {
      for (const trait of traits.size > 0 ? (mechanic.traits ?? []) : [])
        if (traits.has(trait.name)) found.add(trait.hooks?.(traits.get(trait.name)!));
      found.add(mechanic.hooks?.(sum));
    }
    for (const action of actions) found.add(action.trigger?.(action));
    return [...found].filter((it) => typeof it === 'object');
  },
};

/** The creature with all that follows from its row. */
export function completed(creature: Creature): Creature {
  return MECHANICS.reduce((sofar, it) => it.creature?.(sofar) ?? sofar, creature);
}

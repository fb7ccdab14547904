import type { Consequence, Deed, Terms } from '../creature/consequence.ts';
import type { Creature, Defences, Weapon } from '../creature/creature.ts';
import type { Sum } from '../rules/effects/modifiers.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { LogEvent } from '../rules/log/event.ts';
import type { Rulings } from '../rules/switches.ts';

/** An entry of the roster's `Traits`, or a change in an effect. */
export interface Trait {
  readonly name: string;
  /** Its other spellings. */
  readonly also?: readonly string[];
  /** For one that is written with a number, a number to show it with. */
  readonly sample?: string;
  /** It makes sense only for a while, so the roster does not take it. */
  readonly effectOnly?: boolean;
  /** A trait with none is one that is asked about by name. */
  hooks?(amount: number): Hooks;
}

/** What one part in an action's brackets says. `shape` changes what the action does. */
export type Said = Terms & { readonly shape?: (does: readonly Consequence[], name: string) => Consequence[] };

/** The pattern of all of a part, in lower case, and its reader. */
export type Word<Read> = readonly [pattern: string, read: (match: RegExpExecArray) => Read];

/** One piece of the core rules: its words, and the hooks that those words give. */
export interface Mechanic {
  readonly traits?: readonly Trait[];
  /** How an action is used. */
  readonly terms?: readonly Word<Said>[];
  /** What an action or a rider does. */
  readonly deeds?: readonly Word<Deed>[];
  readonly events?: readonly LogEvent[];
  /** Looks at each weapon as it is read. */
  weapon?(weapon: Omit<Weapon, 'hooks'>): Hooks | undefined;
  /** Adds what follows from a roster row. */
  creature?(creature: Creature): Creature;
  /** Likewise for a creature's defences, with those of its effects. */
  defences?(defences: Defences, rulings: Rulings): Defences;
  /** Looks at a creature whenever its effects change. */
  hooks?(sum: Sum): Hooks | false | undefined;
}

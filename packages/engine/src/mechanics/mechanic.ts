import type { CreatureAction } from '../creature/consequence.ts';
import type { Weapon } from '../creature/creature.ts';
import type { RuleEntry } from '../rules/catalogue/rule.ts';
import type { Hooks } from '../rules/hooks.ts';

/** An entry of the roster's `Traits`. */
export interface Trait {
  readonly name: string;
  /** Its other spellings. */
  readonly also?: readonly string[];
  /** For one that is written with a number, a number to show it with. */
  readonly sample?: number;
  /** A trait with none is one that the rules ask about by name. */
  hooks?(amount: number): Hooks;
}

/** What the parts in an action's brackets say of how it is used. */
export type Terms = {
  -readonly [Key in Exclude<keyof CreatureAction, 'name' | 'text' | 'consequences' | 'helps'>]?: CreatureAction[Key];
};

/** One such part: the pattern of all of it, in lower case, and its reader. */
export type Term = readonly [pattern: string, read: (match: RegExpExecArray) => Terms];

/** One piece of the core rules: its entries in the catalogue, its words, and the hooks that those words give. */
export interface Mechanic<Catalogue = Record<string, RuleEntry>> {
  readonly catalogue: Catalogue;
  readonly traits?: readonly Trait[];
  readonly terms?: readonly Term[];
  /** Looks at each weapon as it is read. */
  weapon?(weapon: Omit<Weapon, 'hooks'>): Hooks | undefined;
}

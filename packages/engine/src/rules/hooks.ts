import type { Creature, Weapon } from '../creature/creature.ts';
import type { DamageType } from '../creature/damage-types.ts';
import type { Save } from '../creature/save.ts';
import type { Context } from './action/context.ts';
import type { ReadyAction } from './action/ready.ts';
import type { Hit } from './common/hit.ts';
import type { Share } from './common/saves.ts';
import type { Fighter } from './rule-set.ts';
import type { Trace } from './trace.ts';

/**
 * The places where a mechanic has a say, in the order that an action comes to them. A creature, a weapon or an action
 * holds a list of the hooks that its words gave it, and most of those lists are empty.
 */
export interface Hooks {
  /** Of an action: the form that it takes against this target. It may go by the target's stance, and no more. */
  chooses?(action: ReadyAction, target: Fighter, context: Context): ReadyAction;

  /** Of a target: what it takes where a save is for half, if that is less than usual. */
  evades?(saved: boolean, save: Save, helpless: boolean, trace?: Trace): Share | undefined;
  /** Of a target: criticals and precision damage find no weak spot. */
  hidesVitals?(hit: Hit): boolean;
  /** Of a target: what it takes of one part of a hit, before its other defences. The amount may be wounds. */
  lessens?(amount: number, type: DamageType, hit: Hit, creature: Creature, trace?: Trace): number;
  /** Of a target: what it takes of a whole hit, after its other defences. `less` gives what a defence so strong leaves. */
  absorbs?(total: number, hit: Hit, less: (total: number, strength: number) => number, trace?: Trace): number;
  /** The qualities of a weapon that these hooks ask about. */
  readonly heeds?: readonly string[];

  /** Of an attacker: after a hit. `landed` are the weapons that have hit this target in this turn. */
  followsUp?(landed: readonly Weapon[], target: Fighter, context: Context): void;
}

export const NO_HOOKS: readonly Hooks[] = [];

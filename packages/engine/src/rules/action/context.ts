import type { Chance } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Weapon } from '../../creature/creature.ts';
import type { Swing } from '../attack/swing.ts';
import type { Outcome } from '../attack/to-hit.ts';
import type { SaveRoll, Share } from '../common/saves.ts';
import type { Moment } from '../effects/running.ts';
import type { EventName } from '../log/event-name.ts';
import type { Fighter } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { ActionPart } from './part.ts';
import type { ReadyAction } from './ready.ts';

/** A log row, but for its target. */
export interface Cells {
  readonly event?: EventName;
  readonly amount?: number | string;
  readonly details?: string;
  readonly roll?: number | string;
  readonly source?: string;
}

/** Follows an action, to put it in words and log rows. The odds have none, and nor do most simulations. */
export interface Observer {
  readonly trace?: Trace;
  /** Before the first die of a swing or an action. */
  begins?(name: string, targets: readonly Fighter[]): void;
  used(user: Fighter, action: CreatureAction, recharge: number | undefined): void;
  /** Before any die is rolled for, or against, this creature. */
  turnTo?(target: Fighter): void;
  /** Once an attack has hit or missed. `action` is the form that the swing took. */
  aimed?(swing: Swing, action: ReadyAction, natural: number, target: Fighter, outcome: Outcome): void;
  /** A mechanic has done to this creature what such a row would. */
  did(target: Fighter, cells: Cells): void;
  /** Before the part is applied. One that a save has negated may not have been rolled. */
  reached(part: ActionPart, target: Fighter, save: SaveRoll | undefined, share: Share, context: Context): void;
}

/** All that the table, the simulator and the solver do differently. The action itself runs the same for each. */
export interface Context {
  readonly chance: Chance;
  readonly observer?: Observer | undefined;
  /** Absent for a trap, or anyone else who is not in the roster. */
  readonly user?: Fighter | undefined;
  /** The turn that it happens in. */
  readonly moment?: Moment;
  /** The GM's word on whether precision dice count. Without it, the target's guard and flanking decide. */
  readonly precision?: boolean;
  /** The GM's word on whether the target blocks. Without it, whoever can does, since it costs nothing. */
  readonly block?: boolean;
  /** Whether an ally of the user fights this target hand to hand. */
  flanks?(target: Fighter): boolean;
  /** Asked after each hit of a full attack. */
  hasFallen?(target: Fighter): boolean;
  /** Whom a full attack goes on to, once its target has fallen. */
  nextTarget?(): Fighter | undefined;
}

/** An attack roll that missed. */
export interface Miss {
  readonly weapon: Weapon;
  readonly natural: number;
  readonly bonus: number;
}

/** For a rule set in which a miss may still go somewhere. */
export interface MissRules {
  judge(miss: Miss, target: Fighter, trace?: Trace): 'miss' | 'clean miss' | 'graze';
  /** Which way a graze goes. */
  scatter(chance: Chance, trace?: Trace): number;
  /** The bystander as the stray finds it, if it is hit. */
  stray(miss: Miss, bystander: Fighter, trace?: Trace): Fighter | undefined;
}

import type { Chance, PendingChance, Roll } from '../chance/chance.ts';
import type { CreatureAction } from '../creature/consequence.ts';
import type { Creature, Defences, Weapon } from '../creature/creature.ts';
import type { DamageType } from '../creature/damage-types.ts';
import type { Peril } from '../creature/descriptors.ts';
import type { Save } from '../creature/save.ts';
import type { Dice } from '../dice/index.ts';
import type { Context } from './action/context.ts';
import type { ReadyAction } from './action/ready.ts';
import type { Swing } from './attack/swing.ts';
import type { Hit } from './common/hit.ts';
import type { Pools } from './common/pools.ts';
import type { SaveRoll, Share } from './common/saves.ts';
import type { Sum } from './effects/modifiers.ts';
import type { RunningEffect } from './effects/running.ts';
import type { Fighter } from './rule-set.ts';
import type { Rulings } from './switches.ts';
import type { Trace } from './trace.ts';

/** The cells of an `ongoing` row, or dice that stand in for them. Any may be still to roll. */
export interface Settling {
  /** Its `Roll`. */
  readonly chance: PendingChance;
  save(roll: Roll, need: number | undefined): SaveRoll | undefined;
  /** Its `Amount`, or the next part of that. */
  readonly amount: (roll: Roll, dice: Dice) => number;
  /** The GM has given one, and so takes a save that is still to roll as failed. */
  readonly hasAmount?: boolean;
}

/** Something that a creature's turn brings, apart from its own action. */
export interface Duty {
  /** What the `Details` of its row says. */
  readonly name: string;
  /** For the GM: `Fort DC 17, or 1d4 Con damage`. */
  readonly text: string;
  /** A `choice` is an action that it may take, and one `later` is not due yet. */
  readonly when: 'start' | 'end' | 'choice' | 'later';
  /** For a choice: what it costs, and whether a simulation makes it. */
  readonly takes?: 'standard' | 'move';
  readonly wise?: boolean;
  /** Whose action it is, for one that is another's. Its row is then a `use`, and otherwise an `ongoing`. */
  readonly of?: Fighter;
  /** It goes on after the fight. */
  readonly lingers?: boolean;
  /** For one that its row settles. It may say what becomes of the turn. */
  settle?(self: Fighter, cells: Settling, trace?: Trace): 'loses turn' | 'lashes out' | undefined | void;
  /** For one that is an action, whose row only says that it has been seen to. */
  run?(self: Fighter, context: Context): unknown;
}

/**
 * The places where a mechanic has a say, in the order that an action comes to them. A creature, a weapon or an action
 * holds a list of the hooks that its words gave it, and most of those lists are empty.
 */
export interface Hooks {
  /** Of an attacker: the swing as it makes it. */
  wields?(swing: Swing): Swing;
  /** Of an action: which of its targets it reaches. */
  picks?(targets: readonly Fighter[], trace?: Trace): readonly Fighter[];
  /** Of a target: false where a whole action fails against it. */
  admits?(action: CreatureAction, user: Fighter, chance: Chance, trace?: Trace): boolean;
  /** Of an action: the form that it takes against this target. It may go by the target's stance, and no more. */
  chooses?(action: ReadyAction, target: Fighter, context: Context): ReadyAction;
  /** Of either: the target's guard and saves as this user finds them. `mine` says that these are the user's hooks. */
  meets?(target: Fighter, user: Fighter, mine: boolean): Fighter;
  /** Of either: true where an attack roll that beat the AC by `margin`, or missed it, goes astray. */
  turnsAside?(margin: number, target: Fighter, context: Context, mine: boolean): boolean;
  /** Of an attacker: once it has aimed at someone, or begun to harm them. */
  attacks?(self: Fighter, context?: Context, trace?: Trace): void;

  /** Of a target: true where this does nothing at all to it. */
  shrugsOff?(peril: Peril, trace?: Trace): boolean;
  /** Of a target: what it adds to its save against this. */
  resists?(peril: Peril): number;
  /** Of a target: what it takes where a save is for half, if that is less than usual. */
  evades?(saved: boolean, save: Save, helpless: boolean, trace?: Trace): Share | undefined;
  /** Of a target: criticals and precision damage find no weak spot. */
  hidesVitals?(hit: Hit): boolean;
  /** Of a target: what it takes of one part of a hit, before its other defences. The amount may be wounds. */
  lessens?(amount: number, type: DamageType, hit: Hit, creature: Creature, trace?: Trace): number;
  /** Of a target: what a ward stops of some energy or, for `weapon`, of what its damage reduction would stop. */
  wards?(amount: number, type: DamageType, hit: Hit, pools: Pools, trace?: Trace): number | undefined;
  /** Of a target: what it takes of a whole hit, after its other defences. `less` gives what a defence so strong leaves. */
  absorbs?(total: number, hit: Hit, less: (total: number, strength: number) => number, trace?: Trace): number;
  /** The qualities of a weapon that these hooks ask about. */
  readonly heeds?: readonly string[];
  /** What the GM is reminded of by a typed row that says `spell`. */
  readonly againstSpells?: string;

  /** Of an attacker: after a hit. `landed` are the weapons that have hit this target in this turn. */
  followsUp?(landed: readonly Weapon[], target: Fighter, context: Context): void;
  /** Of an attacker: after a grapple check that succeeds. */
  grapples?(target: Fighter, context: Context): void;

  /** After one of its effects has begun or ended. */
  follows?(change: 'began' | 'ended', running: RunningEffect, self: Fighter, trace?: Trace): void;
  /** After anything may have changed it. */
  reacts?(self: Fighter, hurt: boolean, trace?: Trace): void;
  /** Before its effects grow older by some rounds. */
  ages?(self: Fighter, rounds: number, trace?: Trace): void;
  /** What the turn of `self` brings. These are the hooks of `owner`, who is `self` or a foe of it. */
  owes?(self: Fighter, owner: Fighter, others: readonly Fighter[]): readonly Duty[];
  /** Of one who is helpless: what an ally's standard action does for it. */
  helped?(self: Fighter, context: Context): void;

  /** What exact chances cannot follow, in the plural: `mirror images`. */
  readonly beyondOdds?: string;
  /** Likewise, where it is only its own turns that they cannot follow. */
  readonly beyondDuels?: string;
  /** How one of its effects stands: `3 images left`. */
  says?(running: RunningEffect): string | undefined;
}

export const NO_HOOKS: readonly Hooks[] = [];

/** How the rules reach the mechanics, which they do not import. */
export interface Mechanics {
  defences(defences: Defences, rulings: Rulings): Defences;
  hooks(sum: Sum): readonly Hooks[];
}

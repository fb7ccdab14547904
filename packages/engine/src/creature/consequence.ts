import type { Dice } from '../dice/index.ts';
import type { Context } from '../rules/action/context.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { Damage } from './creature.ts';
import type { Descriptor } from './descriptors.ts';
import type { Effect } from './effect.ts';
import type { Save } from './save.ts';
import type { LossEvent } from './scores.ts';

/** A consequence that a mechanic carries out, and writes the log rows of. */
export interface Deed {
  readonly event: 'deed';
  /** `grab`, `poison`. */
  readonly name: string;
  readonly helps: boolean;
  does(target: Fighter, context: Context): void;
}

/** One thing that an action or a rider does to a target. Each is one log row, of the event that it names. */
export type Consequence = (
  | { readonly event: 'damage'; readonly damage: Damage; readonly nonlethal?: boolean }
  | {
      /** `negative` is damage that is all negative energy and no weapon's. */
      readonly event: 'heal' | 'negative' | 'temp' | 'negative level' | 'bleed' | LossEvent;
      readonly dice: Dice;
      /** For a spell that goes by its level where it is aimed at wounds. */
      readonly casterLevel?: number;
    }
  | {
      readonly event: 'effect';
      readonly effect: Effect;
      /** How long, in units of `roundsEach` rounds; `undefined` until it is ended. */
      readonly time: Dice | undefined;
      readonly roundsEach: number;
    }
  | Deed
) & {
  /** It always has its DC. */
  readonly save: Save | undefined;
  /** Its save is the one that was rolled for the consequence before it. */
  readonly sameSave?: boolean;
  readonly descriptors?: readonly Descriptor[];
  /** What metamagic makes of a roll of its dice. */
  readonly boost?: (total: number, dice: Dice) => number;
};

/** `3rd level (5/day)`, `wand (50)`. */
export interface PoolOfUses {
  readonly name: string;
  readonly size: number;
  /** Rest fills it. */
  readonly daily: boolean;
}

/** What the parts in an action's brackets say of how it is used, as against what it does. */
export interface Terms {
  /** Without one, it always lands. */
  readonly roll?: { readonly bonus: number; readonly touch: boolean; readonly ranged: boolean };
  /** It is for its user alone. */
  readonly self?: boolean;
  /** It says `area`, or is damage with a Reflex save. */
  readonly area?: boolean;
  /** `5 targets`. */
  readonly targets?: number;
  /** Attack rolls, at one target or several. */
  readonly rays?: number;
  /** Uses a day; absent for no limit. */
  readonly uses?: number;
  /** What each use takes from a pool, or each round of its effect. */
  readonly spends?: { readonly pool: PoolOfUses; readonly amount: number; readonly eachRound: boolean };
  /** Rounds until it can be used again. */
  readonly recharge?: Dice;
  /** `free` and `swift` leave the turn for something else. */
  readonly takes?: 'standard' | 'swift' | 'free';
  readonly casterLevel?: number;
  /** Spell resistance applies. */
  readonly resisted?: boolean;
  /** For one that nobody chooses, as a rend is: the hooks by which it comes. */
  readonly trigger?: (action: CreatureAction) => Hooks;
  readonly hooks?: readonly Hooks[];
  /** What of it is not run, or is taken for granted. */
  readonly leftOut?: readonly string[];
}

/** `fireball (7d6 fire, Reflex DC 17 half, 2/day)`. */
export interface CreatureAction extends Terms {
  readonly name: string;
  /** What the brackets hold, as written. */
  readonly text: string;
  /** At least one. */
  readonly consequences: readonly Consequence[];
  /** It heals or gives a boon, so it is for allies. */
  readonly helps: boolean;
  readonly self: boolean;
  readonly area: boolean;
  readonly takes: 'standard' | 'swift' | 'free';
  /** It is a spell that Woundbook knows, or says that spell resistance applies. */
  readonly spell: boolean;
  /** It helps allies, and has a case against foes. */
  readonly foesToo?: boolean;
  /** For a spell that goes by a caster level and names none: the same at its user's. */
  readonly atLevel?: (level: number) => CreatureAction;
}

import type { Dice } from '../dice/index.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Damage } from './creature.ts';
import type { Effect } from './effect.ts';
import type { Save } from './save.ts';

/** One thing that an action or a rider does to a target. Each is one log row, of the event that it names. */
export type Consequence = (
  | { readonly event: 'damage'; readonly damage: Damage; readonly nonlethal?: boolean }
  | {
      /** `negative` is damage that is all negative energy and no weapon's. */
      readonly event: 'heal' | 'negative' | 'temp' | 'con damage' | 'con drain' | 'negative level' | 'bleed';
      readonly dice: Dice;
    }
  | {
      readonly event: 'effect';
      readonly effect: Effect;
      /** How long, in units of `roundsEach` rounds; `undefined` until it is ended. */
      readonly time: Dice | undefined;
      readonly roundsEach: number;
    }
) & {
  /** It always has its DC. Consequences that share one `Save` object share one roll. */
  readonly save: Save | undefined;
};

/** `fireball (7d6 fire, Reflex DC 17 half, 2/day)`. */
export interface CreatureAction {
  readonly name: string;
  /** What the brackets hold, as written. */
  readonly text: string;
  /** Without one, it always lands. */
  readonly roll: { readonly bonus: number; readonly touch: boolean; readonly ranged: boolean } | undefined;
  /** At least one. */
  readonly consequences: readonly Consequence[];
  /** It heals or gives a boon, so it is for allies. */
  readonly helps: boolean;
  /** It is for its user alone. */
  readonly self: boolean;
  /** It says `area`, or is damage with a Reflex save. */
  readonly area: boolean;
  /** `5 targets`. */
  readonly targets: number | undefined;
  /** `up to 4 HD`: it does nothing to a target with more. */
  readonly mostHitDice?: number;
  /** Uses a day; `undefined` for no limit. */
  readonly uses: number | undefined;
  /** Rounds until it can be used again. */
  readonly recharge: Dice | undefined;
  /** For one that nobody chooses, as a rend is: the hooks by which it comes. */
  readonly trigger?: (action: CreatureAction) => Hooks;
  /** `free` and `swift` leave the turn for something else. */
  readonly takes: 'standard' | 'swift' | 'free';
}

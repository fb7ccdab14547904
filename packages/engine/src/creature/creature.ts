import type { Dice } from '../dice/index.ts';
import type { Problem } from '../input/problem.ts';
import type { InputError } from '../input/refusal.ts';
import { Vocabulary } from '../input/words.ts';
import type { RosterValues } from '../roster/columns.ts';
import type { Hooks, Mechanics } from '../rules/hooks.ts';
import type { Consequence, CreatureAction } from './consequence.ts';
import type { DamageType } from './damage-types.ts';
import type { Descriptor } from './descriptors.ts';
import type { ConditionName } from './known-effects.ts';

export const SIZES = [
  'Fine',
  'Diminutive',
  'Tiny',
  'Small',
  'Medium',
  'Large',
  'Huge',
  'Gargantuan',
  'Colossal',
] as const;
export type Size = (typeof SIZES)[number];
export const SIZE_WORDS = new Vocabulary(SIZES, {
  Fine: ['F'],
  Diminutive: ['D', 'Dim'],
  Tiny: ['T'],
  Small: ['S', 'Sm', 'Sml'],
  Medium: ['M', 'Med', 'Md', 'Medium-size', 'Medium-sized'],
  Large: ['L', 'Lg', 'Lrg', 'Lge'],
  Huge: ['H', 'Hg'],
  Gargantuan: ['G', 'Garg', 'Gar'],
  Colossal: ['C', 'Col'],
});

/** `3 HD; 2d8+1d10+3`, `1/2 d8`. */
export interface HitDice {
  /** In the order written. A count may be a fraction. */
  readonly terms: readonly { readonly count: number; readonly sides: number }[];
  /** The sum of the terms' counts. */
  readonly count: number;
  /** The flat bonus, any `plus 7` included; `undefined` if none is written. */
  readonly bonus: number | undefined;
}

/** Dice of one damage type. */
export interface DamageDice {
  readonly dice: Dice;
  readonly type: DamageType;
}

/** `2d6+9 plus 1d6 fire`. */
export interface Damage {
  /** The weapon's own dice and flat bonus, which a critical multiplies. */
  readonly base: DamageDice;
  /** What follows `plus`, which is rolled once. */
  readonly extra: readonly DamageDice[];
}

/** One damaging attack form: `greatsword +14/+9/+4 (2d6+9/19-20)` or `2 claws +8 (1d6+5)`. */
export interface Weapon {
  /** As written, without a leading count: `+1 flaming greatsword`, `claws`. */
  readonly name: string;
  /** One for each swing of a full attack, in order: `[14, 9, 4]`, `[8, 8]`. Empty for an automatic hit, such as a swarm's. */
  readonly bonuses: readonly number[];
  readonly damage: Damage;
  /** The lowest natural roll that threatens. */
  readonly threat: number;
  readonly multiplier: number;
  readonly ranged: boolean;
  /** Rolled against touch AC. */
  readonly touch: boolean;
  /** A touch that passes through armor, though not through force. */
  readonly incorporeal: boolean;
  readonly nonlethal: boolean;
  /** A natural weapon, or one that is held in one hand or in two. */
  readonly grip: 'natural' | 'one hand' | 'two hands';
  /** What it overcomes damage reduction with, as far as its name and text show: `magic`, `cold iron`, `slashing`. */
  readonly qualities: readonly string[];
  /** What else a hit does: `plus 1d6 Con drain, Fort DC 17 negates`. */
  readonly riders: readonly Consequence[];
  /** Harm that is written beside it and that no total includes: `2d6 vs evil`, `poison`, a trailing `bite +9`. */
  readonly leftOut: readonly string[];
  readonly hooks: readonly Hooks[];
}

/** The weapons of one full attack. */
export type FullAttack = readonly Weapon[];

/** `10/cold iron and good`. */
export interface DamageReduction {
  readonly amount: number;
  /** A hit overcomes it with every word of any one list: `[['cold iron', 'good']]`. Empty for `—`. */
  readonly overcomeBy: readonly (readonly string[])[];
}

export type Immunity =
  | DamageType
  | ConditionName
  | Descriptor
  | 'magic'
  /** Whatever a Fortitude save covers, unless it works on objects. */
  | 'fortitude'
  | 'critical hits'
  | 'nonlethal'
  | 'bleed'
  | 'ability damage'
  | 'ability drain'
  | 'energy drain'
  | 'diseased';

export interface Defences {
  readonly reductions: readonly DamageReduction[];
  readonly resist: ReadonlyMap<DamageType, number>;
  readonly immune: ReadonlySet<Immunity>;
  readonly vulnerable: ReadonlySet<DamageType>;
}

/** `5 (acid or fire)`. */
export interface Regeneration {
  readonly amount: number;
  /** Damage types and qualities that stop it for a round. */
  readonly stoppedBy: readonly string[];
}

/** Worn armor, or an item to block with. */
export interface Item {
  readonly hp: number;
  readonly hardness: number;
}

/** The feats that a rule asks about. */
export type Feat =
  | 'Toughness'
  | 'Diehard'
  | 'Deathless Initiate'
  | 'Deathless Master'
  | 'Endurance'
  | 'Ironhide'
  | 'Power Attack'
  | 'Deadly Aim';

/** A checked roster row. `undefined` means that the roster does not say; `null`, that the creature has no such score. */
export interface Creature {
  readonly name: string;
  readonly side: string;
  /** Empty for the party. */
  readonly encounter: string;
  readonly size: Size;
  readonly kind: 'living' | 'undead' | 'construct';
  /** The `Type` and `Race` as written, for prerequisites. */
  readonly ancestry: string;
  /** Its first Hit Die comes from a PC class. */
  readonly firstDieFull: boolean;
  /** Total Hit Dice, which may be a fraction. */
  readonly level: number | undefined;
  readonly hitDice: HitDice | undefined;
  readonly hp: number | undefined;
  readonly con: number | null;
  readonly cha: number | undefined;
  readonly feats: ReadonlySet<Feat>;
  readonly maxVigor: number | undefined;
  readonly maxWounds: number | undefined;
  readonly ac: number | undefined;
  readonly touch: number | undefined;
  readonly flatFooted: number | undefined;
  readonly init: number;
  readonly fort: number | undefined;
  readonly ref: number | undefined;
  readonly will: number | undefined;
  /** The alternatives that `or` separates. The first is the usual one. */
  readonly attacks: readonly FullAttack[];
  readonly actions: readonly CreatureAction[];
  /** What it can do that is not run, in words. */
  readonly leftOut: string;
  /** Its morale is `yields when wounded`. */
  readonly yields: boolean;
  /** Each with its number, or 0. */
  readonly traits: ReadonlyMap<string, number>;
  readonly mechanics: Mechanics;
  readonly defences: Defences;
  readonly fastHealing: number;
  readonly regeneration: Regeneration | undefined;
  readonly armorBonus: number | undefined;
  readonly armor: Item | undefined;
  readonly block: Item | undefined;
  /** What each column's reader gave, for a mechanic that needs nothing worked out. */
  readonly cells: RosterValues;
  /** Cells that could not be read but that no pool depends on. Their fields above are as if blank. */
  readonly unread: readonly InputError[];
  /** Reminders of words in its row that were passed over, or that disagree. Each has its column. */
  readonly remarks: readonly Problem[];
}

export function abilityModifier(score: number): number {
  return Math.floor(score / 2) - 5;
}

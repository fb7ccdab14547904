import type { Dice } from '../dice/index.ts';

/** What a roll is for, so that a screen can ask for it in its own words. */
export type RollPurpose =
  | 'attack'
  /** The die behind a player's total. */
  | 'natural'
  | 'confirm'
  | 'scatter'
  | 'damage'
  | 'save'
  | 'check'
  | 'healing'
  | 'duration'
  | 'recharge'
  /** How much Con, how many levels, and the like. */
  | 'amount';

/** A roll that a rule asks for. Programs go by its purpose, and its name is for people. */
export interface Roll {
  readonly purpose: RollPurpose;
  /** `stay conscious`, `fire damage`. */
  readonly name: string;
}

export const ATTACK: Roll = { purpose: 'attack', name: 'attack' };
export const CONFIRM: Roll = { purpose: 'confirm', name: 'confirm the threat' };
export const SAVE: Roll = { purpose: 'save', name: 'save' };
export const RECHARGE: Roll = { purpose: 'recharge', name: 'recharge' };
export const INITIATIVE: Roll = { purpose: 'check', name: 'initiative' };

/** Dice that may not have been rolled yet, as in a log row without its `Roll`. */
export interface PendingChance {
  /** The total of `dice`. */
  total(roll: Roll, dice: Dice): number | undefined;
  /** Whether one die, a d20 unless given, shows `need` or more. It has two outcomes, however many faces the die has. */
  check(roll: Roll, need: number, die?: Dice): boolean | undefined;
}

/** Where a rule's dice come from: a seed, the GM, or an enumeration of every outcome. */
export interface Chance extends PendingChance {
  total(roll: Roll, dice: Dice): number;
  check(roll: Roll, need: number, die?: Dice): boolean;
  /** Where a save may be given as made or failed, in place of its d20. */
  save?(): number | boolean;
}

import type { Modifiers } from '../effects/modifiers.ts';
import type { RunningEffect, Spent } from '../effects/running.ts';
import type { Body } from '../rule-set.ts';
import type { Grant } from './temporary.ts';

const NONE: readonly never[] = [];

/** What every rule set keeps of a creature's state. Its lists are replaced and never changed, so copies share them. */
export class Pools {
  /** Temporary vigor or hit points. Damage changes only this, and not the grants. */
  declare temp: number;
  /** Where they came from, oldest first, as they stood at the last grant. */
  declare grants: readonly Grant[];
  declare conDamage: number;
  declare conDrain: number;
  declare conPenalty: number;
  declare conBonus: number;
  declare negativeLevels: number;
  /** What bleeding costs it each time: damage a round, or wounds a minute. */
  declare bleed: number;
  /** Something that stops its regeneration hit it this round. */
  declare regenerationStopped: boolean;
  declare effects: readonly RunningEffect[];
  /** What the effects come to. It is a new object whenever that may differ, so its identity can key a cache. */
  declare modifiers: Modifiers;
  declare spent: readonly Spent[];

  /** Those of an unhurt creature, or a copy of `from`. */
  constructor(body: Body, from?: Pools) {
    this.temp = from?.temp ?? 0;
    this.grants = from?.grants ?? NONE;
    this.conDamage = from?.conDamage ?? 0;
    this.conDrain = from?.conDrain ?? 0;
    this.conPenalty = from?.conPenalty ?? 0;
    this.conBonus = from?.conBonus ?? 0;
    this.negativeLevels = from?.negativeLevels ?? 0;
    this.bleed = from?.bleed ?? 0;
    this.regenerationStopped = from?.regenerationStopped ?? false;
    this.effects = from?.effects ?? NONE;
    this.modifiers = from?.modifiers ?? body.unaffected;
    this.spent = from?.spent ?? NONE;
  }
}

import type { Fighter } from '../rules/attack/swing.ts';
import type { ReadySwing } from './swings.ts';

/** A creature as a fight finds it. */
export interface Entrant extends Fighter {
  readonly name: string;
  /** Its name before `Count` numbered it. */
  readonly group: string;
  /** Of the roster. Copies share one. */
  readonly row: number;
  readonly side: string;
  readonly swings: readonly ReadySwing[];
}

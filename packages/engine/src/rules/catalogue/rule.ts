import type { SwitchName } from '../switches.ts';

/** How Woundbook settles something that a text leaves open. It is never the printed rule. */
export interface Ruling {
  /** Unique within its rule. */
  readonly id: string;
  readonly text: string;
  /** The switch that changes it. */
  readonly switch?: SwitchName;
}

export interface RuleEntry {
  /** The section that it belongs under. */
  readonly heading: string;
  readonly title: string;
  /** Where `text` comes from: the variant's own text (the default), the d20 core rules, or Woundbook alone. */
  readonly origin?: 'core' | 'ruling';
  /** The rule, restated. */
  readonly text: string;
  readonly rulings: readonly Ruling[];
  /** Where the original disagrees with itself. */
  readonly erratum?: string;
}

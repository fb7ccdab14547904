import type { RosterEntry, RosterKey } from '../roster/columns.ts';
import type { Paragraph } from './paragraphs.ts';

/** What a source prints beyond a roster's own columns. */
export type ExtraKey =
  | 'ranged'
  /** `+2 Dex, +5 armor`. */
  | 'acParts'
  | 'gear'
  /** Lists in which defences may be named: defensive abilities, special qualities, what follows the hit points. */
  | 'qualities'
  | 'senses'
  /** What the brackets after its CMB say. */
  | 'manoeuvres'
  /** And those after its CMD. */
  | 'againstManoeuvres'
  | 'aura'
  | 'specialAttacks'
  /** Text with the lists of spells and spell-like abilities somewhere in it. */
  | 'spells'
  /** Its numbers without the spells that it casts before a fight. */
  | 'baseStatistics';

/** A creature as its stat block or table row has it, not yet checked. */
export interface Printed {
  readonly fields: Partial<Record<RosterKey | ExtraKey, string>>;
  /** All that the source says of it. */
  readonly text: string;
  /** The paragraphs on its special abilities. */
  readonly paragraphs?: ReadonlyMap<string, Paragraph>;
  /** Laid out as in 3.5, whose creature types carry more immunities. */
  readonly older: boolean;
  readonly raging: boolean;
  readonly notes: string[];
  readonly problems: string[];
}

/** A creature ready for a roster. */
export interface Imported {
  readonly entry: RosterEntry;
  readonly text: string;
  /** What was assumed or left out. */
  readonly notes: string[];
  /** Why it cannot be used. */
  readonly problems: string[];
}

import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR } from '../../creature/time.ts';
import { counted } from '../../input/words.ts';

/**
 * What a spell does at a caster level, in the words of the `Actions` column. `ray` and `touch` stand for an attack roll
 * that has yet to be given its bonus, `DC` for one yet to be given its number, and `ENERGY` for the caster's choice.
 * A save with `DC?` is dropped where the caster has no DC.
 */
export type Does = (level: number) => string;

export interface Spell {
  readonly does: Does;
  /** What it is however it is written: `SR`, its descriptors, whom it is for, and any rule of its own. */
  readonly marks: string;
  /** Each part of it that is not run, or is taken for granted, in a few words. */
  readonly notRun?: readonly string[];
}

export type Spells = Readonly<Record<string, Spell>>;

export function spell(does: Does | string, marks: string, ...notRun: string[]): Spell {
  return { does: typeof does === 'string' ? () => does : does, marks, notRun };
}

const inUnits = (unit: string) => (count: number) => counted(count, unit);

export const [rounds, minutes, hours] = [inUnits('round'), inUnits('minute'), inUnits('hour')];
export const targets = inUnits('target');

/** Rounds, in the longest unit that holds them whole. */
export function timeOf(count: number): string {
  if (count % ROUNDS_AN_HOUR === 0) return hours(count / ROUNDS_AN_HOUR);
  return count % ROUNDS_A_MINUTE === 0 ? minutes(count / ROUNDS_A_MINUTE) : rounds(count);
}

export const LATER_ROUNDS = 'its later rounds';

/** A roster has subtypes but no alignments. */
export const takenFor = (alignment: string) => `alignment (anyone may be taken for ${alignment})`;

import { roll, type RollNeeded } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { typed } from './entries.ts';

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join(' and ');
}

export function rollNow(dice: string): number {
  return valueOf(roll(dice, freshSeed()));
}

/** `1d20 to stay conscious`, once for each different roll. */
export function describeNeeds(needs: readonly RollNeeded[]): string {
  return [...new Set(needs.map(({ dice, name }) => `${dice} to ${name}`))].join(', ');
}

/** Why some text is not a roll of these dice. The log would take a 0 for a blank. */
export function badRoll(text: string, { dice, min, max }: RollNeeded): string | undefined {
  const total = typed(text);
  const fits = text.trim() === '' || (typeof total === 'number' && total >= min && total <= max);
  return fits ? undefined : `${dice} gives ${min} to ${max}. Type what it shows, or leave it blank to have it rolled.`;
}

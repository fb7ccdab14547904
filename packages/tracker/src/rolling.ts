import { roll, type RollNeeded, type Standing } from '@woundbook/engine';
import { capitalized } from '@woundbook/ui';
import { valueOf } from '@woundbook/workbook';
import { groupBy } from './creatures.ts';
import { typed } from './entries.ts';
import { someNames } from './wording.ts';

const MOST_NAMED = 8;

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join(' and ');
}

export function rollNow(dice: string): number {
  return valueOf(roll(dice, freshSeed()));
}

/** `1d20 to stay conscious`, or where several roll, `1d10 for Ash, 1d8 for Bo to regain hit points`. */
export function describeNeeds(needs: readonly RollNeeded[]): string {
  const several = needs.some(({ creature }) => creature !== needs[0]?.creature);
  const die = ({ dice, creature }: RollNeeded) => (several && creature ? `${dice} for ${creature}` : dice);
  return groupBy(needs, ({ name }) => name)
    .map(([name, them]) => `${someNames([...new Set(them.map(die))], MOST_NAMED)} to ${name}`)
    .join(', ');
}

/** Why some text is not a roll of these dice. The log would take a 0 for a blank. */
export function badRoll(text: string, { dice, min, max }: RollNeeded): string | undefined {
  const total = typed(text);
  const fits = text.trim() === '' || (typeof total === 'number' && total >= min && total <= max);
  return fits ? undefined : `${dice} gives ${min} to ${max}. Type what it shows, or leave it blank to have it rolled.`;
}

/** The label of the field for a die. */
export function askFor({ purpose, name, dice, creature }: RollNeeded): string {
  if (purpose === 'attack') return 'Attack d20';
  if (purpose === 'natural') return 'What the d20 showed';
  if (purpose === 'confirm') return `${dice} to confirm`;
  if (purpose === 'scatter') return `${dice} for the graze`;
  if (purpose === 'check') return `${dice} to ${name}`;
  if (purpose === 'save') return creature ? `${creature}'s save (d20)` : 'Saving throw (d20)';
  return `${purpose === 'healing' ? 'Healing' : capitalized(name)} (${dice})`;
}

/** Players make their own saves, so any rolling for them stops there. */
export function isPlayersSave({ creatures }: Standing, { purpose, creature }: RollNeeded): boolean {
  return purpose === 'save' && creatures.some((it) => it.name === creature && it.inParty);
}

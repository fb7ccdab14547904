import { roll, type LogEntry, type OpenCampaign, type RollNeeded } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';
import { addressed, filled, typed } from './entries.ts';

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

/** The rows of an entry, with whatever dice they need rolled. Apart, nobody can be handed another's die. */
export function withRolls(open: OpenCampaign, entry: LogEntry, targets: readonly string[]): LogEntry[] {
  const needsOf = (entries: readonly LogEntry[]) => valueOf(open.preview(entries)).lines.map(({ needs }) => needs);
  const together = addressed(entry, targets);
  if (entry.roll !== undefined || needsOf(together).flat().length === 0) return together;
  const rolls = targets.map((): number[] => []);
  for (;;) {
    const entries = targets.map((target, at) => filled({ ...entry, target, roll: typed(rolls[at]!.join(', ')) }));
    const needs = needsOf(entries);
    if (needs.flat().length === 0) return entries;
    needs.forEach((own, at) => rolls[at]?.push(...own.map(({ dice }) => rollNow(dice))));
  }
}

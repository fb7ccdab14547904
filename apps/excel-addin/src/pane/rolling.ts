import { preview, roll, type Campaign, type LogEntry, type Result, type RollNeeded } from '@woundbook/engine';
import { valueOf } from '@woundbook/workbook';

/** Under the 2,000 characters that the log reads in a cell. */
const LONGEST_TARGET = 1500;

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join(' and ');
}

export function rollNow(dice: string): number {
  return valueOf(roll(dice, freshSeed()));
}

/** What the GM typed, as a number if it is one. */
export function typed(text: string): string | number {
  return /^-?\d{1,9}$/.test(text.trim()) ? Number(text) : text.trim();
}

/** Names are written out. A side would also take in any creature that joins it later. */
export function addressed(entry: LogEntry, targets: readonly string[]): LogEntry[] {
  const target = targets.join(', ');
  const apart = target.length > LONGEST_TARGET && entry.roll === undefined;
  return apart ? targets.map((name) => ({ ...entry, target: name })) : [{ ...entry, target }];
}

/** `1d20 to stay conscious`, once for each different roll. */
export function describeNeeds(needs: readonly RollNeeded[]): string {
  return [...new Set(needs.map(({ dice, name }) => `${dice} to ${name}`))].join(', ');
}

/** A row for each target, with whatever dice it needs rolled. Apart, nobody can be handed another's die. */
export function withRolls(campaign: Campaign, entry: LogEntry, targets: readonly string[]): Result<LogEntry[]> {
  const rolls = targets.map((): number[] => []);
  for (;;) {
    const entries = targets.map((target, at) => {
      const own = rolls[at] ?? [];
      return { ...entry, target, ...(own.length > 0 && { roll: typed(own.join(', ')) }) };
    });
    const result = preview(campaign, entries);
    if (!result.ok) return result;
    const { lines } = result.value;
    if (lines.every(({ needs }) => needs.length === 0)) return { ok: true, value: entries };
    lines.forEach(({ needs }, at) => rolls[at]?.push(...needs.map(({ dice }) => rollNow(dice))));
  }
}

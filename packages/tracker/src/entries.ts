import { LIMITS, type LogEntry } from '@woundbook/engine';

/** What the GM typed, as a number if it is one. */
export function typed(text: string): string | number {
  const plain = text.trim().replace(/^[−–]/, '-');
  return /^[-+]?\d{1,9}$/.test(plain) ? Number(plain) : text.trim();
}

/** Without its blank fields. */
export function filled(entry: LogEntry): LogEntry {
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== '' && value !== undefined));
}

/** Names are written out. A side would also take in any creature that joins it later. */
export function addressed(entry: LogEntry, targets: readonly string[]): LogEntry[] {
  const target = targets.join(', ');
  const rolls = entry.roll === undefined ? undefined : String(entry.roll).split(', ');
  // Names that overflow a cell get a row each, if it is plain whose roll is whose.
  if (target.length > LIMITS.cellText && (rolls ?? targets).length === targets.length)
    return targets.map((name, at) => filled({ ...entry, target: name, roll: rolls?.[at] }));
  return target ? [{ ...entry, target }] : [];
}

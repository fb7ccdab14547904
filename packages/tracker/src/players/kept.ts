import type { KeptSeat } from './table.ts';

/** An open table, as this browser keeps it. It is never part of a campaign, so no saved file holds the secret. */
export interface KeptTable {
  readonly secret: string;
  /** The relay's address. */
  readonly relay: string;
  readonly seats: readonly KeptSeat[];
}

/** So that opening the campaign next week does not open the network unasked. */
const LAPSES_AFTER_MS = 12 * 60 * 60 * 1000;

/** Where storage is blocked or full, a table still works, until the next reload. */
export function stored(key: string, value?: string): string | undefined {
  try {
    if (value === undefined) return localStorage.getItem(`woundbook ${key}`) ?? undefined;
    if (value) localStorage.setItem(`woundbook ${key}`, value);
    else localStorage.removeItem(`woundbook ${key}`);
  } catch {}
  return undefined;
}

export function keptTable(campaign: string): KeptTable | undefined {
  const kept = JSON.parse(stored(`table ${campaign}`) ?? 'null') as (KeptTable & { at: number }) | null;
  return kept && Date.now() - kept.at < LAPSES_AFTER_MS ? kept : undefined;
}

export function keepTable(campaign: string, table: KeptTable | undefined): void {
  stored(`table ${campaign}`, table ? JSON.stringify({ ...table, at: Date.now() }) : '');
}

import type { PoolValues, RosterEntry } from '@woundbook/engine';

/** `CR 5 · Vigor 27 · Wounds 46 · AC 16`, with what is known. */
export function summaryOf({ cr, hp, ac }: Partial<RosterEntry>, pools: Partial<PoolValues> = {}): string {
  const figures = {
    CR: cr,
    ...(pools.maxVigor === undefined ? { HP: pools.maxHp ?? hp } : { Vigor: pools.maxVigor }),
    Wounds: pools.maxWounds,
    AC: ac,
  };
  return Object.entries(figures)
    .flatMap(([label, value]) => (value === undefined || value === '' ? [] : `${label} ${value}`))
    .join(' · ');
}

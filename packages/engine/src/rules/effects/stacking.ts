import type { Bonus, BonusType, Stat } from '../../creature/bonuses.ts';
import type { Effect } from '../../creature/effect.ts';

const STACKING: readonly BonusType[] = ['untyped', 'dodge', 'circumstance'];
const NO_TYPES: readonly BonusType[] = [];

/** The best bonus of each type to any of `stats`, with all that stack and all penalties. */
export function bonusTo(bonuses: readonly Bonus[], stats: readonly Stat[], ignored = NO_TYPES): number {
  if (bonuses.length === 0) return 0;
  let best: Map<BonusType, number> | undefined;
  let total = 0;
  for (const { to, by, type } of bonuses) {
    if (!stats.includes(to) || (by > 0 && ignored.includes(type))) continue;
    const counted = by < 0 || STACKING.includes(type) ? 0 : (best?.get(type) ?? 0);
    if (by > 0 && by <= counted) continue;
    total += by - counted;
    if (by > 0 && !STACKING.includes(type)) (best ??= new Map()).set(type, by);
  }
  return total;
}

/** The bonuses of some effects. Of those with one name, only the best of each change counts. */
export function gathered(effects: readonly Effect[]): Bonus[] {
  const best = new Map<string, Bonus>();
  for (const { key, changes } of effects) {
    const seen = new Map<string, number>();
    for (const bonus of changes.bonuses) {
      const change = `${key} ${bonus.to} ${bonus.type} ${bonus.by > 0}`;
      // One effect may write the same change twice, and means both.
      const nth = `${change} ${seen.set(change, (seen.get(change) ?? 0) + 1).get(change)}`;
      if (Math.abs(bonus.by) > Math.abs(best.get(nth)?.by ?? 0)) best.set(nth, bonus);
    }
  }
  return [...best.values()];
}

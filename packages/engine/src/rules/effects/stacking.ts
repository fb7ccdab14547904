import type { Bonus, BonusType, Stat } from '../../creature/bonuses.ts';
import type { Effect } from '../../creature/effect.ts';

const STACKING: readonly BonusType[] = ['untyped', 'dodge', 'circumstance'];
const NO_TYPES: readonly BonusType[] = [];

const isSameChange = (one: Bonus, other: Bonus) =>
  one.to === other.to && one.type === other.type && one.by > 0 === other.by > 0;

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

/** For a score, whose bonuses and penalties count apart. Neither is below 0. */
export function bothWays(bonuses: readonly Bonus[], stat: Stat): { bonus: number; penalty: number } {
  let penalty = 0;
  for (const { to, by } of bonuses) if (to === stat && by < 0) penalty -= by;
  return { bonus: bonusTo(bonuses, [stat]) + penalty, penalty };
}

/** The bonuses of some effects. Of those with one name, only the best of each change counts. */
export function gathered(effects: readonly Effect[]): Bonus[] {
  const best: { readonly key: string; bonus: Bonus; seenIn: number }[] = [];
  effects.forEach(({ key, changes }, nth) => {
    for (const bonus of changes.bonuses) {
      // One effect may write the same change twice, and means both.
      const rival = best.find((it) => it.key === key && it.seenIn < nth && isSameChange(it.bonus, bonus));
      if (rival) rival.seenIn = nth;
      if (!rival) best.push({ key, bonus, seenIn: nth });
      else if (Math.abs(bonus.by) > Math.abs(rival.bonus.by)) rival.bonus = bonus;
    }
  });
  return best.map(({ bonus }) => bonus);
}

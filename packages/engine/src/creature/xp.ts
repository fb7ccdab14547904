const BELOW_ONE: Readonly<Record<string, number>> = { '1/8': 50, '1/6': 65, '1/4': 100, '1/3': 135, '1/2': 200 };

/** The core rules' award for a challenge rating, as the roster spells it. It doubles with every second step. */
export function xpFor(cr: string | number | undefined): number | undefined {
  const [, over = '', under = '1'] = /(\d*\.?\d+)(?: ?\/ ?(\d+))?/.exec(String(cr)) ?? [];
  const rating = Number(over) / Number(under);
  if (!Number.isInteger(rating) || rating < 1) return rating < 1 ? BELOW_ONE[`1/${Math.round(1 / rating)}`] : undefined;
  return (rating % 2 === 1 ? 400 : 600) * 2 ** Math.floor((rating - 1) / 2);
}

const RATINGS = [...Object.keys(BELOW_ONE), ...Array.from({ length: 40 }, (_, at) => String(at + 1))];

/** The XP of some foes together, and the rating that is worth the nearest to it. Neither is known if one has no rating. */
export function challengeOf(ratings: readonly (string | number | undefined)[]): { xp?: number; cr?: string } {
  const xp = ratings.reduce<number>((sum, cr) => sum + (xpFor(cr) ?? NaN), 0);
  const off = (cr: string) => Math.abs(xpFor(cr)! - xp);
  return xp > 0 ? { xp, cr: RATINGS.reduce((best, cr) => (off(cr) <= off(best) ? cr : best)) } : {};
}

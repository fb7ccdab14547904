/** Past this many hit points, each further one costs the same share of a night, to far more places than are shown. */
const MOST_POINTS = 10_000;
/** Nights are followed one by one for this long. No real loss of Con takes longer to mend. */
const MOST_NIGHTS = 30;

/**
 * The mean of the nights that it takes to roll back `lost` hit points. A roll of 1 gains `least(night)` before the
 * floor of 1 a night is applied, and from night `settled` on that stays the same.
 */
export function meanNights(lost: number, sides: number, least: (night: number) => number, settled: number): number {
  const points = Math.min(lost, MOST_POINTS);
  // sums[n] adds up the mean nights for every loss below n, which makes a night cost the same for any die.
  let sums = new Float64Array(points + 2);
  const stepBack = (low: number, later: Float64Array, now: typeof sums) => {
    const floored = Math.min(sides, Math.max(0, 1 - low));
    const between = (from: number, to: number) => later[Math.max(0, to + 1)]! - later[Math.max(0, from)]!;
    for (let left = 1; left <= points; left++) {
      const others = floored < sides ? between(left - (low + sides - 1), left - (low + floored)) : 0;
      now[left + 1] = now[left]! + 1 + (floored * between(left - 1, left - 1) + others) / sides;
    }
    return now;
  };
  stepBack(least(settled), sums, sums);
  const eachPoint =
    (sums[points + 1]! - sums[points]! - (sums[(points >> 1) + 1]! - sums[points >> 1]!)) / (points - (points >> 1));
  for (let night = Math.min(settled, MOST_NIGHTS) - 1; night >= 0; night--)
    sums = stepBack(least(night), sums, new Float64Array(points + 2));
  return sums[points + 1]! - sums[points]! + (lost - points) * eachPoint;
}

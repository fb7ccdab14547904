/** The chances of like dice rolled together. In each array of chances, index 0 is the lowest total. */

/** The chances of a pool of like dice, to which dice are added one at a time. */
export class GrowingPool {
  /** Only the first `length` are in use. */
  chances: Float64Array;
  length = 1;
  #spare: Float64Array;

  constructor(longest: number) {
    this.chances = new Float64Array(longest);
    this.#spare = new Float64Array(longest);
    this.empty();
  }

  empty(): void {
    this.chances[0] = 1;
    this.length = 1;
  }

  /**
   * Each new chance is the mean of a window on the old ones. Sliding that window down the far slope would subtract
   * large chances to leave tiny ones, so only the rising half is worked out, and then mirrored.
   */
  add(sides: number): void {
    const { chances: before, length } = this;
    const after = this.#spare;
    const last = length + sides - 2;
    const share = 1 / sides;
    let window = 0;
    for (let at = 0, half = last >> 1; at <= half; at++) {
      window += (at < length ? before[at]! : 0) - (at >= sides ? before[at - sides]! : 0);
      after[at] = after[last - at] = window * share;
    }
    this.chances = after;
    this.#spare = before;
    this.length = last + 1;
  }
}

/** Adds `weight` times the first `length` of `chances` to `into`, from `offset` on. */
export function addWeighted(
  into: Float64Array,
  offset: number,
  chances: Float64Array,
  length: number,
  weight: number,
): void {
  for (let at = 0; at < length; at++) into[offset + at]! += weight * chances[at]!;
}

/** Counts of ways outgrow a double past some 300 dice, so they are scaled down whenever they pass this. */
const MOST_WAYS = 1e250;

/**
 * One pool in one pass. The ways to roll each total are the coefficients of ((1 - x^sides) / (1 - x))^count, and
 * differentiating that gives each from three earlier ones. It is stable while they rise, and the rest is their mirror.
 */
export function flatChances(count: number, sides: number): Float64Array {
  const last = count * (sides - 1);
  const ways = new Float64Array(last + 1);
  ways[0] = 1;
  for (let at = 1; at <= last >> 1; at++) {
    const back = at - sides;
    let sum = (at - 1 + count) * ways[at - 1]!;
    if (back >= 0) sum += (back - count * sides) * ways[back]!;
    if (back > 0) sum += (last - back + 1) * ways[back - 1]!;
    ways[at] = sum / at;
    if (ways[at]! > MOST_WAYS) for (let earlier = 0; earlier <= at; earlier++) ways[earlier]! /= MOST_WAYS;
  }
  let all = 0;
  for (let at = 0; at <= last >> 1; at++) all += 2 * at === last ? ways[at]! : 2 * ways[at]!;
  for (let at = 0; at <= last >> 1; at++) ways[at] = ways[last - at] = ways[at]! / all;
  return ways;
}

/** Row `n` of Pascal's triangle. The largest entry for 1,000 dice is near 1e299, which a double holds. */
function waysToChoose(n: number): number[] {
  const ways = [1];
  for (let k = 0; k < n; k++) ways.push((ways[k]! * (n - k)) / (k + 1));
  return ways;
}

/** `ways` times the chance of so many `hits` and `misses`. Logarithms keep the powers from underflowing too soon. */
function binomial(ways: number, hits: number, logHit: number, misses: number, logMiss: number): number {
  return Math.exp(Math.log(ways) + (hits && hits * logHit) + (misses && misses * logMiss));
}

/**
 * The highest `kept` of `rolled` dice. Say the lowest kept die shows `face`, and `above` dice beat it. Those are then
 * an ordinary pool on the faces over `face`, and of the others no more than the number dropped may fall below it.
 */
export function highestChances(rolled: number, sides: number, kept: number): Float64Array {
  const chances = new Float64Array(kept * (sides - 1) + 1);
  if (kept === 0) return chances.fill(1);
  const dropped = rolled - kept;
  const ways = waysToChoose(rolled);
  const pool = new GrowingPool(chances.length);
  for (let face = 1; face <= sides; face++) {
    const logAbove = Math.log((sides - face) / sides);
    const logNotAbove = Math.log(face / sides);
    const logBelow = Math.log((face - 1) / face);
    const logLevel = -Math.log(face);
    let fewBelow = 0;
    for (let below = 0; below <= dropped; below++) {
      fewBelow += binomial(ways[below]!, below, logBelow, rolled - below, logLevel);
    }
    let waysToDrop = ways[dropped]!;
    pool.empty();
    for (let above = 0; ; above++) {
      const weight = binomial(ways[above]!, above, logAbove, rolled - above, logNotAbove) * fewBelow;
      addWeighted(chances, kept * (face - 1) + above, pool.chances, pool.length, weight);
      const level = kept - above - 1;
      if (level === 0 || face === sides) break;
      pool.add(sides - face);
      // With one die fewer among the others, the cases in which that die was one too many below now count.
      waysToDrop = (waysToDrop * (level + 1)) / (rolled - above);
      fewBelow += binomial(waysToDrop, dropped + 1, logBelow, level, logLevel);
    }
  }
  return chances;
}

/**
 * The mean of the highest `kept` dice, for each size of pool up to `most`. It is the sum, over the faces, of how many
 * kept dice reach that face; one more die adds to that only if it reaches the face while fewer than `kept` have.
 */
export function highestMeans(most: number, sides: number, kept: number): Float64Array {
  const means = new Float64Array(most + 1);
  for (let face = 1; face <= sides && kept > 0; face++) {
    const reach = (sides - face + 1) / sides;
    let reaching = 0;
    let hasRoom = 1;
    let oneShort = reach ** (kept - 1);
    for (let rolled = 1; rolled <= most; rolled++) {
      reaching += reach * hasRoom;
      means[rolled]! += reaching;
      if (rolled < kept) continue;
      hasRoom -= reach * oneShort;
      oneShort *= ((1 - reach) * rolled) / (rolled - kept + 1);
    }
  }
  return means;
}

/**
 * The least that the odds can cost: Wounds and Vigor for one attack, with the damage rule written into the loop.
 * The attack is +14/+9/+4 (2d6+9/19-20) against AC 20.
 */
export interface BaselineQuestion {
  readonly vigor: number;
  readonly wounds: number;
  readonly threshold: number;
  readonly attackers: number;
  readonly rounds: number;
}

function sixSided(count: number): Float64Array {
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + 5);
    chances.forEach((chance, total) => {
      for (let face = 0; face < 6; face++) next[total + face]! += chance / 6;
    });
    chances = next;
  }
  return chances;
}

function swing(bonus: number) {
  const hit = (bonus + 1) / 20;
  const critical = 0.1 * hit;
  return {
    miss: 1 - hit,
    hits: sixSided(2).map((chance) => chance * (hit - critical)),
    criticals: sixSided(4).map((chance) => chance * critical),
  };
}

/** Cell 0 is the dead. */
function cell(vigor: number, wounds: number, width: number): number {
  if (vigor < 0) return wounds + vigor > 0 ? (wounds + vigor) * width : 0;
  return wounds > 0 ? wounds * width + vigor : 0;
}

export function baselineOdds({ vigor, wounds, threshold, attackers, rounds }: BaselineQuestion) {
  const swings = [14, 9, 4].map(swing);
  const width = vigor + 1;
  const grid = new Float64Array((wounds + 1) * width);
  grid[wounds * width + vigor] = 1;
  const rows: { wounded: number; dead: number }[] = [];
  for (let round = 0; round < rounds; round++) {
    for (let attack = 0; attack < 3 * attackers; attack++) {
      const { miss, hits, criticals } = swings[attack % 3]!;
      // Damage only moves chance to lower cells, so one ascending pass can work in place.
      for (let w = 1; w <= wounds; w++) {
        for (let v = 0; v <= vigor; v++) {
          const chance = grid[w * width + v]!;
          if (chance === 0) continue;
          grid[w * width + v] = chance * miss;
          for (let k = 0; k < 11; k++) grid[cell(v - 11 - k, w, width)]! += chance * hits[k]!;
          for (let k = 0; k < 21; k++) grid[cell(v - 22 - k, w - 2, width)]! += chance * criticals[k]!;
        }
      }
    }
    rows.push({ wounded: grid.subarray(0, (threshold + 1) * width).reduce((a, b) => a + b), dead: grid[0]! });
  }
  return rows;
}

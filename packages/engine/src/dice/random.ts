import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { refuse } from '../input/refusal.ts';

export interface Random {
  /** 32 random bits, as a signed integer. */
  next(): number;
}

const GOLDEN_RATIO = 0x9e3779b9 | 0;
const bits = new DataView(new ArrayBuffer(8));

/** MurmurHash3's finaliser: one-to-one, and each bit in changes about half the bits out. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Spreads 64 bits over the generator's 128. No two inputs share a state, and none gives the all-zero one. */
function fromWords(high: number, low: number): Random {
  const a = mix(low ^ mix(high ^ GOLDEN_RATIO));
  const b = mix(high ^ a);
  return xoroshiro128plusFromState([a, b, mix((a + GOLDEN_RATIO) | 0), mix((b + GOLDEN_RATIO) | 0)]);
}

function fromText(text: string): Random {
  let high = text.length;
  let low = GOLDEN_RATIO;
  for (let at = 0; at < text.length; at++) {
    low = mix(low ^ text.charCodeAt(at));
    high = mix((high + low) | 0);
  }
  return fromWords(high, low);
}

/** The seed is hashed, since the generator's first draws from neighbouring seeds are alike. `'7'` is the seed 7. */
export function seededRandom(seed: number | string): Random {
  const value = Number(seed);
  if (typeof seed === 'string' && !(Number.isFinite(value) && String(value) === seed)) return fromText(seed);
  if (!Number.isFinite(value)) refuse('seed', seed, 'a finite number or text');
  // Adding 0 turns -0 into 0.
  bits.setFloat64(0, value + 0);
  return fromWords(bits.getInt32(0), bits.getInt32(4));
}

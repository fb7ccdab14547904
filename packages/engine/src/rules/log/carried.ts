/** One named number of a creature's state, which a `carry` row writes down and reads back. */
export interface Carried<B, P> {
  readonly word: string;
  /** Its value is 0 or 1, so the word alone says it. */
  readonly flag?: boolean;
  get(pools: P, body: B): number;
  set(pools: P, body: B, value: number): void;
}

export function carriedCount<Key extends string>(word: string, key: Key): Carried<unknown, Record<Key, number>> {
  return { word, get: (pools) => pools[key], set: (pools, _, value) => void (pools[key] = value) };
}

export function carriedFlag<Key extends string>(word: string, key: Key): Carried<unknown, Record<Key, boolean>> {
  return {
    word,
    flag: true,
    get: (pools) => Number(pools[key]),
    set: (pools, _, value) => void (pools[key] = value > 0),
  };
}

/** Last in the list: a level gained since must not lift the dead back above 0. */
export function carriedDeath<B, P extends { wounds: number }>(isDead: (pools: P, body: B) => boolean): Carried<B, P> {
  return {
    word: 'dead',
    flag: true,
    get: (pools, body) => Number(isDead(pools, body)),
    set(pools, body, dead) {
      if (dead && !isDead(pools, body)) pools.wounds = 0;
    },
  };
}

export const CARRIED_CON = [
  carriedCount('con damage', 'conDamage'),
  carriedCount('con drain', 'conDrain'),
  carriedCount('con penalty', 'conPenalty'),
  carriedCount('con bonus', 'conBonus'),
  carriedCount('negative levels', 'negativeLevels'),
];

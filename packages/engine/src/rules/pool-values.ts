/** The numbers that a rule set shows for a creature. Each rule set has some of them. */
export interface PoolValues {
  vigor?: number;
  maxVigor?: number;
  /** It may be below 0 with plain hit points. */
  hp?: number;
  maxHp?: number;
  /** Temporary vigor or hit points. */
  temp?: number;
  wounds?: number;
  maxWounds?: number;
  threshold?: number;
  tempWounds?: number;
  /** Wounds lost each minute. */
  bleed?: number;
  armorHp?: number;
  blockHp?: number;
  /** Nonlethal damage taken. */
  nonlethal?: number;
}

export const POOL_HEADERS: Readonly<Record<keyof PoolValues, string>> = {
  vigor: 'Vigor',
  maxVigor: 'Max Vigor',
  hp: 'HP',
  maxHp: 'Max HP',
  temp: 'Temp',
  wounds: 'Wounds',
  maxWounds: 'Max Wounds',
  threshold: 'Threshold',
  tempWounds: 'Temp Wounds',
  bleed: 'Bleed',
  armorHp: 'Armor HP',
  blockHp: 'Block HP',
  nonlethal: 'Nonlethal',
};

/** A pool that damage drains, by the keys that its numbers have in {@link PoolValues}. */
export interface PoolInfo {
  readonly key: keyof PoolValues;
  /** `Vigor`, `Hit points`. */
  readonly name: string;
  readonly max: keyof PoolValues;
  /** What is lost before it. */
  readonly temp?: keyof PoolValues;
  /** At or below this, its creature is wounded. */
  readonly threshold?: keyof PoolValues;
  /** Damage that is added up apart, and compared with it. */
  readonly nonlethal?: keyof PoolValues;
}

/** One of a creature's pools, with the numbers that its {@link PoolInfo} names. */
export interface PoolStatus {
  readonly key: keyof PoolValues;
  /** `Vigor`, `HP`. */
  readonly header: string;
  readonly value: number;
  readonly max: number;
  readonly temp: number;
  readonly nonlethal: number;
  readonly threshold?: number;
}

export function poolStatuses(pools: readonly PoolInfo[], values: PoolValues): PoolStatus[] {
  const read = (key?: keyof PoolValues) => (key && values[key]) ?? 0;
  return pools.map(({ key, max, temp, nonlethal, threshold }) => ({
    key,
    header: POOL_HEADERS[key],
    value: read(key),
    max: read(max),
    temp: read(temp),
    nonlethal: read(nonlethal),
    ...(threshold && { threshold: read(threshold) }),
  }));
}

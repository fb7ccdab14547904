import { ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { CARRIED_CON, carriedCount, carriedDeath, carriedFlag, type Carried } from '../log/carried.ts';
import type { ArmorBody } from './body.ts';
import { maxHpFor, maxWoundsFor } from './constitution.ts';
import { isDead, type ArmorPools } from './pools.ts';

type Field = Carried<ArmorBody, ArmorPools>;

function gearLost(word: string, key: 'armorHp' | 'blockHp', item: 'armor' | 'block'): Field {
  return {
    word,
    get: (pools, { creature }) => (creature[item]?.hp ?? 0) - pools[key],
    set: (pools, { creature }, lost) => void (pools[key] = Math.max(0, (creature[item]?.hp ?? 0) - lost)),
  };
}

/**
 * Losses are carried rather than what is left, so that a new level adds to the pool as well as to its maximum.
 * The order matters: what moves a maximum comes before what is lost from it.
 */
export const CARRIED: readonly Field[] = [
  ...CARRIED_CON,
  carriedCount('con increase', 'conIncrease'),
  {
    word: 'sizes larger',
    get: (pools) => Math.max(0, pools.growth),
    set: (pools, _, sizes) => void (pools.growth = sizes),
  },
  {
    word: 'sizes smaller',
    get: (pools) => Math.max(0, -pools.growth),
    set: (pools, _, sizes) => void (pools.growth -= sizes),
  },
  carriedCount('shrunk wounds', 'shrunkWounds'),
  carriedCount('temp wounds', 'tempWounds'),
  carriedCount('unconscious rounds', 'knockout'),
  carriedCount('knockout owed', 'knockoutOwed'),
  {
    word: 'hp lost',
    get: (pools) => pools.maxHp - pools.hp,
    set(pools, body, lost) {
      pools.maxHp = maxHpFor(pools, body);
      pools.hp = pools.knockout > 0 ? 0 : Math.max(0, pools.maxHp - lost);
    },
  },
  {
    word: 'wounds lost',
    get: (pools) => pools.maxWounds - pools.wounds,
    set(pools, body, lost) {
      pools.maxWounds = maxWoundsFor(pools, body);
      pools.wounds = pools.maxWounds - lost;
    },
  },
  carriedCount('bleed', 'bleed'),
  {
    word: 'rounds since bleeding',
    get: (pools) => pools.bleedClock,
    set: (pools, _, rounds) => void (pools.bleedClock = rounds % ROUNDS_A_MINUTE),
  },
  carriedCount('dazed rounds', 'dazed'),
  carriedCount('stunned rounds', 'stunned'),
  gearLost('armor hp lost', 'armorHp', 'armor'),
  gearLost('block hp lost', 'blockHp', 'block'),
  carriedFlag('fatigued', 'fatigued'),
  carriedFlag('exhausted', 'exhausted'),
  carriedFlag('diseased', 'diseased'),
  carriedFlag('regeneration stopped', 'regenerationStopped'),
  carriedDeath(isDead),
];

import type { Size } from '../../creature/creature.ts';
import { counted } from '../../input/words.ts';
import { reason } from '../trace.ts';

/** Where a creature's pools come from. */
export const WAR_BODY = {
  hitPoints: reason('war.hit-points', (hp: number) => `it has its usual ${counted(hp, 'hit point')}`),
  statedWounds: reason('war.wound-points', (wounds: number) => `it has ${counted(wounds, 'wound point')}, as stated`),
  wounds: reason(
    'war.wound-points',
    (con: number, size: Size, wounds: number) => `Con ${con} at ${size} size gives ${counted(wounds, 'wound point')}`,
  ),
  woundsWithoutCon: reason(
    'war.no-constitution',
    (wounds: number) => `without Con, its Hit Dice give ${counted(wounds, 'wound point')}`,
  ),
  toKill: reason('war.critical', (wounds: number) => `criticals take wounds, and losing ${wounds} kills it`),
};

import { counted } from '../../input/words.ts';
import { reason } from '../trace.ts';

/** Where a creature's pools come from. */
export const WV_BODY = {
  noWounds: reason(
    'wv.wound-points',
    (vigor: number) => `without Con it has no wounds, and its ${vigor} hit points are its vigor`,
  ),
  statedVigor: reason('wv.vigor', (vigor: number) => `its ${vigor} vigor is as stated`),
  noVigor: reason('wv.vigor', () => 'a creature with less than one Hit Die has no vigor'),
  averageVigor: reason('wv.vigor', (vigor: number) => `its Hit Dice, with nothing added, average ${vigor} vigor`),
  rolledVigor: reason(
    'wv.vigor',
    (hp: number, rolled: number) =>
      `${Math.max(0, rolled)} of its ${counted(hp, 'hit point')} are from its dice, and become vigor`,
  ),
  statedWounds: reason('wv.wound-points', (wounds: number) => `it has ${counted(wounds, 'wound point')}, as stated`),
  wounds: reason(
    'wv.wound-points',
    (con: number, hasCon: boolean, wounds: number) =>
      `twice ${hasCon ? `Con ${con}` : `the ${con} that stands in for Con`} is ${counted(wounds, 'wound point')}`,
  ),
  toughness: reason('wv.toughness', (wounds: number) => `Toughness adds ${counted(wounds, 'wound point')}`),
  toWound: reason(
    'wv.wounded',
    (damage: number, threshold: number) => `${damage} damage takes it to its threshold of ${threshold}`,
  ),
  toKill: reason('wv.death', (damage: number) => `${damage} damage takes its wounds to 0, which kills it`),
};

import type { Consequence } from '../creature/consequence.ts';
import type { Dice } from '../dice/index.ts';
import type { Mechanic, Said } from './mechanic.ts';

export const METAMAGIC_RULES = {
  'common.metamagic': {
    heading: 'Actions',
    title: 'Empowered and maximized spells',
    origin: 'core',
    text: 'An empowered spell adds half to what was rolled. A maximized one takes the most that its dice could give. One that is both adds half of a roll to that most.',
    rulings: [
      { id: 'time', text: 'Neither changes how long an effect lasts, or the dice that are counted for wounds.' },
    ],
  },
} as const;

/** `more` is what the feat adds to a roll. */
function boosting(more: (total: number, dice: Dice) => number): Said {
  const boosted = (it: Consequence): Consequence => ({
    ...it,
    boost: (total, dice) => (it.boost?.(total, dice) ?? total) + (dice.count > 0 ? more(total, dice) : 0),
  });
  return { shape: (does) => does.map(boosted) };
}

export const METAMAGIC: Mechanic = {
  terms: [
    ['empowered', () => boosting((total) => total >> 1)],
    ['maximi[sz]ed', () => boosting((total, { max }) => max - total)],
  ],
};

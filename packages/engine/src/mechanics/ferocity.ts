import type { Mechanic } from './mechanic.ts';

export const FEROCITY_RULES = {
  'common.ferocity': {
    heading: 'Traits',
    title: 'Ferocity',
    origin: 'core',
    text: 'A ferocious creature fights on below 0 hit points. Under Wounds and Vigor it needs no check to stay conscious, though acting still costs it a wound.',
    rulings: [
      {
        id: 'plain',
        text: 'With plain hit points it is disabled below 0, and loses 1 whenever it takes a standard action.',
      },
      {
        id: 'armor',
        text: 'Under Wounds and Armor hit points never fall below 0, so it is knocked out like any other.',
      },
    ],
  },
} as const;

export const FEROCITY: Mechanic = {
  traits: [{ name: 'ferocity', also: ['ferocious'] }],
};

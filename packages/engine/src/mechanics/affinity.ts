import type { Mechanic } from './mechanic.ts';

export const AFFINITY_RULES = {
  'common.affinity': {
    heading: 'Traits',
    title: 'Negative energy affinity',
    origin: 'core',
    text: 'The creature is alive, but positive and negative energy treat it as undead.',
    rulings: [],
  },
} as const;

export const AFFINITY: Mechanic = {
  traits: [{ name: 'negative energy affinity', also: ['neg energy affinity', 'negative affinity'] }],
};

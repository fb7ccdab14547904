import { withImmunities } from '../creature/defences.ts';
import type { Mechanic } from './mechanic.ts';

export const UNCANNY_DODGE_RULES = {
  'common.uncanny-dodge': {
    heading: 'Traits',
    title: 'Uncanny dodge',
    origin: 'core',
    text: 'The creature is never flat-footed, and keeps its Dex bonus against the invisible. It can still be helpless.',
    rulings: [],
  },
} as const;

export const UNCANNY_DODGE: Mechanic = {
  traits: [{ name: 'uncanny dodge', also: ['improved uncanny dodge', 'imp uncanny dodge'] }],
  creature: (creature) => (creature.traits.has('uncanny dodge') ? withImmunities(creature, ['flat-footed']) : creature),
};

import { endEffects, gives } from '../rules/effects/effects.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Mechanic } from './mechanic.ts';

const CATALOGUE = {
  'common.sleep': {
    heading: 'Effects',
    title: 'Waking',
    origin: 'core',
    text: 'Damage wakes a creature that is asleep.',
    rulings: [],
  },
} as const;

const HOOKS: Hooks = {
  beyondOdds: 'sleepers',
  reacts({ pools, body }, hurt, trace) {
    if (hurt) endEffects(pools, body, (it) => gives(it, 'asleep'), trace);
  },
};

export const SLEEP: Mechanic<typeof CATALOGUE> = {
  catalogue: CATALOGUE,
  hooks: ({ given }) => given.includes('asleep') && HOOKS,
};

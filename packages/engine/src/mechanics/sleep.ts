import { endEffects, gives } from '../rules/effects/effects.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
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

const WAKES = reason('common.sleep', () => 'the damage wakes it');

const HOOKS: Hooks = {
  beyondOdds: 'sleepers',
  reacts({ pools, body }, hurt, trace) {
    if (!hurt) return;
    trace?.cite(WAKES);
    endEffects(pools, body, (it) => gives(it, 'asleep'), trace);
  },
};

export const SLEEP: Mechanic<typeof CATALOGUE> = {
  catalogue: CATALOGUE,
  hooks: ({ given }) => given.includes('asleep') && HOOKS,
};

import { endEffects, gives } from '../rules/effects/effects.ts';
import type { RunningEffect } from '../rules/effects/running.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const SLEEP_RULES = {
  'common.sleep': {
    heading: 'Effects',
    title: 'Waking',
    origin: 'core',
    text: "Damage wakes a creature that is asleep, and so does an ally's standard action.",
    rulings: [{ id: 'ally', text: 'In a simulation, the next ally to act wakes it, unless that ally is mindless.' }],
  },
} as const;

const WAKES = reason('common.sleep', () => 'the damage wakes it');

const isSleep = (it: RunningEffect) => gives(it, 'asleep');

const HOOKS: Hooks = {
  beyondOdds: 'sleepers',
  helped(self, { observer }) {
    for (const { effect } of self.pools.effects.filter(isSleep))
      observer?.did(self, { event: 'end', details: effect.name });
    endEffects(self.pools, self.body, isSleep);
  },
  reacts({ pools, body }, hurt, trace) {
    if (!hurt) return;
    trace?.cite(WAKES);
    endEffects(pools, body, isSleep, trace);
  },
};

export const SLEEP: Mechanic = {
  hooks: ({ given }) => given.includes('asleep') && HOOKS,
};

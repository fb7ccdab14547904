import { endEffects } from '../rules/effects/effects.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const HASTE_RULES = {
  'common.haste': {
    heading: 'Effects',
    title: 'Haste and slow',
    origin: 'core',
    text: 'Haste and slow cancel, and leave neither. Haste adds no swing to a speed weapon.',
    rulings: [],
  },
} as const;

const CANCEL = reason('common.haste', () => 'haste and slow cancel');

const OPPOSITES = ['haste', 'slow'];

const HOOKS: Hooks = {
  follows(change, _, { pools, body }, trace) {
    if (change === 'ended') return;
    trace?.cite(CANCEL);
    endEffects(pools, body, ({ effect }) => OPPOSITES.includes(effect.key), trace);
  },
};

export const HASTE: Mechanic = {
  hooks: ({ effects }) => OPPOSITES.every((it) => effects.some(({ key }) => key === it)) && HOOKS,
};

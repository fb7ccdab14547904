import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const EVASION_RULES = {
  'common.evasion': {
    heading: 'Saving throws',
    title: 'Evasion',
    origin: 'core',
    text: 'With evasion, a successful Reflex save for half avoids everything. Improved evasion also halves the damage of a failed one. The helpless get neither.',
    rulings: [],
  },
} as const;

const EVADES = reason('common.evasion', (saved: boolean, helpless: boolean) => {
  if (helpless) return 'being helpless, it cannot evade';
  return saved ? 'evasion avoids it all' : 'improved evasion counts that as a save for half';
});

const evasion = (improved: boolean): Hooks => ({
  evades(saved, { kind }, helpless, trace) {
    if (kind !== 'ref' || !(saved || improved)) return undefined;
    trace?.cite(EVADES, saved, helpless);
    return helpless ? undefined : saved ? 'none' : 'half';
  },
});

export const EVASION: Mechanic = {
  traits: [
    { name: 'evasion', hooks: () => evasion(false) },
    { name: 'improved evasion', also: ['imp evasion', 'impr evasion'], hooks: () => evasion(true) },
  ],
};

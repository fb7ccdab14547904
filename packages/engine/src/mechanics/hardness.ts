import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const HARDNESS_RULES = {
  'common.hardness': {
    heading: 'Traits',
    title: 'Hardness',
    origin: 'core',
    text: 'Hardness comes off each hit, after every other defence. Adamantine ignores hardness below 20.',
    rulings: [{ id: 'wounds', text: 'Under Wounds and Armor it resists wounds as damage reduction does.' }],
  },
} as const;

const STOPS = reason('common.hardness', (amount: number) => `hardness stops ${amount}`);
const IGNORED = reason('common.hardness', () => 'adamantine ignores its hardness');

const ADAMANTINE_HARDNESS = 20;

const hardness = (amount: number): Hooks => ({
  heeds: ['adamantine'],
  absorbs(total, hit, less, trace) {
    if (hit.channelled) return total;
    const cuts = amount < ADAMANTINE_HARDNESS && hit.qualities.includes('adamantine');
    const left = cuts ? total : less(total, amount);
    if (cuts) trace?.cite(IGNORED);
    else trace?.cite(STOPS, total - left);
    return left;
  },
});

export const HARDNESS: Mechanic = {
  traits: [{ name: 'hardness', sample: '5', hooks: hardness }],
};

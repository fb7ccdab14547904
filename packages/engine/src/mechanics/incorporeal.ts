import { withImmunities } from '../creature/defences.ts';
import { isWeaponType, type DamageType } from '../creature/damage-types.ts';
import type { Hit } from '../rules/common/hit.ts';
import { shareOf } from '../rules/common/wording.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const INCORPOREAL_RULES = {
  'common.incorporeal': {
    heading: 'Traits',
    title: 'The incorporeal',
    origin: 'core',
    text: 'Weapons that are not magic, and the environment, do nothing to an incorporeal creature. Force, ghost touch, and channelled positive or negative energy deal full damage, and everything else half. Only ghost touch brings criticals and precision damage.',
    rulings: [
      { id: 'wounds', text: 'Under Wounds and Armor, the wounds from a hit are halved or stopped as its damage is.' },
    ],
  },
} as const;

const TAKES = reason('common.incorporeal', (share: string) => `being incorporeal, it takes ${share}`);

function shareTaken(type: DamageType, hit: Hit): number {
  if (type === 'force' || hit.channelled || hit.qualities.includes('ghost touch')) return 1;
  return type === 'precision' || hit.environment || (isWeaponType(type) && !hit.qualities.includes('magic')) ? 0 : 0.5;
}

const HOOKS: Hooks = {
  heeds: ['magic', 'ghost touch'],
  hidesVitals: (hit) => !hit.qualities.includes('ghost touch'),
  lessens(amount, type, hit, _, trace) {
    const taken = Math.floor(amount * shareTaken(type, hit));
    if (taken !== amount) trace?.cite(TAKES, shareOf(type, amount, taken));
    return taken;
  },
};

export const INCORPOREAL: Mechanic = {
  traits: [{ name: 'incorporeal', also: ['incorp', 'incorporeal traits'], hooks: () => HOOKS }],
  creature: (creature) => (creature.traits.has('incorporeal') ? withImmunities(creature, ['prone']) : creature),
};

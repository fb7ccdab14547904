import { SIZES, type Size } from '../creature/creature.ts';
import { isWeaponType, type DamageType } from '../creature/damage-types.ts';
import { PHYSICAL, physicalTypes, type Hit } from '../rules/common/hit.ts';
import { shareOf } from '../rules/common/wording.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const SWARM_RULES = {
  'common.swarm': {
    heading: 'Traits',
    title: 'Swarms',
    origin: 'core',
    text: 'A swarm takes half as much again from an area, after its save. Slashing and piercing weapons deal half to a Tiny one, and no weapon harms a smaller one. It takes no criticals or precision damage, and ignores a spell that picks its targets.',
    rulings: [
      { id: 'area', text: 'An area that names no type of damage is not a weapon.' },
      { id: 'wounds', text: 'Under Wounds and Armor it has the wound points of a Large creature.' },
    ],
  },
} as const;

const TAKES = reason('common.swarm', (share: string) => `a swarm takes ${share}`);

const IGNORES = reason('common.swarm', () => 'a swarm ignores a spell that picks its targets');

function shareTaken(size: Size, type: DamageType, hit: Hit): number {
  if (type === 'precision') return 0;
  // An area that names no type is a blast or a rockfall, and not a weapon.
  if (!isWeaponType(type) || (hit.area && type === 'weapon')) return 1;
  if (size !== 'Tiny') return SIZES.indexOf(size) < SIZES.indexOf('Tiny') ? 0 : 1;
  const types = type === 'weapon' ? physicalTypes(hit.qualities) : [type];
  return types.length > 0 && !types.includes('bludgeoning') ? 0.5 : 1;
}

const HOOKS: Hooks = {
  heeds: PHYSICAL,
  hidesVitals: () => true,
  admits({ spell, area, self }, _, __, trace) {
    const ignored = spell && !area && !self;
    if (ignored) trace?.cite(IGNORES);
    return !ignored;
  },
  lessens(amount, type, hit, { size }, trace) {
    const taken = Math.floor(amount * (hit.area ? 1.5 : 1) * shareTaken(size, type, hit));
    if (taken !== amount) trace?.cite(TAKES, shareOf(type, amount, taken));
    return taken;
  },
};

export const SWARM: Mechanic = {
  traits: [{ name: 'swarm', also: ['swarm traits'], hooks: () => HOOKS }],
};

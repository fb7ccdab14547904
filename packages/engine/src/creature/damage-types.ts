import { Vocabulary } from '../input/words.ts';

/** Damage reduction applies to these. `weapon` is damage that names no type. */
export const WEAPON_TYPES = ['weapon', 'bludgeoning', 'piercing', 'slashing', 'precision'] as const;

/** Damage reduction does not apply to these. `spell` is any magical damage without a type of its own. */
export const ENERGY_TYPES = [
  'acid',
  'cold',
  'electricity',
  'fire',
  'sonic',
  'force',
  'negative',
  'positive',
  'spell',
] as const;

export type DamageType = (typeof WEAPON_TYPES)[number] | (typeof ENERGY_TYPES)[number];

export const DAMAGE_TYPES = new Vocabulary<DamageType>([...WEAPON_TYPES, ...ENERGY_TYPES], {
  weapon: ['physical', 'untyped', 'bane'],
  precision: ['sneak', 'sneak attack'],
  bludgeoning: ['bludgeon', 'blunt'],
  piercing: ['pierce'],
  slashing: ['slash'],
  cold: ['frost'],
  electricity: ['electric', 'electrical', 'lightning', 'shock'],
  fire: ['flaming'],
  negative: ['negative energy'],
  positive: ['positive energy'],
  spell: ['holy', 'unholy', 'divine', 'energy'],
});

export function isWeaponType(type: DamageType): boolean {
  return (
    type === 'weapon' || type === 'slashing' || type === 'piercing' || type === 'bludgeoning' || type === 'precision'
  );
}

/** What commonly overcomes damage reduction. A roster's `DR` may name other things, which the log then accepts too. */
export const QUALITIES = new Vocabulary(
  [
    'magic',
    'epic',
    'silver',
    'cold iron',
    'adamantine',
    'good',
    'evil',
    'lawful',
    'chaotic',
    'bludgeoning',
    'piercing',
    'slashing',
  ],
  { magic: ['magical'], silver: ['silvered', 'alchemical silver', 'mithral'], lawful: ['law'], chaotic: ['chaos'] },
);

import { Vocabulary } from '../input/words.ts';

/** Damage reduction applies to these. `weapon` is damage that names no type. */
export const WEAPON_TYPES = ['weapon', 'bludgeoning', 'piercing', 'slashing', 'precision'] as const;

/** Damage reduction does not apply to these. `spell` is any magical damage without a type of its own. */
const ENERGY_TYPES = [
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

const BLUDGEONING = ['bludgeon', 'bludg', 'blud', 'blunt', 'bashing', 'crushing', 'B'];
const PIERCING = ['pierce', 'pierc', 'P'];
const SLASHING = ['slash', 'S'];

export const DAMAGE_TYPES = new Vocabulary<DamageType>([...WEAPON_TYPES, ...ENERGY_TYPES], {
  weapon: ['physical', 'phys', 'untyped', 'bane'],
  precision: ['sneak', 'sneak attack', 'sneak atk', 'SA', 'prec'],
  bludgeoning: BLUDGEONING,
  piercing: PIERCING,
  slashing: SLASHING,
  acid: ['acidic', 'corrosive'],
  cold: ['frost', 'ice'],
  electricity: ['electric', 'electrical', 'elec', 'elect', 'electr', 'lightning', 'shock', 'shocking'],
  fire: ['flaming', 'flame'],
  sonic: ['thunder'],
  negative: ['negative energy', 'neg', 'neg energy'],
  positive: ['positive energy', 'pos', 'pos energy'],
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
    'ghost touch',
    '+3 weapon',
    '+4 weapon',
    '+5 weapon',
    'bludgeoning',
    'piercing',
    'slashing',
  ],
  {
    magic: ['magical', 'mag'],
    silver: ['silvered', 'alchemical silver', 'mithral', 'mithril', 'silv'],
    'cold iron': ['CI', 'c iron'],
    adamantine: ['adamant', 'adamantium', 'adamantite', 'adam'],
    good: ['holy'],
    evil: ['unholy'],
    lawful: ['law', 'axiomatic'],
    chaotic: ['chaos', 'anarchic'],
    bludgeoning: BLUDGEONING,
    piercing: PIERCING,
    slashing: SLASHING,
  },
);

/** Words that the log takes for a damage type, but that mean something narrower in a list of defences. */
const NO_DEFENCE_TYPE = /^(?:bane|untyped|spell|holy|unholy|divine|energy)/;

/** The damage type that a word names in a list of defences. */
export function findDefenceType(word: string): DamageType | undefined {
  if (NO_DEFENCE_TYPE.test(word)) return undefined;
  return DAMAGE_TYPES.find(word) ?? (word.length > 3 ? DAMAGE_TYPES.find(word.replace(/s$/, '')) : undefined);
}

export const FIVE_ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'] as const;

export function isPhysical(type: DamageType | undefined): boolean {
  return type === 'bludgeoning' || type === 'piercing' || type === 'slashing';
}

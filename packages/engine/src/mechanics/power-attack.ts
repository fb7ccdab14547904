import type { Creature, Weapon } from '../creature/creature.ts';
import type { Swing } from '../rules/attack/swing.ts';
import type { Mechanic } from './mechanic.ts';

export const POWER_ATTACK_RULES = {
  'common.power-attack': {
    heading: 'Attacks',
    title: 'Power Attack and Deadly Aim',
    origin: 'core',
    text: 'A creature with the feat may take 1 from its attack rolls, and 1 more for every 4 of its Base Attack, to add twice that to damage. It is three times for a two-handed weapon or a lone natural one, and once for a secondary one.',
    rulings: [
      {
        id: 'effect',
        text: 'The effect "power attack" or "deadly aim" keeps it on. A simulation uses it against those to whom it deals more.',
      },
      { id: 'off-hand', text: 'A second weapon in a full attack is in the off hand.' },
    ],
  },
} as const;

const SECONDARY = /\b(?:hoof|hoove|tentacle|wing|pincer|tail)/i;

export const featFor = ({ ranged }: Weapon) => (ranged ? 'Deadly Aim' : 'Power Attack');

export function mayPower({ feats, cells }: Creature, weapon: Weapon): boolean {
  const deals = weapon.damage.base.type === 'weapon' && !weapon.touch && weapon.bonuses.length > 0;
  return deals && (cells.baseAttack ?? 0) > 0 && feats.has(featFor(weapon));
}

function damageForEach(weapon: Weapon, { attacks }: Creature): number {
  const all = attacks.find((it) => it.includes(weapon)) ?? [weapon];
  const held = all.filter(({ grip }) => grip !== 'natural');
  if (weapon.ranged) return 2;
  if (weapon.grip !== 'natural') return weapon !== held[0] ? 1 : weapon.grip === 'two hands' ? 3 : 2;
  if (all.length === 1) return weapon.bonuses.length === 1 ? 3 : 2;
  return held.length > 0 || SECONDARY.test(weapon.name) ? 1 : 2;
}

/** The swing with whichever feat suits it, if the creature has that. */
export function powered(swing: Swing, creature: Creature): Swing {
  const weapon = swing.action.weapon!;
  if (!mayPower(creature, weapon) || swing.powered) return swing;
  const penalty = 1 + Math.floor(creature.cells.baseAttack! / 4);
  const damageBonus = swing.damageBonus + penalty * damageForEach(weapon, creature);
  return { ...swing, modifier: swing.modifier - penalty, damageBonus, powered: true };
}

export const POWER_ATTACK: Mechanic = {
  traits: ['power attack', 'deadly aim'].map((name) => ({ name, effectOnly: true })),
  hooks: ({ own, creature: { traits } }) =>
    (traits.has('power attack') || traits.has('deadly aim')) && {
      wields: (swing) => (traits.has(featFor(swing.action.weapon!).toLowerCase()) ? powered(swing, own) : swing),
    },
};

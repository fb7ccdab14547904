import type { Weapon } from '../creature/creature.ts';
import { cached } from '../input/cached.ts';
import { readyPart, withBlow, type ReadyAction } from '../rules/action/ready.ts';
import { whatEnergyDoes } from '../rules/common/life-energy.ts';
import { NO_VIGOR } from '../rules/conditions.ts';
import type { Hooks } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { Mechanic } from './mechanic.ts';

export const NEGATIVE_TOUCH_RULES = {
  'common.negative-touch': {
    heading: 'Attacks',
    title: 'A touch of negative energy',
    origin: 'ruling',
    text: 'An attack that deals nothing but negative energy heals the undead. Where its user may choose the pool, it takes vigor while there is any, and then a wound for each die.',
    rulings: [],
  },
} as const;

function isNegative({ damage: { base, extra } }: Pick<Weapon, 'damage'>): boolean {
  return base.type === 'negative' && extra.length === 0;
}

export function wouldHeal(weapon: Weapon, { body }: Fighter): boolean {
  return isNegative(weapon) && whatEnergyDoes(body.creature, 'negative') === 'heals';
}

const asEnergy = (atWounds: boolean) =>
  cached((action: ReadyAction) => {
    const { dice } = action.weapon!.damage.base;
    return withBlow(action, readyPart({ event: 'negative', dice, save: undefined }, action.name, false, atWounds));
  });

const [asHealing, aimedAtWounds] = [asEnergy(false), asEnergy(true)];

const HOOKS: Hooks = {
  chooses(action, target) {
    const weapon = action.weapon!;
    if (wouldHeal(weapon, target)) return asHealing(action);
    return conditionsOf(target) & NO_VIGOR && weapon.damage.base.dice.count > 0 ? aimedAtWounds(action) : action;
  },
};

export const NEGATIVE_TOUCH: Mechanic = {
  weapon: (weapon) => (isNegative(weapon) ? HOOKS : undefined),
};

import type { Weapon } from '../creature/creature.ts';
import { cached } from '../input/cached.ts';
import { asMet } from '../rules/action/pipeline.ts';
import { blowOf, withBlow, type ReadyAction } from '../rules/action/ready.ts';
import { Strike } from '../rules/attack/strike.ts';
import { isOffGuard } from '../rules/attack/to-hit.ts';
import type { Hooks } from '../rules/hooks.ts';
import { missChance } from './concealment.ts';
import type { Mechanic } from './mechanic.ts';

export const PRECISION_RULES = {
  'common.precision': {
    heading: 'Attacks',
    title: 'Sneak attack',
    origin: 'core',
    text: 'Dice marked sneak attack or precision count against a target that has lost its Dex bonus to AC, or that is flanked.',
    rulings: [
      { id: 'table', text: 'At the table and in the odds they count unless the GM leaves them out.' },
      { id: 'flank', text: 'In a simulation, a foe is flanked when a standing ally also fights it hand to hand.' },
    ],
  },
} as const;

export function hasPrecision({ damage }: Pick<Weapon, 'damage'>): boolean {
  return damage.extra.some(({ type }) => type === 'precision');
}

const withoutPrecision = cached((action: ReadyAction) => {
  const { weapon, damage: whole } = action.parts[0]!.strike!;
  const { base, extra } = whole;
  const damage = { base, extra: extra.filter(({ type }) => type !== 'precision') };
  return withBlow(action, blowOf(new Strike(weapon, damage)));
});

const HOOKS: Hooks = {
  chooses(action, target, context) {
    const counts =
      context.precision ?? (isOffGuard(asMet(target, context)) || (!action.weapon!.ranged && context.flanks?.(target)));
    return counts && missChance(target, context.user) === 0 ? action : withoutPrecision(action);
  },
};

export const PRECISION: Mechanic = {
  weapon: (weapon) => (hasPrecision(weapon) ? HOOKS : undefined),
};

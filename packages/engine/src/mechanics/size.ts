import { SIZES } from '../creature/creature.ts';
import { parseDice } from '../dice/index.ts';
import { cached } from '../input/cached.ts';
import { blowOf, withBlow, type ReadyAction } from '../rules/action/ready.ts';
import { Strike } from '../rules/attack/strike.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Fighter } from '../rules/rule-set.ts';
import type { Mechanic } from './mechanic.ts';

export const SIZE_RULES = {
  'common.size': {
    heading: 'Effects',
    title: 'Growing and shrinking',
    origin: 'core',
    text: 'An effect that says "larger" or "smaller", as enlarge person and reduce person do, moves a creature and the dice of its melee weapons by one size. Under Wounds and Armor that changes its wounds too.',
    rulings: [
      {
        id: 'dice',
        text: 'Dice that the core table does not list stay as they are. So do those of a missile when its user is larger.',
      },
    ],
  },
} as const;

const LARGER = '1d2 1d3 1d4 1d6 1d8 2d6 3d6, 1d10 2d8 3d8, 1d12 3d6, 2d4 2d6, 2d10 4d8';
const SMALLER = '2d6 1d10 1d8 1d6 1d4 1d3 1d2 1, 1d12 1d10, 2d4 1d6, 2d10 2d8 2d6';

/** Each of the table's dice leads to the next in its run. */
function stepped(table: string) {
  const runs = table.split(', ').map((run) => run.split(' '));
  const next = new Map(runs.flatMap((run) => run.slice(1).map((dice, at) => [run[at]!, dice] as const)));
  return cached((action: ReadyAction) => {
    const { weapon, damage } = action.parts[0]!.strike!;
    const dice = parseDice(damage.base.dice.text.replace(/^\d+d\d+/, (it) => next.get(it) ?? it));
    return withBlow(action, blowOf(new Strike(weapon, { ...damage, base: { ...damage.base, dice } })));
  });
}

const [grown, shrunk] = [stepped(LARGER), stepped(SMALLER)];

const stepsOf = (traits: ReadonlyMap<string, number>) => Number(traits.has('larger')) - Number(traits.has('smaller'));

/** Its place in the order of sizes, as it now is. */
export function sizeOf({ pools, body }: Fighter): number {
  return SIZES.indexOf(body.creature.size) + stepsOf(pools.modifiers.creature.traits);
}

const hooksOf = (steps: number): Hooks => ({
  wields(swing) {
    const { ranged, damage } = swing.action.weapon!;
    if (steps === 0 || damage.base.type !== 'weapon' || (ranged && steps > 0)) return swing;
    return { ...swing, action: (steps > 0 ? grown : shrunk)(swing.action) };
  },
  follows(_, { effect }, self, trace) {
    const { pools, body } = self;
    if (stepsOf(effect.changes.traits) !== 0)
      body.rules.resize?.(pools, body, SIZES[sizeOf(self)] ?? body.creature.size, trace);
  },
});

export const SIZE: Mechanic = {
  traits: ['larger', 'smaller'].map((name) => ({ name, effectOnly: true })),
  hooks: ({ creature: { traits } }) => (traits.has('larger') || traits.has('smaller')) && hooksOf(stepsOf(traits)),
};

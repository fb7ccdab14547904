import type { CreatureAction } from '../creature/consequence.ts';
import type { Weapon } from '../creature/creature.ts';
import { readWhole } from '../input/cell.ts';
import { remembered } from '../input/remembered.ts';
import { fold } from '../input/words.ts';
import { useAction } from '../rules/action/use.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { Hooks } from '../rules/hooks.ts';
import type { Mechanic } from './mechanic.ts';

export const REND_RULES = {
  'common.rend': {
    heading: 'Actions',
    title: 'Rend',
    origin: 'core',
    text: 'An action marked "after 2 claws hit" comes by itself, once a turn, when that many swings of that weapon have hit one target.',
    rulings: [{ id: 'fallen', text: 'A target that those hits have felled is left alone.' }],
  },
} as const;

const singular = remembered((name) => fold(name).replace(/s$/, ''));

function rend(action: CreatureAction, hits: number, weapon: string): Hooks {
  const counts = ({ name }: Weapon) => singular(name).endsWith(singular(weapon));
  return {
    followsUp(landed, target, context) {
      const due = counts(landed.at(-1)!) && landed.filter(counts).length === hits;
      if (due && canUse(context.user!.pools, action)) useAction(action, [target], context);
    },
  };
}

export const REND: Mechanic = {
  terms: [
    [
      String.raw`(?:after|if|when) (\d+) ([a-z ]+?) hits?`,
      ([, count, weapon = '']) => {
        const hits = readWhole('A count in Actions', count, { min: 1, max: 1000 });
        return { trigger: (action) => rend(action, hits, weapon) };
      },
    ],
  ],
};

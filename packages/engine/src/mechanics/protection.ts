import { ALIGNMENTS, opposite } from '../creature/creature-type.ts';
import type { Effect } from '../creature/effect.ts';
import { sharedModifiers } from '../rules/effects/modifiers.ts';
import type { Hooks } from '../rules/hooks.ts';
import { withModifiers } from '../rules/rule-set.ts';
import type { Mechanic } from './mechanic.ts';

export const PROTECTION_RULES = {
  'common.protection': {
    heading: 'Effects',
    title: 'Protection from evil',
    origin: 'core',
    text: 'An effect that says "against evil" counts only against the attacks and actions of evil creatures, and likewise for the other alignments.',
    rulings: [
      {
        id: 'assumed',
        text: 'It counts against anyone whose Traits do not give the opposite alignment, and against every typed row.',
      },
    ],
  },
} as const;

const HOOKS: Hooks = {
  meets(target, user, mine) {
    const { traits } = user.pools.modifiers.creature;
    const counts = ({ changes }: Effect) =>
      !ALIGNMENTS.some((it) => changes.traits.has(`against ${it}`) && traits.has(opposite(it)));
    const kept = target.pools.effects.filter(({ effect }) => counts(effect));
    if (mine || kept.length === target.pools.effects.length) return target;
    return withModifiers(target, sharedModifiers(target.body.unaffected, kept));
  },
};

export const PROTECTION: Mechanic = {
  traits: ALIGNMENTS.map((it) => ({ name: `against ${it}`, also: [`vs ${it}`], effectOnly: true, hooks: () => HOOKS })),
};

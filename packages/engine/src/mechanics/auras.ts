import type { Consequence, CreatureAction } from '../creature/consequence.ts';
import { plainEffect } from '../creature/effect.ts';
import { ROUNDS_A_DAY } from '../creature/time.ts';
import { constant } from '../dice/index.ts';
import { fold } from '../input/words.ts';
import { useAction } from '../rules/action/use.ts';
import { canUse } from '../rules/effects/uses.ts';
import type { Hooks } from '../rules/hooks.ts';
import { isBlind } from './concealment.ts';
import type { Mechanic } from './mechanic.ts';

export const AURAS_RULES = {
  'common.auras': {
    heading: 'Actions',
    title: 'Auras and gazes',
    origin: 'core',
    text: 'Each foe meets an aura as its turn begins. With "once", one that has saved is safe from that creature\'s aura for a day. Gazes and frightful presence are auras.',
    rulings: [
      {
        id: 'reach',
        text: 'Every foe who is present is within reach. The blinded meet no gaze, and nobody looks away.',
      },
    ],
  },
} as const;

const safeFrom = (name: string) => plainEffect(`safe from ${name.replace(/[^a-z ]/gi, '').slice(0, 45)}`);

function aura(action: CreatureAction): Hooks {
  const { name, text } = action;
  const { key } = safeFrom(name);
  return {
    owes(self, owner) {
      const source = owner.body.creature.name;
      const safe = self.pools.effects.some(
        (it) => it.effect.key === key && (it.source === source || fold(it.source) === fold(source)),
      );
      if (self === owner || safe || !canUse(owner.pools, action) || (/gaze/i.test(name) && isBlind(self))) return [];
      return [
        {
          name,
          text: `${source}'s ${name} (${text})`,
          when: 'start',
          of: owner,
          run: (_, context) => useAction(action, [self], context),
        },
      ];
    },
  };
}

function once(does: readonly Consequence[], name: string): Consequence[] {
  const { save, descriptors } = does.at(-1)!;
  const safety = { event: 'effect', effect: safeFrom(name), time: constant(1), roundsEach: ROUNDS_A_DAY } as const;
  return save ? [...does, { ...safety, save: { ...save, result: 'leaves' }, sameSave: true, descriptors }] : [...does];
}

export const AURAS: Mechanic = {
  terms: [
    ['aura|gaze', () => ({ trigger: aura })],
    ['once', () => ({ shape: once })],
  ],
};

import { isRage, plainEffect } from '../creature/effect.ts';
import { DEAD, UNCONSCIOUS } from '../rules/conditions.ts';
import { amend, endEffects, startEffect } from '../rules/effects/effects.ts';
import { running, type RunningEffect } from '../rules/effects/running.ts';
import type { Hooks } from '../rules/hooks.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const RAGE_RULES = {
  'common.rage': {
    heading: 'Effects',
    title: 'Rage',
    origin: 'core',
    text: 'Rage leaves its user fatigued for twice the rounds that it lasted. Under Wounds and Armor that costs no hit points.',
    rulings: [
      {
        id: 'unconscious',
        text: 'Rage ends when its user falls unconscious, and takes its Con with it. In 3.5 it lasts.',
        switch: 'rage-when-unconscious',
      },
    ],
  },
} as const;

const PAYS = reason('common.rage', () => 'it pays for its rage');

const FATIGUED = plainEffect('fatigued');

const rages = ({ effect }: RunningEffect) => isRage(effect.name);

const TIRING: Hooks = {
  ages({ pools }, rounds) {
    for (const it of pools.effects.filter(rages))
      amend(pools, it, { lasted: (it.tally?.lasted ?? 0) + Math.min(rounds, it.rounds) });
  },
  follows(change, ended, self, trace) {
    const { pools, body } = self;
    if (change === 'began' || !rages(ended) || pools.effects.some(rages) || conditionsOf(self) & DEAD) return;
    trace?.cite(PAYS);
    startEffect(pools, body, running(FATIGUED, 2 * Math.max(1, ended.tally?.lasted ?? 0), 'rage'), trace);
  },
};

const FRAIL: Hooks = {
  ...TIRING,
  beyondOdds: 'rages',
  reacts(self, _, trace) {
    if (conditionsOf(self) & UNCONSCIOUS) endEffects(self.pools, self.body, rages, trace);
  },
};

export const RAGE: Mechanic = {
  hooks: ({ effects, rulings }) =>
    effects.some(({ name }) => isRage(name)) && (rulings['rage-when-unconscious'] === 'ends' ? FRAIL : TIRING),
};

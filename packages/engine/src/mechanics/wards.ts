import { FIVE_ENERGIES, type DamageType } from '../creature/damage-types.ts';
import { counted } from '../input/words.ts';
import { reductionAgainst } from '../rules/common/defences.ts';
import type { Pools } from '../rules/common/pools.ts';
import { amend, endEffects } from '../rules/effects/effects.ts';
import { creatureUnder, type Sum } from '../rules/effects/modifiers.ts';
import type { RunningEffect } from '../rules/effects/running.ts';
import type { Hooks } from '../rules/hooks.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const WARDS_RULES = {
  'common.wards': {
    heading: 'Defences',
    title: 'Defences that wear out',
    origin: 'core',
    text: 'Damage reduction with "up to 70" stops that much in all, and then ends. "Absorb fire 84" stops that much fire, before any resistance, and then ends.',
    rulings: [
      { id: 'own', text: "A ward is not worn down by a hit that the creature's own damage reduction stops as well." },
      { id: 'wounds', text: 'Under Wounds and Armor, energy that is wholly absorbed deals no wounds.' },
    ],
  },
} as const;

const ABSORBS = reason('common.wards', (type: DamageType, amount: number) => `its ward absorbs ${amount} ${type}`);

const WORDS = ['up to', ...FIVE_ENERGIES.map((type) => `absorb ${type}`)];

function leftOf({ effect, tally }: RunningEffect, word: string): number {
  return (effect.changes.traits.get(word) ?? 0) - (tally?.[word] ?? 0);
}

const wordsOf = ({ effect }: RunningEffect) => WORDS.filter((word) => effect.changes.traits.has(word));

/** Two wards wear down together. Returns what the stronger stops. */
function wear(pools: Pools, word: string, amount: number): number {
  let most = 0;
  for (const it of pools.effects) {
    const stopped = Math.min(amount, leftOf(it, word));
    if (stopped > 0) amend(pools, it, { [word]: (it.tally?.[word] ?? 0) + stopped });
    most = Math.max(most, stopped);
  }
  return most;
}

function hooksOf(sum: Sum): Hooks {
  const lasting = sum.effects.filter(({ changes }) => !changes.traits.has('up to'));
  return {
    beyondOdds: 'defences that wear out',
    says: (it) => wordsOf(it).map((word) => `${counted(leftOf(it, word), 'point')} left`)[0],
    wards(amount, type, hit, pools, trace) {
      if (type !== 'weapon') {
        const stopped = wear(pools, `absorb ${type}`, amount);
        if (stopped > 0) trace?.cite(ABSORBS, type, stopped);
        return stopped;
      }
      if (lasting.length === sum.effects.length) return undefined;
      const own = reductionAgainst(creatureUnder(sum.own, sum.rulings, lasting), hit.qualities);
      return amount > own ? Math.max(own, wear(pools, 'up to', amount)) : undefined;
    },
    reacts({ pools, body }, _, trace) {
      const isSpent = (it: RunningEffect) =>
        it.tally !== undefined && wordsOf(it).length > 0 && wordsOf(it).every((word) => leftOf(it, word) <= 0);
      endEffects(pools, body, isSpent, trace);
    },
  };
}

export const WARDS: Mechanic = {
  traits: WORDS.map((name) => ({ name, also: [name.replace('absorb', 'absorbs')], sample: '70', effectOnly: true })),
  hooks: (sum) => sum.effects.length > 0 && WORDS.some((word) => sum.creature.traits.has(word)) && hooksOf(sum),
};

import { plainEffect, type Effect } from '../creature/effect.ts';
import type { ConditionName } from '../creature/known-effects.ts';
import { cached } from '../input/cached.ts';
import { fold } from '../input/words.ts';
import { DEAD } from '../rules/conditions.ts';
import { endEffects, gives, startEffect } from '../rules/effects/effects.ts';
import { running, type RunningEffect } from '../rules/effects/running.ts';
import type { Hooks } from '../rules/hooks.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { reason } from '../rules/trace.ts';
import type { Mechanic } from './mechanic.ts';

export const WORSENING_RULES = {
  'common.worsening': {
    heading: 'Effects',
    title: 'Fear and fatigue that worsen',
    origin: 'core',
    text: 'Fear from a second Source is one degree worse: shaken becomes frightened, and frightened becomes panicked. Fatigue from a second Source is exhaustion. Only the penalties of the worst degree apply.',
    rulings: [
      { id: 'lasts', text: 'The worse degree lasts for as long as both causes do.' },
      { id: 'own', text: 'Tiredness that Wounds and Armor gives for low hit points is not a Source.' },
    ],
  },
} as const;

const LADDERS = [
  ['shaken', 'frightened', 'panicked'],
  ['fatigued', 'exhausted'],
] as const;
const TOGETHER = 'two causes';

const isRung = cached(({ changes }: Effect) => LADDERS.flat().some((rung) => changes.conditions.includes(rung)));

const WORSE = reason('common.worsening', () => 'a second cause makes it worse');

/** The degree that its causes come to together, if that is worse than any of them. */
function worseDegree(ladder: readonly ConditionName[], effects: readonly RunningEffect[]): ConditionName | undefined {
  const worst = new Map<string, number>();
  for (const it of effects) {
    const degree = ladder.findLastIndex((condition) => gives(it, condition)) + 1;
    if (degree > 0 && it.source !== TOGETHER)
      worst.set(fold(it.source), Math.max(degree, worst.get(fold(it.source)) ?? 0));
  }
  const degrees = [...worst.values()];
  const together = Math.min(
    ladder.length,
    degrees.reduce((sum, degree) => sum + degree, 0),
  );
  return together > Math.max(0, ...degrees) ? ladder[together - 1] : undefined;
}

const HOOKS: Hooks = {
  reacts({ pools, body }, _, trace) {
    const causes = pools.effects.filter(({ effect }) => isRung(effect));
    if (causes.every(({ source }) => source === causes[0]!.source && source !== TOGETHER)) return;
    for (const ladder of LADDERS) {
      const worse = worseDegree(ladder, pools.effects);
      const isResult = (it: RunningEffect) => it.source === TOGETHER && gives(it, ...ladder);
      endEffects(pools, body, (it) => isResult(it) && it.effect.name !== worse, trace);
      if (!worse || pools.effects.some(isResult) || pools.modifiers.creature.defences.immune.has(worse)) continue;
      if (conditionsOf({ pools, body }) & DEAD) return;
      trace?.cite(WORSE);
      startEffect(pools, body, running(plainEffect(worse), Infinity, TOGETHER), trace);
    }
  },
};

export const WORSENING: Mechanic = {
  hooks: ({ effects }) => effects.some(isRung) && HOOKS,
};

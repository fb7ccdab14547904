import { isMark } from '../../creature/effect.ts';
import { CONDITION_WORDS } from '../../creature/known-effects.ts';
import { timeLeft } from '../../creature/time.ts';
import { counted, list } from '../../input/words.ts';
import { reason } from '../trace.ts';
import type { RunningEffect } from './running.ts';

/** `haste (4 rounds)`, `shaken (until Bree's turn)`, `cursed`. */
export function effectWithTime({ effect, rounds, turnOf }: RunningEffect): string {
  if (rounds === Infinity) return effect.name;
  return `${effect.name} (${rounds > 0 ? timeLeft(rounds) : `until ${turnOf[0]}'s turn`})`;
}

function describe(running: RunningEffect): string {
  const { summary, name, changes } = running.effect;
  if (isMark(name)) return `it is ${effectWithTime(running)}`;
  if (summary === '') return `${effectWithTime(running)} is a label, which changes nothing`;
  const [first, ...others] = summary.split(', ');
  if (first !== name && summary !== name) return `${effectWithTime(running)} gives ${summary}`;
  const more = summary === name ? [] : others.filter((it) => !changes.descriptors.some((word) => word === it));
  return `it ${CONDITION_WORDS.find(name) ? 'is' : 'has'} ${list([effectWithTime(running), ...more], 'and')}`;
}

export const EFFECT = {
  started: reason('common.effects', describe),
  renewed: reason(
    'common.stacking',
    (running: RunningEffect) => `the same effect does not stack, and keeps the longer time; ${describe(running)}`,
  ),
  beside: reason(
    'common.stacking',
    (running: RunningEffect) => `it runs beside the first, and the best of each change applies; ${describe(running)}`,
  ),
  dead: reason('common.effects', () => 'the dead take on no effect'),
  ended: reason('common.effect-time', (name: string, goesOn: boolean) => `${goesOn ? `one ${name}` : name} ends`),
  left: reason(
    'common.effect-time',
    (effects: readonly RunningEffect[]) => `${list(effects.map(effectWithTime), 'and')} still running`,
  ),
  used: reason('common.actions', (left: number, recharge: number, recharges: boolean) => {
    const limits = [
      left < Infinity && `${counted(left, 'use')} left`,
      recharges &&
        left > 0 &&
        (recharge > 0 ? `ready again in ${counted(recharge, 'round')}` : 'its recharge is still to roll'),
    ];
    return limits.filter(Boolean).join(', ') || 'it has no limit';
  }),
  recharging: reason('common.actions', (action: string, left: number) =>
    left > 0 ? `${action} is ready in ${counted(left, 'round')}` : `${action} is ready again`,
  ),
  regained: reason('common.actions', () => 'its uses return'),
};

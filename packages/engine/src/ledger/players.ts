import type { Effect } from '../creature/effect.ts';
import { EFFECT_NAMES } from '../creature/known-effects.ts';
import { saysParty } from '../creature/party.ts';
import { DEAD } from '../rules/conditions.ts';
import type { LogEntry } from './log-columns.ts';
import type { Member } from './member.ts';

/** A creature that puts off its turn carries one of these as an effect, which runs out when its next turn comes. */
export const WAITING = { delay: 'delaying', ready: 'readied' } as const;

/** What anyone can see of a foe. */
// prettier-ignore
const IN_PLAIN_SIGHT = new Set([
  'staggered', 'dazed', 'stunned', 'bleeding', 'prone', 'grappled', 'pinned', 'entangled', 'paralyzed',
]);

/** Only a creature's own `Side` can say so. To be the party for want of another is not enough. */
export function showsNumbers({ body }: Member): boolean {
  return saysParty(body.creature.side);
}

export function isInvisibility({ key }: Effect): boolean {
  return /invisib|^vanish/.test(key) && !/^see|purge/.test(key);
}

/** Whether the players may see a condition or an effect of this creature. */
export function isShown(everyone: readonly Member[], member: Member, name: string): boolean {
  const running = member.pools.effects.find(({ effect }) => effect.name === name);
  const told = running && member.shown.get(running.effect.key);
  if (told !== undefined) return told;
  if (!showsNumbers(member)) return IN_PLAIN_SIGHT.has(name);
  if (!running || EFFECT_NAMES.find(name) !== undefined || name === WAITING.delay || name === WAITING.ready)
    return true;
  return everyone.some((it) => it.name === running.source && showsNumbers(it));
}

export function isHidden({ hidden, shown, inParty, pools, body }: Member): boolean {
  if (hidden) return true;
  if (inParty || body.rules.conditions(pools, body) & DEAD) return false;
  return pools.effects.some(({ effect }) => isInvisibility(effect) && !shown.get(effect.key));
}

export function setShown(member: Member, key: string, shown: boolean): void {
  member.shown = new Map(member.shown).set(key, shown);
}

/** Call it before a row may start an effect, so that a label which comes back is private again. */
export function forgetEnded(member: Member): void {
  const running = [...member.shown].filter(([key]) => member.pools.effects.some(({ effect }) => effect.key === key));
  if (running.length < member.shown.size) member.shown = new Map(running);
}

/** The rows that carry forward what the players see of a creature, once its effects have been. */
export function shownRows({ name: target, hidden, shown, pools }: Member): LogEntry[] {
  const told = pools.effects.flatMap(({ effect: { key, name } }): LogEntry[] =>
    shown.has(key) ? [{ target, event: shown.get(key) ? 'show' : 'hide', details: name }] : [],
  );
  return hidden ? [...told, { target, event: 'hide' }] : told;
}

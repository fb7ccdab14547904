import { effectText, parseEffect } from '../../creature/effect.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { holdEffects } from '../effects/effects.ts';
import { holdSpent } from '../effects/uses.ts';
import { effectWithTime } from '../effects/wording.ts';
import type { Body } from '../rule-set.ts';
import type { ApplyRow } from './event.ts';

const EFFECT = /^effect (.*?)(?:; rounds left (\d{1,9}))?(?:; from the turn of (.*))?$/is;
const SPENT = /^action (.*?); used (\d{1,9}); rounds to recharge (\d{1,9})$/i;

/** Names may hold commas, so a bar parts them. A bar of their own is doubled. */
const writeNames = (names: readonly string[]) => names.map((name) => name.replaceAll('|', '||')).join(' | ');
const readNames = (text: string | undefined) => text?.split(' | ').map((name) => name.replaceAll('||', '|')) ?? [];

/** The `Details` of a `carry` row, with other names for those in whose turn its effect began. */
export function renameCarried(details: string, renamed: (name: string) => string): string {
  const turnOf = EFFECT.exec(details)?.[3];
  return turnOf ? details.slice(0, -turnOf.length) + writeNames(readNames(turnOf).map(renamed)) : details;
}

/** The cells of a `carry` row for each running effect and each action with uses spent. */
export function carriedEffects({ effects, spent }: Pools): { details: string; source?: string }[] {
  return [
    ...effects.map(({ effect, rounds, turnOf, source }) => {
      const time = rounds === Infinity ? '' : `; rounds left ${rounds}`;
      const turn = time && turnOf.length > 0 ? `; from the turn of ${writeNames(turnOf)}` : '';
      return { details: `effect ${effectText(effect)}${time}${turn}`, ...(source && { source }) };
    }),
    ...spent.map(({ action, uses, recharge }) => ({
      details: `action ${action}; used ${uses}; rounds to recharge ${recharge}`,
    })),
  ];
}

/** What such a row does, if it is one. It gives no Con or temporary points, which have rows of their own. */
export function readCarriedEffect(text: string): ApplyRow<Body, Pools> | undefined {
  const [, action, uses, recharge] = SPENT.exec(text) ?? [];
  if (action !== undefined) {
    return (pools, _, __, trace) => {
      holdSpent(pools, { action, uses: Number(uses), recharge: Number(recharge) });
      trace?.open('Carried forward');
      trace?.cite(COMMON.carried, `${action}, with ${uses} used`);
    };
  }
  const [, written, rounds = Infinity, turnOf] = EFFECT.exec(text) ?? [];
  if (written === undefined) return undefined;
  const effect = parseEffect('Details', written);
  return (pools, body, { source }, trace) => {
    const running = { effect, rounds: Number(rounds), turnOf: readNames(turnOf), source };
    holdEffects(pools, body, [...pools.effects.filter((it) => it.effect.key !== effect.key), running]);
    trace?.open('Carried forward');
    trace?.cite(COMMON.carried, effectWithTime(running));
  };
}

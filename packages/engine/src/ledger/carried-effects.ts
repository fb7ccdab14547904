import { effectText } from '../creature/effect.ts';
import { readEffect } from '../roster/effect.ts';
import type { Pools } from '../rules/common/pools.ts';
import { COMMON } from '../rules/common/wording.ts';
import { holdEffects } from '../rules/effects/effects.ts';
import { running } from '../rules/effects/running.ts';
import { holdSpent } from '../rules/effects/uses.ts';
import { effectWithTime } from '../rules/effects/wording.ts';
import type { Body } from '../rules/rule-set.ts';
import type { ApplyRow } from '../rules/log/event.ts';

const EFFECT =
  /^effect (.*?)(?:; tally ([a-z\d ,]*))?(?:; rounds left (\d{1,9}))?(?:; at count (-?\d{1,9}))?(?:; from the turn of (.*))?$/is;
const SPENT = /^action (.*?); used (\d{1,9}); rounds to recharge (\d{1,9})$/i;

/** Names may hold commas, so a bar parts them. A bar of their own is doubled. */
const writeNames = (names: readonly string[]) => names.map((name) => name.replaceAll('|', '||')).join(' | ');
const readNames = (text: string | undefined) => text?.split(' | ').map((name) => name.replaceAll('||', '|')) ?? [];

/** The `Details` of a `carry` row, with other names for those in whose turn its effect began. */
export function renameCarried(details: string, renamed: (name: string) => string): string {
  const turnOf = EFFECT.exec(details)?.[5];
  return turnOf ? details.slice(0, -turnOf.length) + writeNames(readNames(turnOf).map(renamed)) : details;
}

/** The cells of a `carry` row for each running effect and each action with uses spent. */
export function carriedEffects({ effects, spent }: Pools): { details: string; source?: string }[] {
  return [
    ...effects.map(({ effect, rounds, turnOf, count, source, tally }) => {
      const counts = Object.entries(tally ?? {}).map((it) => it.join(' '));
      const counted = tally ? `; tally ${counts.join(', ') || 'none'}` : '';
      const at = rounds < Infinity && count !== undefined ? `; at count ${count}` : '';
      const time = rounds === Infinity ? '' : `; rounds left ${rounds}`;
      const turn = time && turnOf.length > 0 ? `; from the turn of ${writeNames(turnOf)}` : '';
      return { details: `effect ${effectText(effect)}${counted}${time}${at}${turn}`, ...(source && { source }) };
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
  const [, written, counted, rounds = Infinity, count, turnOf] = EFFECT.exec(text) ?? [];
  if (written === undefined) return undefined;
  const effect = readEffect('Details', written);
  const counts = Array.from(
    counted?.matchAll(/([a-z][a-z ]*) (\d+)/g) ?? [],
    ([, word = '', number]) => [word, Number(number)] as const,
  );
  const moment = { turnOf: readNames(turnOf), count: count === undefined ? undefined : Number(count) };
  return (pools, body, { source }, trace) => {
    const carried = running(effect, Number(rounds), source, moment, counted ? Object.fromEntries(counts) : undefined);
    holdEffects(pools, body, [...pools.effects.filter((it) => !effect.loss || it.effect.key !== effect.key), carried]);
    trace?.open('Carried forward');
    trace?.cite(COMMON.carried, effect.loss ? effect.summary : effectWithTime(carried));
  };
}

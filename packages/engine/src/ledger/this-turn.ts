import type { Weapon } from '../creature/creature.ts';
import type { Member } from './member.ts';
import type { OpenLog } from './open-log.ts';
import { weaponsOf } from './source.ts';
import { sourceOf } from './write-hit.ts';

/** No turn has more rows than this. */
const LONGEST_TURN = 200;

/** The weapons with which the log shows one creature to have hit another, if it is that creature's turn. */
export function hitsThisTurn(log: OpenLog, attacker: Member, target: Member): Weapon[] {
  if (!log.ledger.order.acting.includes(attacker) || !attacker.pools.modifiers.hooks.some((it) => 'followsUp' in it))
    return [];
  const rows = log.entries(Math.max(log.first, log.next - LONGEST_TURN), log.next);
  return rows.slice(rows.findLastIndex(({ event }) => event === 'turn') + 1).flatMap((row) => {
    const struck = !row.event && row.target === target.name && row.dice !== undefined;
    const isSource = (weapon: Weapon) => sourceOf(attacker.body.creature, weapon) === row.source;
    return (struck && !/\bautomatic\b/.test(row.details ?? '') && weaponsOf(attacker).find(isSource)) || [];
  });
}

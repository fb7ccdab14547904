import { counted } from '../../input/words.ts';
import { conHealedByRest } from '../common/constitution.ts';
import { gainsFromRest, healsEachRound } from '../common/natural-healing.ts';
import type { RecoveryPlan } from '../rule-set.ts';
import { largestHitDie, type ArmorBody } from './body.ts';
import { CARE, recoveryNeed, type Care } from './healing.ts';
import { meanNights } from './mean-nights.ts';
import { conModifier, isDead, type ArmorPools } from './pools.ts';

/** A Con modifier on each day of rest, as Con damage mends. From day `settled` on it stays as it is. */
interface Mending {
  readonly settled: number;
  modifierAfter(days: number): number;
}

function mending(pools: ArmorPools, body: ArmorBody, pointsADay: number): Mending {
  return {
    settled: Math.ceil(pools.conDamage / pointsADay),
    modifierAfter: (days) => conModifier(pools, body, days * pointsADay),
  };
}

function chanceToHeal(modifier: number, care: Care): number {
  return Math.max(0, Math.min(1, (21 - recoveryNeed(modifier, care)) / 20));
}

/** The mean days to heal `lost` wounds, or `null` if no roll is enough. */
export function meanDaysToHeal(lost: number, modifier: number, care: Care): number | null {
  if (lost === 0) return 0;
  const chance = chanceToHeal(modifier, care);
  return chance > 0 ? (lost / chance) * CARE[care].days : null;
}

/** Follows the wounds healed, period by period, until the checks stop getting easier. */
function meanDaysWhileMending(lost: number, con: Mending, care: Care): number | null {
  const { days } = CARE[care];
  const last = con.modifierAfter(con.settled);
  if (lost === 0 || chanceToHeal(last, care) === 0) return meanDaysToHeal(lost, last, care);
  let healed = [1];
  let mean = 0;
  for (let period = 1; ; period++) {
    const chance = chanceToHeal(con.modifierAfter(period * days), care);
    if (chance === chanceToHeal(last, care)) break;
    mean += days * healed.reduce((sum, it) => sum + it, 0);
    healed = [...healed, 0].map((it, count) => it * (1 - chance) + (healed[count - 1] ?? 0) * chance).slice(0, lost);
  }
  return healed.reduce((sum, chance, count) => sum + chance * meanDaysToHeal(lost - count, last, care)!, mean);
}

function daysToRefresh(pools: ArmorPools, body: ArmorBody, con: Mending): number | null {
  const { creature } = body;
  const lost = healsEachRound(creature) ? 0 : pools.maxHp - pools.hp;
  if (lost === 0) return con.settled;
  const hitDie = largestHitDie(creature);
  if (!hitDie || !gainsFromRest(creature)) return null;
  return Math.max(
    con.settled,
    meanNights(lost, hitDie.max, (night) => 1 + con.modifierAfter(night), con.settled),
  );
}

export function recovery(pools: ArmorPools, body: ArmorBody, magic: number): RecoveryPlan[] {
  const { creature } = body;
  const dead = isDead(pools, body);
  const lost = pools.maxWounds - pools.wounds;
  const asleep = mending(pools, body, conHealedByRest(false));
  const refreshed = daysToRefresh(pools, body, asleep);
  const obstacles = [
    dead && 'It is dead.',
    !dead && pools.bleed > 0 && 'Give first aid first.',
    !gainsFromRest(creature)
      ? 'Rest does nothing for it.'
      : refreshed === null && 'Hit points need Hit Dice in the roster.',
  ].filter(Boolean);
  const plan = (
    method: RecoveryPlan['method'],
    days: number | null,
    whole: number | null,
    how: string,
  ): RecoveryPlan => ({
    method,
    rule: method === 'magic' ? 'war.magic' : 'war.recovery',
    daysWounded: dead ? null : days,
    daysToWhole: dead || days === null || whole === null ? null : Math.max(days, whole),
    note: [how, ...obstacles].join(' '),
  });
  const natural = (care: Care) =>
    lost > 0 && !gainsFromRest(creature) ? null : meanDaysWhileMending(lost, asleep, care);
  const restored =
    pools.conDamage > 0 ? daysToRefresh(pools, body, mending(pools, body, conHealedByRest(false) + magic)) : refreshed;
  return [
    plan('untreated', natural('untreated'), refreshed, 'Sleep alone, on average, with a daily save against disease.'),
    plan('treated', natural('treated'), refreshed, 'Rest with daily treatment, on average.'),
    plan('magic', Math.ceil(lost / magic), restored, `Sleep, and ${counted(magic, 'ability point')} restored a day.`),
  ];
}

import { counted } from '../../input/words.ts';
import { conHealedByRest } from '../common/constitution.ts';
import { gainsFromRest, healsEachRound } from '../common/natural-healing.ts';
import type { RecoveryPlan } from '../rule-set.ts';
import { largestHitDie, type ArmorBody } from './body.ts';
import { CARE, hitPointsFromRest, recoveryNeed, type Care } from './healing.ts';
import { conModifier, isDead, type ArmorPools } from './pools.ts';

/** The mean days to heal `lost` wounds, or `null` if no roll is enough. */
export function meanDaysToHeal(lost: number, modifier: number, care: Care): number | null {
  const chance = Math.min(1, (21 - recoveryNeed(modifier, care)) / 20);
  if (lost === 0) return 0;
  return chance > 0 ? (lost / chance) * CARE[care].days : null;
}

/** The exact mean of the nights that it takes to roll back `lost` hit points. */
function meanNightsOfRest(lost: number, sides: number, modifier: number): number {
  const nights = new Float64Array(lost + 1);
  for (let left = 1; left <= lost; left++) {
    let later = 0;
    for (let roll = 1; roll <= sides; roll++)
      later += nights[Math.max(0, left - hitPointsFromRest(roll, modifier))] ?? 0;
    nights[left] = 1 + later / sides;
  }
  return nights[lost] ?? 0;
}

function daysToRefresh(pools: ArmorPools, body: ArmorBody): number | null {
  const { creature } = body;
  const lost = healsEachRound(creature) ? 0 : pools.maxHp - pools.hp;
  const conDays = Math.ceil(pools.conDamage / conHealedByRest(false));
  if (lost === 0) return conDays;
  const hitDie = largestHitDie(creature);
  return hitDie && gainsFromRest(creature)
    ? Math.max(conDays, meanNightsOfRest(lost, hitDie.max, conModifier(pools, body)))
    : null;
}

export function recovery(pools: ArmorPools, body: ArmorBody, magic: number): RecoveryPlan[] {
  const { creature } = body;
  const dead = isDead(pools, body);
  const lost = pools.maxWounds - pools.wounds;
  const refreshed = daysToRefresh(pools, body);
  const obstacles = [
    dead && 'It is dead.',
    !dead && pools.bleed > 0 && 'Give first aid first.',
    !gainsFromRest(creature)
      ? 'Rest does nothing for it.'
      : refreshed === null && 'Hit points need Hit Dice in the roster.',
  ].filter(Boolean);
  const plan = (method: RecoveryPlan['method'], days: number | null, how: string): RecoveryPlan => ({
    method,
    daysWounded: dead ? null : days,
    daysToWhole: dead || days === null || refreshed === null ? null : Math.max(days, refreshed),
    note: [how, ...obstacles].join(' '),
  });
  const natural = (care: Care) =>
    lost > 0 && !gainsFromRest(creature) ? null : meanDaysToHeal(lost, conModifier(pools, body), care);
  return [
    plan('untreated', natural('untreated'), 'Sleep alone, on average, with a daily save against disease.'),
    plan('treated', natural('treated'), 'Rest with daily treatment, on average.'),
    plan('magic', Math.ceil(lost / magic), `Sleep, and ${counted(magic, 'ability point')} restored a day.`),
  ];
}

import type { PendingChance, Roll } from '../../chance/chance.ts';
import { ROUNDS_AN_HOUR } from '../../creature/time.ts';
import type { Dice } from '../../dice/index.ts';
import { refuse } from '../../input/refusal.ts';
import { conHealedByRest, CON_LOSSES, type ConLoss } from '../common/constitution.ts';
import { gainsFromRest, type Rest } from '../common/natural-healing.ts';
import { COMMON } from '../common/wording.ts';
import type { Trace } from '../trace.ts';
import { largestHitDie, type ArmorBody } from './body.ts';
import { shift } from './constitution.ts';
import { regainHitPoints, wake } from './hit-points.ts';
import { conModifier, isDead, type ArmorPools } from './pools.ts';
import { countDown, pass, stopBleeding } from './turn.ts';
import { WAR } from './wording.ts';

export const CARE = {
  treated: { dc: 10, days: 7 },
  untreated: { dc: 15, days: 30 },
} as const;

export type Care = keyof typeof CARE;

const HIT_DIE: Roll = { purpose: 'healing', name: 'regain hit points' };
const RECOVERY: Roll = { purpose: 'check', name: 'recover a wound' };

const ROUNDS_A_NIGHT = 8 * ROUNDS_AN_HOUR;

function regainWounds(pools: ArmorPools, wounds: number): number {
  const gained = Math.min(wounds, pools.maxWounds - pools.wounds);
  pools.wounds += gained;
  return gained;
}

/** Cure and vigor spells, and any other healing of hit points. */
export function cure(pools: ArmorPools, body: ArmorBody, points: number, trace?: Trace): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  const gained = regainHitPoints(pools, points);
  trace?.cite(WAR.cured, gained, points - gained, pools.wounds < pools.maxWounds);
  wake(pools, trace);
}

export function healSpell(pools: ArmorPools, body: ArmorBody, points: number, trace?: Trace): void {
  if (isDead(pools, body)) return trace?.cite(COMMON.dead);
  const wounds = regainWounds(pools, Infinity);
  pools.dazed = pools.stunned = 0;
  pools.fatigued = pools.exhausted = pools.diseased = false;
  trace?.cite(WAR.healSpell, wounds);
  if (pools.bleed > 0) stopBleeding(pools, trace);
  if (pools.conDamage > 0) shift(pools, body, 'conDamage', -pools.conDamage, trace);
  if (points > 0) cure(pools, body, points, trace);
}

/** Any ability's points count, so the wounds come back whether or not it has lost Con. */
export function restored(pools: ArmorPools, loss: ConLoss, points: number, trace?: Trace): void {
  const wounds = loss === 'penalty' ? 0 : regainWounds(pools, points);
  trace?.cite(WAR.restored, wounds, loss === 'penalty');
  if (wounds > 0 && pools.bleed > 0) stopBleeding(pools, trace);
}

export function restore(pools: ArmorPools, body: ArmorBody, loss: ConLoss, points: number, trace?: Trace): void {
  restored(pools, loss, points, trace);
  if (pools[CON_LOSSES[loss]] > 0) shift(pools, body, CON_LOSSES[loss], -points, trace);
}

export function hitPointsFromRest(roll: number, modifier: number): number {
  return Math.max(1, roll + modifier);
}

function mendCon(pools: ArmorPools, body: ArmorBody, points: number, trace?: Trace): void {
  if (pools.conDamage > 0 && points > 0) shift(pools, body, 'conDamage', -points, trace);
}

function canRest(pools: ArmorPools, body: ArmorBody, trace?: Trace): boolean {
  if (isDead(pools, body)) {
    trace?.cite(COMMON.dead);
    return false;
  }
  pass(pools, body, ROUNDS_A_NIGHT, trace);
  countDown(pools, Infinity, trace);
  if (!gainsFromRest(body.creature)) trace?.cite(COMMON.noRest);
  return gainsFromRest(body.creature);
}

function shakeOffFatigue(pools: ArmorPools, trace?: Trace): void {
  if (!pools.fatigued && !pools.exhausted) return;
  pools.fatigued = pools.exhausted = false;
  trace?.cite(WAR.refreshed);
}

export function rest(
  pools: ArmorPools,
  body: ArmorBody,
  nights: number,
  kind: Rest,
  chance: PendingChance,
  trace?: Trace,
): void {
  if (nights === 0 || !canRest(pools, body, trace)) return;
  if (kind === 'interrupted') return trace?.cite(WAR.interrupted);
  shakeOffFatigue(pools, trace);
  const healCon = (days: number) => mendCon(pools, body, conHealedByRest(kind === 'bed') * days, trace);
  let night = 0;
  for (; night < nights && pools.hp < pools.maxHp; night++) {
    const hitDie =
      largestHitDie(body.creature) ??
      refuse(`${body.creature.name}'s Hit Dice`, '', 'dice such as 5d10 in the roster, since rest rolls one');
    const roll = chance.total(HIT_DIE, hitDie);
    if (roll === undefined) {
      trace?.cite(WAR.restUnrolled, nights - night);
      break;
    }
    const modifier = conModifier(pools, body);
    const gained = regainHitPoints(pools, hitPointsFromRest(roll, modifier));
    trace?.cite(WAR.rested, roll, modifier, gained);
    healCon(1);
  }
  if (night === 0 && pools.hp === pools.maxHp) trace?.cite(WAR.restedWhole);
  healCon(nights - night);
}

/** The natural roll that heals a wound in one period. */
export function recoveryNeed(modifier: number, care: Care): number {
  return CARE[care].dc - modifier;
}

/** What some nights are worth with the Hit Die at its average, as Con damage mends from one to the next. */
function averageRest(pools: ArmorPools, body: ArmorBody, hitDie: Dice, nights: number): number {
  const mending = Math.min(nights, pools.conDamage);
  const worthOf = (night: number) => hitPointsFromRest((hitDie.min + hitDie.max) / 2, conModifier(pools, body, night));
  let points = (nights - mending) * worthOf(mending);
  for (let night = 0; night < mending; night++) points += worthOf(night);
  return Math.floor(points);
}

export function recover(
  pools: ArmorPools,
  body: ArmorBody,
  periods: number,
  care: Care,
  chance: PendingChance,
  trace?: Trace,
): void {
  if (periods === 0 || !canRest(pools, body, trace)) return;
  shakeOffFatigue(pools, trace);
  const nights = periods * CARE[care].days;
  const hitDie = largestHitDie(body.creature);
  if (hitDie && pools.hp < pools.maxHp) {
    const gained = regainHitPoints(pools, averageRest(pools, body, hitDie, nights));
    trace?.cite(WAR.restedOnAverage, nights, gained);
  }
  const conAPeriod = conHealedByRest(false) * CARE[care].days;
  let need = 0;
  let rolled = 0;
  let gained = 0;
  // Each check comes at the end of its period, when that many nights have mended Con damage.
  mendCon(pools, body, conAPeriod, trace);
  while (rolled < periods && pools.wounds < pools.maxWounds) {
    need = recoveryNeed(conModifier(pools, body), care);
    const made = chance.check(RECOVERY, need);
    if (made === undefined) break;
    if (made) gained += regainWounds(pools, 1);
    if (++rolled < periods) mendCon(pools, body, conAPeriod, trace);
  }
  mendCon(pools, body, conAPeriod * (periods - rolled - 1), trace);
  trace?.cite(WAR.recovered, gained, rolled, need, pools.wounds < pools.maxWounds ? periods - rolled : 0);
  if (care === 'untreated' && body.hasCon && (rolled > 0 || pools.wounds < pools.maxWounds))
    trace?.cite(WAR.diseaseRisk);
}

import type { PendingChance, Roll } from '../../chance/chance.ts';
import { conModifier } from '../common/constitution.ts';
import { healingOver, healsEachRound } from '../common/natural-healing.ts';
import type { ActionType } from '../conditions.ts';
import type { Trace } from '../trace.ts';
import type { VigorBody } from './body.ts';
import { holdOffDeath, loseInOrder } from './damage.ts';
import { knit, regainVigor, stanch, woundsToKnit } from './healing.ts';
import { atThreshold, isDead, maxVigor, type VigorPools } from './pools.ts';
import { WV } from './wording.ts';

const STAY_CONSCIOUS: Roll = { purpose: 'check', name: 'stay conscious' };
const STRAIN_DC = 10;
const DEATHLESS_BONUS = 2;

/** The natural roll that keeps a wounded creature conscious. */
export function strainNeed(pools: VigorPools, body: VigorBody): number {
  return STRAIN_DC - conModifier(body.con, pools) + pools.negativeLevels;
}

export function act(
  pools: VigorPools,
  body: VigorBody,
  action: ActionType,
  chance: PendingChance,
  trace?: Trace,
): void {
  if (!atThreshold(pools, body)) return trace?.cite(WV.unstrained);
  if (body.master) return trace?.cite(WV.master);
  if (action === 'swift' && !body.initiate) return trace?.cite(WV.swift);

  pools.wounds -= 1;
  trace?.cite(body.initiate ? WV.initiate : WV.strain);
  if (pools.wounds <= 0) return holdOffDeath(pools, body, trace);
  if (body.diehard) return trace?.cite(WV.diehard);
  if (!body.hasCon) return trace?.cite(WV.neverFaints);

  const need = strainNeed(pools, body);
  const conscious = chance.check(STAY_CONSCIOUS, need);
  pools.unconscious = conscious === false;
  trace?.cite(WV.strainCheck, need, conscious);
}

export function isSettled(pools: VigorPools, body: VigorBody): boolean {
  const heals =
    healsEachRound(pools.modifiers.creature) &&
    (pools.regenerationStopped || pools.vigor < maxVigor(pools, body) || woundsToKnit(pools, body) > 0);
  return !(heals || pools.bleed > 0) || isDead(pools, body);
}

export function pass(pools: VigorPools, body: VigorBody, rounds: number, trace?: Trace): void {
  if (isSettled(pools, body)) return;
  const { creature } = pools.modifiers;
  if (healsEachRound(creature)) {
    const regenerating = pools.regenerationStopped ? rounds - 1 : rounds;
    const vigor = regainVigor(pools, body, healingOver(pools, creature, rounds, trace));
    if (vigor > 0) trace?.cite(WV.fastHealing, vigor);
    knit(pools, body, regenerating, trace);
    return stanch(pools, trace);
  }
  const roundsLived = Math.min(rounds, Math.ceil((pools.temp + pools.vigor + pools.wounds) / pools.bleed));
  trace?.cite(WV.bled, pools.bleed * roundsLived);
  loseInOrder(pools, pools.bleed * roundsLived, trace);
}

/** It adds to melee attack and damage alike. */
export function deathlessBonus(pools: VigorPools, body: VigorBody): number {
  return body.initiate && atThreshold(pools, body) ? DEATHLESS_BONUS : 0;
}

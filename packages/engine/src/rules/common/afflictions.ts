import type { Immunity } from '../../creature/creature.ts';
import { levelFor } from '../../creature/level.ts';
import { DEAD } from '../conditions.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { healsEachRound } from './natural-healing.ts';
import type { Pools } from './pools.ts';
import { COMMON } from './wording.ts';

/** Harm other than damage, each with the entry of `Immune` that stops it. */
const IMMUNITIES = {
  'con damage': 'ability damage',
  'con drain': 'ability drain',
  'con penalty': undefined,
  'negative level': 'energy drain',
  bleed: 'bleed',
} as const satisfies Record<string, Immunity | undefined>;

export type Affliction = keyof typeof IMMUNITIES;

export function isAffliction(event: string): event is Affliction {
  return event in IMMUNITIES;
}

/** Whether a creature's nature or its immunities spare it. */
export function isProofAgainst({ modifiers: { creature } }: Pools, affliction: Affliction, trace?: Trace): boolean {
  const immunity = IMMUNITIES[affliction];
  if (affliction === 'negative level' && creature.kind !== 'living') trace?.cite(COMMON.noLevelsToDrain);
  else if (affliction === 'bleed' && (creature.con === null || healsEachRound(creature)))
    trace?.cite(COMMON.doesNotBleed);
  else if (affliction.startsWith('con') && creature.con === null) trace?.cite(COMMON.noCon);
  else if (immunity && creature.defences.immune.has(immunity)) trace?.cite(COMMON.immuneTo, immunity);
  else return false;
  return true;
}

export function afflict(pools: Pools, body: Body, affliction: Affliction, amount: number, trace?: Trace): void {
  const { rules } = body;
  if (rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
  if (isProofAgainst(pools, affliction, trace)) return;
  if (affliction === 'bleed') {
    pools.bleed = Math.max(pools.bleed, amount);
    return trace?.cite(rules.bleeds, pools.bleed);
  }
  if (affliction === 'negative level') {
    levelFor(body.creature, 'a negative level');
    return rules.shiftLevels(pools, body, amount, trace);
  }
  const loss = affliction === 'con damage' ? 'damage' : affliction === 'con drain' ? 'drain' : 'penalty';
  rules.loseCon(pools, body, loss, amount, trace);
}

/** What each negative level takes from vigor or hit points, current and maximum. */
export const POINTS_PER_NEGATIVE_LEVEL = 5;

export function isDrainedOfLife(pools: Pools, body: Body): boolean {
  return pools.negativeLevels > 0 && pools.negativeLevels >= (body.creature.level ?? 0);
}

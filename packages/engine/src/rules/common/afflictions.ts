import type { Creature, Immunity } from '../../creature/creature.ts';
import { levelFor } from '../../creature/level.ts';
import { keyOf, LOSS_EVENTS, type LossEvent } from '../../creature/scores.ts';
import { DEAD } from '../conditions.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { healsEachRound } from './natural-healing.ts';
import type { Pools } from './pools.ts';
import { shiftLoss } from './scores.ts';
import { COMMON } from './wording.ts';

/** Harm other than damage. */
export type Affliction = LossEvent | 'negative level' | 'bleed';

export function isAffliction(event: string): event is Affliction {
  return event === 'negative level' || event === 'bleed' || LOSS_EVENTS.has(event);
}

/** The entry of `Immune` that stops it. */
function immunityTo(affliction: Affliction, { kind }: Creature): Immunity | undefined {
  const loss = LOSS_EVENTS.get(affliction);
  if (!loss) return affliction === 'bleed' ? 'bleed' : 'energy drain';
  // The mind of the undead can be damaged, though not their body.
  const spared = kind === 'undead' && loss.kind === 'damage' && /Int|Wis|Cha/.test(loss.score);
  return loss.kind === 'penalty' || spared ? undefined : `ability ${loss.kind}`;
}

/** Whether a creature's nature or its immunities spare it. */
export function isProofAgainst({ modifiers: { creature } }: Pools, affliction: Affliction, trace?: Trace): boolean {
  const immunity = immunityTo(affliction, creature);
  const score = LOSS_EVENTS.get(affliction)?.score;
  if (affliction === 'negative level' && creature.kind !== 'living') trace?.cite(COMMON.noLevelsToDrain);
  else if (affliction === 'bleed' && (creature.con === null || healsEachRound(creature)))
    trace?.cite(COMMON.doesNotBleed);
  else if (score === 'Con' && creature.con === null) trace?.cite(COMMON.noCon);
  else if (score && creature.cells[keyOf(score)] === null) trace?.cite(COMMON.noScore, score);
  else if (immunity && creature.defences.immune.has(immunity)) trace?.cite(COMMON.immuneTo, immunity);
  else return false;
  return true;
}

export function afflict(pools: Pools, body: Body, affliction: Affliction, amount: number, trace?: Trace): void {
  const { rules } = body;
  if (rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
  if (isProofAgainst(pools, affliction, trace)) return;
  const loss = LOSS_EVENTS.get(affliction);
  if (loss?.score === 'Con') return rules.loseCon(pools, body, loss.kind, amount, trace);
  if (loss) return shiftLoss(pools, body, loss, amount, trace);
  if (affliction === 'bleed') {
    pools.bleed = Math.max(pools.bleed, amount);
    return trace?.cite(rules.bleeds, pools.bleed);
  }
  levelFor(body.creature, 'a negative level');
  rules.shiftLevels(pools, body, amount, trace);
}

/** What each negative level takes from vigor or hit points, current and maximum. */
export const POINTS_PER_NEGATIVE_LEVEL = 5;

export function isDrainedOfLife(pools: Pools, body: Body): boolean {
  return pools.negativeLevels > 0 && pools.negativeLevels >= (body.creature.level ?? 0);
}

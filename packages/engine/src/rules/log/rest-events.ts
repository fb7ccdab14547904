import { keyOf, SCORES } from '../../creature/scores.ts';
import { ROUNDS_A_DAY } from '../../creature/time.ts';
import { refuseCell } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import { conHealedByRest } from '../common/constitution.ts';
import { gainsFromRest, type Rest } from '../common/natural-healing.ts';
import type { Pools } from '../common/pools.ts';
import { restoreScore, shiftLoss } from '../common/scores.ts';
import { COMMON } from '../common/wording.ts';
import { BLEEDING, DEAD, DYING } from '../conditions.ts';
import { endEffects, gives } from '../effects/effects.ts';
import { ageEffects } from '../effects/time.ts';
import { recharge, regainUses } from '../effects/uses.ts';
import type { Body, RuleSet } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { oneOf } from './details.ts';
import { amountOf, type LogEvent, type Row } from './event.ts';

/** The cells of the row that gives first aid under this rule set. */
export function firstAidRow({ events }: RuleSet): { event: 'first aid' | 'end'; details?: string } {
  return events.some(({ name }) => name === 'first aid')
    ? { event: 'first aid' }
    : { event: 'end', details: 'bleeding' };
}

export function firstAidEvent(summary: string): LogEvent {
  return {
    name: 'first aid',
    summary,
    details: [],
    read: () => (pools, body, _, trace) => {
      trace?.open('First aid');
      if (body.rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
      else body.rules.firstAid(pools, trace);
    },
  };
}

/** For those who rest, each night counts as a day. Uses return only with unbroken sleep. */
export function beginRest(pools: Pools, body: Body, row: Row, days: number, kind: Rest, trace?: Trace): void {
  const { rules, creature } = body;
  if (days === 0) return;
  const conditions = rules.conditions(pools, body);
  if (conditions & (BLEEDING | DYING)) {
    const aid = firstAidRow(rules).details
      ? 'first aid (log "end", "bleeding") or healing first'
      : 'a "first aid" row before it';
    refuseCell('event', 'rest', aid, `but ${creature.name} is ${conditions & DYING ? 'dying' : 'bleeding'}`);
  }
  if (creature.kind === 'undead' && creature.cells.int === undefined)
    row.remind('fill in its Int, with a dash if it is mindless and so gains nothing from rest');
  if (body.holdsOffDeath) pools.regenerationStopped = false;
  ageEffects(pools, body, days * ROUNDS_A_DAY, trace);
  if (kind === 'interrupted') return recharge(pools, days * ROUNDS_A_DAY, trace);
  regainUses(pools, creature, trace);
  if (conditions & DEAD || !gainsFromRest(creature) || pools.effects.length === 0) return;
  endEffects(pools, body, (it) => gives(it, 'fatigued', 'exhausted') && !it.effect.changes.ongoing, trace);
  for (const { effect } of pools.effects)
    if (effect.loss?.kind === 'damage')
      shiftLoss(pools, body, effect.loss, -days * conHealedByRest(kind === 'bed'), trace);
}

export function restEvent(summary: string): LogEvent {
  return {
    name: 'rest',
    synonyms: ['sleep'],
    shorthands: ['bed rest'],
    summary,
    amount: 'nights; blank is 1',
    units: ['night', 'nights', 'day', 'days'],
    details: ['interrupted', 'bed'],
    read({ words }) {
      const kind = words.has('interrupted') ? 'interrupted' : words.has('bed') ? 'bed' : 'sleep';
      return (pools, body, row, trace) => {
        const days = row.amount ?? 1;
        trace?.open(kind === 'bed' ? `${counted(days, 'day')} of bed rest` : `${counted(days, 'night')} of rest`);
        beginRest(pools, body, row, days, kind, trace);
        body.rules.rest(pools, body, days, kind, row.chance, trace);
      };
    },
  };
}

const RESTORED = ['damage', 'drain', 'penalty', 'levels'] as const;

export function restoreEvent(summary: string): LogEvent {
  return {
    name: 'restore',
    synonyms: ['restoration'],
    summary,
    amount: 'ability points or levels',
    details: [...RESTORED, ...SCORES.words.map(keyOf)],
    read(details) {
      const score = SCORES.find(oneOf(details, SCORES.words.map(keyOf)) ?? 'con')!;
      const loss = oneOf(details, RESTORED) ?? 'damage';
      return (pools, body, row, trace) => {
        const { rules } = body;
        const points = amountOf(row, 'the points restored');
        trace?.open(`Restoration of ${points}`);
        if (rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
        else if (loss === 'levels') rules.shiftLevels(pools, body, -points, trace);
        else restoreScore(pools, body, { score, kind: loss }, points, trace);
      };
    },
  };
}

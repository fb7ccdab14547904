import { ROUNDS_A_DAY } from '../../creature/time.ts';
import { refuseCell } from '../../input/refusal.ts';
import { counted } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { BLEEDING, DEAD, DYING } from '../conditions.ts';
import { ageEffects } from '../effects/effects.ts';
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
export function beginRest(pools: Pools, body: Body, row: Row, days: number, unbroken: boolean, trace?: Trace): void {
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
  if (unbroken) regainUses(pools, trace);
  else recharge(pools, days * ROUNDS_A_DAY, trace);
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
        beginRest(pools, body, row, days, kind !== 'interrupted', trace);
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
    details: RESTORED,
    read(details) {
      const loss = oneOf(details, RESTORED) ?? 'damage';
      return (pools, body, row, trace) => {
        const { rules } = body;
        const points = amountOf(row, 'the points restored');
        trace?.open(`Restoration of ${points}`);
        if (rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
        else if (loss === 'levels') rules.shiftLevels(pools, body, -points, trace);
        else rules.restore(pools, body, loss, points, trace);
      };
    },
  };
}

import { FULL_NAMES, LOSS_EVENTS, type LossEvent } from '../../creature/scores.ts';
import { duration, ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { Refusal, refuseCell } from '../../input/refusal.ts';
import { capitalised, counted, list } from '../../input/words.ts';
import { afflict, type Affliction } from '../common/afflictions.ts';
import type { Pools } from '../common/pools.ts';
import { grantTemporary, MOST_GRANTS } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { ACTION_TYPES, conditionNames, DEAD, forbidding, type ActionType } from '../conditions.ts';
import { passTime } from '../effects/time.ts';
import { modifiersOf } from '../effects/modifiers.ts';
import type { Body } from '../rule-set.ts';
import type { Reason } from '../trace.ts';
import { oneOf } from './details.ts';
import { amountOf, type LogEvent, type Row } from './event.ts';
import { useEvent } from './use-event.ts';
import { SAVE_ROLL, withSave } from './with-save.ts';

/** Refuses an action that a condition forbids. */
export function checkActionType(pools: Pools, body: Body, action: ActionType): void {
  const conditions = body.rules.conditions(pools, body);
  const forbidden = forbidding(conditions, action);
  if (forbidden === 0) return;
  const fromEffects = pools.effects.flatMap(({ effect }) =>
    modifiersOf(body.unaffected, [effect]).conditions & forbidden ? effect.changes.conditions : [],
  );
  const { name } = body.creature;
  const may = forbidding(conditions, 'move')
    ? 'cannot act'
    : forbidding(conditions, 'standard')
      ? 'can only move'
      : 'has only one standard or move action';
  const message = `${name} is ${list([...new Set([...conditionNames(forbidden), ...fromEffects])], 'and')} and ${may}.`;
  const expected = forbidding(conditions, 'standard') ? 'a creature that can act' : 'one standard or one move action';
  const problem = { kind: 'problem', code: 'not-allowed', creature: name, message } as const;
  throw new Refusal({ field: 'The action', received: `"${action}"`, expected, message, problem });
}

/** For `set`. */
export function atMost(row: Row, pool: string, most: number): number {
  const value = amountOf(row, 'the new value; type "zero" for 0');
  return value <= most ? value : refuseCell('amount', value, `at most ${most}, the maximum for ${pool}`);
}

function afflictionEvent(
  name: Affliction,
  info: Pick<LogEvent, 'synonyms' | 'summary' | 'amount' | 'units' | 'rare'>,
): LogEvent {
  return {
    name,
    ...info,
    details: [],
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave(name, details, (pools, body, row, trace) => {
        const amount = name === 'negative level' ? (row.amount ?? 1) : amountOf(row, `the ${info.amount}`);
        trace?.open(name === 'negative level' ? counted(amount, name) : `${capitalised(name)} of ${amount}`);
        if (row.halved) trace?.cite(COMMON.save, amount, amount >> 1);
        afflict(pools, body, name, row.halved ? amount >> 1 : amount, trace);
      }),
  };
}

/** The events that are typed alike under every rule set, each handing over to that rule set's own rule. */
export function sharedEvents(
  gainedTemporary: Reason<[number, number]>,
  bleed: Pick<LogEvent, 'summary' | 'amount'>,
): LogEvent[] {
  const time = (name: 'rounds' | 'minutes', unit: string, roundsEach: number, synonyms: string[]): LogEvent => ({
    name,
    synonyms: [unit, ...synonyms],
    summary: `Time passes for everyone, in ${name}.`,
    amount: roundsEach === 1 ? `${name}; blank is 1` : name,
    units: [name, unit],
    details: [],
    everyone: true,
    read: () => (pools, body, row, trace) => {
      const rounds = (roundsEach === 1 ? (row.amount ?? 1) : amountOf(row, `the number of ${name}`)) * roundsEach;
      trace?.open(`After ${rounds > 0 ? duration(rounds) : 'no time'}`);
      if (rounds > 0) passTime(pools, body, rounds, trace);
    },
  });

  return [
    {
      name: 'temp',
      synonyms: ['temporary', 'temp hp', 'temp vigor', 'temporary hit points', 'temporary vigor'],
      summary: 'Temporary points. Name their Source so that different sources add up.',
      amount: 'temporary points',
      details: [],
      read: () => (pools, body, row, trace) => {
        const points = amountOf(row, 'the temporary points');
        trace?.open(`${counted(points, 'temporary point')}${row.source ? ` from ${row.source}` : ''}`);
        if (body.rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
        grantTemporary(pools, row.source, points, gainedTemporary, trace);
        if (pools.grants.length > MOST_GRANTS)
          refuseCell('source', row.source, `at most ${MOST_GRANTS} sources of temporary points at once`);
      },
    },
    {
      name: 'act',
      synonyms: ['action', 'acts'],
      summary: "One turn's actions, a standard action unless Details says otherwise.",
      details: ACTION_TYPES,
      roll: 'the d20 for a check to stay conscious, if one is due',
      read(details) {
        const { words } = details;
        // A standard and a move action together take the whole turn. A swift action fits beside anything.
        const main =
          words.has('standard') && words.has('move')
            ? 'full'
            : oneOf(details, ['standard', 'move', 'two moves', 'full']);
        const action = main ?? (words.has('swift') ? 'swift' : 'standard');
        return (pools, body, row, trace) => {
          checkActionType(pools, body, action);
          trace?.open(action === 'two moves' ? 'Two moves' : `A ${action} action`);
          body.rules.act(pools, body, action, row.chance, trace);
        };
      },
    },
    useEvent(),
    ...Array.from(LOSS_EVENTS, ([name, { score, kind }]) =>
      afflictionEvent(name as LossEvent, {
        synonyms: [`${FULL_NAMES[score]} ${kind}`],
        summary: `${FULL_NAMES[score]} ${kind}.`,
        amount: `points of ${FULL_NAMES[score]} ${kind}`,
        rare: score !== 'Con',
      }),
    ),
    afflictionEvent('bleed', { ...bleed, synonyms: ['bleeding', 'bleed damage'] }),
    afflictionEvent('negative level', {
      synonyms: ['negative levels', 'energy drain', 'level drain'],
      summary: 'Negative levels.',
      amount: 'levels; blank is 1',
      units: ['level', 'levels'],
    }),
    {
      name: 'con bonus',
      synonyms: ['constitution bonus'],
      summary: 'A temporary bonus to Constitution, taken back by hand. An effect such as rage does that itself.',
      amount: 'points; a negative amount takes them back',
      signed: true,
      details: [],
      read: () => (pools, body, row, trace) => {
        const points = amountOf(row, 'the bonus, or minus the bonus when it ends');
        trace?.open(points < 0 ? `A Con bonus of ${-points} ends` : `A Con bonus of ${points}`);
        if (body.rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
        else body.rules.shiftConBonus(pools, body, points, trace);
      },
    },
    time('rounds', 'round', 1, ['next round', 'end of round', 'new round', 'end round', 'round ends']),
    time('minutes', 'minute', ROUNDS_A_MINUTE, ['min', 'mins']),
  ];
}

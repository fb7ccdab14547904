import type { Creature } from '../../creature/creature.ts';
import { refuse } from '../../input/refusal.ts';
import { keysOf } from '../../input/table.ts';
import { counted, list } from '../../input/words.ts';
import { CON_LOSSES, type ConLoss } from '../common/constitution.ts';
import type { Rest } from '../common/natural-healing.ts';
import { grantTemporary, MOST_GRANTS, type Temporary } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import {
  ACTIONS,
  conditionNames,
  DEAD,
  duration,
  forbidding,
  ROUNDS_A_MINUTE,
  type Action,
  type Conditions,
} from '../conditions.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import type { Reason, Trace } from '../trace.ts';
import { oneOf, type Details } from './details.ts';
import { amountOf, type LogEvent, type Row } from './event.ts';

/** Refuses an action that a condition forbids. */
export function checkAction(creature: Creature, conditions: Conditions, action: Action): void {
  const forbidden = forbidding(conditions, action);
  if (forbidden === 0) return;
  const expected = forbidding(conditions, 'standard') ? 'a creature that can act' : 'one standard or one move action';
  refuse('The action', action, expected, `but ${creature.name} is ${list(conditionNames(forbidden), 'and')}`);
}

/** For `set`. */
export function atMost(row: Row, pool: string, most: number): number {
  const value = amountOf(row, 'the new value; type "zero" for 0');
  return value <= most ? value : refuse('Amount', value, `at most ${most}, the maximum for ${pool}`);
}

export function restOf({ words }: Details): Rest {
  if (words.has('interrupted')) return 'interrupted';
  return words.has('bed') ? 'bed' : 'sleep';
}

/** Whether rest helps an undead turns on whether it has a mind. */
export function askForMind(row: Row, creature: Creature): void {
  if (creature.kind === 'undead' && creature.int === undefined)
    row.remind('fill in its Int, with a dash if it is mindless and so gains nothing from rest');
}

interface ConRules<B, P> {
  loseCon(pools: P, body: B, loss: ConLoss, points: number, trace?: Trace): void;
  boostCon(pools: P, body: B, points: number, trace?: Trace): void;
}

/** The events that are typed alike under every rule set, each handing over to that rule set's own rule. */
export function sharedEvents<B extends Body, P extends Temporary>(
  rules: Pick<CombatRules<B, P>, 'conditions' | 'act' | 'pass'> & ConRules<B, P>,
  gainedTemporary: Reason<[number, number]>,
): LogEvent<B, P>[] {
  const time = (name: string, unit: string, roundsEach: number, synonyms: string[]): LogEvent<B, P> => ({
    name,
    synonyms: [unit, ...synonyms],
    summary: `Time passes for everyone, in ${name}.`,
    amount: name,
    units: [name, unit],
    details: [],
    everyone: true,
    read: () => (pools, body, row, trace) => {
      const rounds = amountOf(row, `the number of ${name}`) * roundsEach;
      trace?.open(`After ${rounds > 0 ? duration(rounds) : 'no time'}`);
      if (rounds > 0) rules.pass(pools, body, rounds, trace);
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
        if (rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
        grantTemporary(pools, row.source, points, gainedTemporary, trace);
        if (pools.grants.length > MOST_GRANTS)
          refuse('Source', row.source, `at most ${MOST_GRANTS} sources of temporary points at once`);
      },
    },
    {
      name: 'act',
      synonyms: ['action', 'acts'],
      summary: "One turn's actions, a standard action unless Details says otherwise.",
      details: ACTIONS,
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
          checkAction(body.creature, rules.conditions(pools, body), action);
          trace?.open(action === 'two moves' ? 'Two moves' : `A ${action} action`);
          rules.act(pools, body, action, row.chance, trace);
        };
      },
    },
    ...keysOf(CON_LOSSES).map((loss): LogEvent<B, P> => ({
      name: `con ${loss}`,
      synonyms: [`constitution ${loss}`],
      summary: `Constitution ${loss}.`,
      amount: 'points',
      details: [],
      read: () => (pools, body, row, trace) => {
        const points = amountOf(row, `the points of Constitution ${loss}`);
        trace?.open(`Con ${loss} of ${points}`);
        rules.loseCon(pools, body, loss, points, trace);
      },
    })),
    {
      name: 'con bonus',
      synonyms: ['constitution bonus'],
      summary: 'A temporary bonus to Constitution, such as rage.',
      amount: 'points; a negative amount takes them back',
      signed: true,
      details: [],
      read: () => (pools, body, row, trace) => {
        const points = amountOf(row, 'the bonus, or minus the bonus when it ends');
        trace?.open(points < 0 ? `A Con bonus of ${-points} ends` : `A Con bonus of ${points}`);
        rules.boostCon(pools, body, points, trace);
      },
    },
    time('rounds', 'round', 1, ['next round', 'end of round']),
    time('minutes', 'minute', ROUNDS_A_MINUTE, ['min', 'mins']),
  ];
}

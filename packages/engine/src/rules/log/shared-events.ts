import type { Creature } from '../../creature/creature.ts';
import { duration, ROUNDS_A_DAY, ROUNDS_A_MINUTE } from '../../creature/time.ts';
import { Refusal, refuse } from '../../input/refusal.ts';
import { keysOf } from '../../input/table.ts';
import { capitalised, counted, list } from '../../input/words.ts';
import { afflict, type Affliction } from '../common/afflictions.ts';
import { CON_LOSSES } from '../common/constitution.ts';
import type { Rest } from '../common/natural-healing.ts';
import type { Pools } from '../common/pools.ts';
import { grantTemporary, MOST_GRANTS } from '../common/temporary.ts';
import { COMMON } from '../common/wording.ts';
import { ACTION_TYPES, conditionNames, DEAD, forbidding, type ActionType } from '../conditions.ts';
import { ageEffects } from '../effects/effects.ts';
import { modifiersOf } from '../effects/modifiers.ts';
import { recharge, regainUses } from '../effects/uses.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import type { Reason, Trace } from '../trace.ts';
import { oneOf, type Details } from './details.ts';
import { effectEvent } from './effect-events.ts';
import { amountOf, type LogEvent, type Row } from './event.ts';
import { useEvent } from './use-event.ts';
import { SAVE_ROLL, withSave } from './with-save.ts';

/** Refuses an action that a condition forbids. */
export function checkActionType<B extends Body, P extends Pools>(
  rules: CombatRules<B, P>,
  pools: P,
  body: B,
  action: ActionType,
): void {
  const conditions = rules.conditions(pools, body);
  const forbidden = forbidding(conditions, action);
  if (forbidden === 0) return;
  const fromEffects = pools.effects.flatMap(({ effect }) =>
    modifiersOf(body.creature, [effect]).conditions & forbidden ? effect.changes.conditions : [],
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

function afflictionEvent<B extends Body, P extends Pools>(
  rules: CombatRules<B, P>,
  name: Affliction,
  info: Pick<LogEvent<B, P>, 'synonyms' | 'summary' | 'amount' | 'units'>,
): LogEvent<B, P> {
  return {
    name,
    ...info,
    details: [],
    saves: true,
    roll: SAVE_ROLL,
    read: (details) =>
      withSave(rules, name, details, (pools, body, row, trace) => {
        const amount = name === 'negative level' ? (row.amount ?? 1) : amountOf(row, `the ${info.amount}`);
        trace?.open(name === 'negative level' ? counted(amount, name) : `${capitalised(name)} of ${amount}`);
        if (row.halved) trace?.cite(COMMON.save, amount, amount >> 1);
        afflict(rules, pools, body, name, row.halved ? amount >> 1 : amount, trace);
      }),
  };
}

/** The events that are typed alike under every rule set, each handing over to that rule set's own rule. */
export function sharedEvents<B extends Body, P extends Pools>(
  rules: CombatRules<B, P>,
  gainedTemporary: Reason<[number, number]>,
  bleed: Pick<LogEvent<B, P>, 'summary' | 'amount'>,
): LogEvent<B, P>[] {
  const time = (name: 'rounds' | 'minutes', unit: string, roundsEach: number, synonyms: string[]): LogEvent<B, P> => ({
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
          checkActionType(rules, pools, body, action);
          trace?.open(action === 'two moves' ? 'Two moves' : `A ${action} action`);
          rules.act(pools, body, action, row.chance, trace);
        };
      },
    },
    effectEvent(rules),
    useEvent(rules),
    ...keysOf(CON_LOSSES).map((loss) =>
      afflictionEvent(rules, `con ${loss}`, {
        synonyms: [`constitution ${loss}`],
        summary: `Constitution ${loss}.`,
        amount: `points of Constitution ${loss}`,
      }),
    ),
    afflictionEvent(rules, 'bleed', { ...bleed, synonyms: ['bleeding', 'bleed damage'] }),
    afflictionEvent(rules, 'negative level', {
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
        if (rules.conditions(pools, body) & DEAD) trace?.cite(COMMON.dead);
        else rules.shiftConBonus(pools, body, points, trace);
      },
    },
    time('rounds', 'round', 1, ['next round', 'end of round', 'new round', 'end round', 'round ends']),
    time('minutes', 'minute', ROUNDS_A_MINUTE, ['min', 'mins']),
  ];
}

/** For those who rest, each night counts as a day. Uses return only with unbroken sleep. */
export function passDays<B extends Body & { readonly holdsOffDeath: boolean }, P extends Pools>(
  rules: CombatRules<B, P>,
  pools: P,
  body: B,
  days: number,
  unbroken: boolean,
  trace?: Trace,
): void {
  if (days === 0) return;
  if (body.holdsOffDeath) pools.regenerationStopped = false;
  ageEffects(rules, pools, body, days * ROUNDS_A_DAY, trace);
  if (unbroken) regainUses(pools, trace);
  else recharge(pools, days * ROUNDS_A_DAY, trace);
}

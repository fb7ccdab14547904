import { RECHARGE } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Creature } from '../../creature/creature.ts';
import { inColumn, refuse, refuseCell } from '../../input/refusal.ts';
import { counted, fold, list, Vocabulary } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import { canUse, drawOn, leftIn, roundsToRecharge, spendUse, usesLeft } from '../effects/uses.ts';
import type { Body } from '../rule-set.ts';
import { reason } from '../trace.ts';
import type { LogEvent } from './event.ts';

export function findAction({ name: user, actions, cells }: Creature, name: string, field: string): CreatureAction {
  const wanted = fold(name);
  const found = actions.find((it) => it.name === name) ?? actions.find((it) => fold(it.name) === wanted);
  if (found) return found;
  const names = [...actions, ...(field === 'Details' ? (cells.uses ?? []) : [])].map((it) => it.name);
  const meant = new Vocabulary(names).nearest(name);
  return refuse(
    field,
    name,
    names.length > 0 ? `one of ${user}'s actions: ${list(names)}` : `Actions for ${user} in the roster`,
    {
      code: 'unknown-name',
      suggestion: names.find((it) => it === meant || (wanted !== '' && fold(it).includes(wanted))),
    },
  );
}

export function checkUse(pools: Pools, { creature }: Body, action: CreatureAction, field: string): void {
  if (canUse(pools, action)) return;
  const cause =
    usesLeft(pools, action) === 0
      ? `but ${creature.name} has no use of it left before resting`
      : `which needs ${counted(roundsToRecharge(pools, action), 'more round')} to recharge`;
  refuse(field, action.name, 'an action that is ready', { cause, code: 'not-allowed' });
}

const DRAWN = reason('common.uses', (left: number) => `${left} left`);

export function useEvent(): LogEvent {
  return {
    name: 'use',
    synonyms: ['uses', 'used'],
    summary: "Spends a use of one of the target's Actions, or of a pool in its Uses, named in Details.",
    amount: 'how many; blank is 1, and below 0 gives some back',
    signed: true,
    named: true,
    details: [],
    roll: 'the rounds until it recharges, if it has to',
    read:
      ({ name }) =>
      (pools, body, row, trace) => {
        const { creature } = body;
        const isNamed = (it: { name: string }) => fold(it.name) === fold(name);
        const pool = creature.actions.some(isNamed) ? undefined : creature.cells.uses?.find(isNamed);
        const action = pool ? undefined : inColumn('details', () => findAction(creature, name, 'Details'));
        const times = row.amount ?? 1;
        trace?.open(`${times < 0 ? 'Gets back' : 'Uses'} ${(pool ?? action)!.name}`);
        if (body.rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
        if (action && times > 0) inColumn('details', () => checkUse(pools, body, action, 'Details'));
        const left = pool ? leftIn(pools, pool) : usesLeft(pools, action!);
        if (times > left)
          refuseCell('amount', times, `at most the ${left} that ${creature.name} has left`, { code: 'not-allowed' });
        if (!action) {
          drawOn(pools, pool!, times);
          return trace?.cite(DRAWN, leftIn(pools, pool!));
        }
        const dice = times > 0 ? action.recharge : undefined;
        const rounds = dice && (dice.min === dice.max ? dice.min : row.chance.total(RECHARGE, dice));
        spendUse(pools, action, rounds ?? 0, times, trace);
        if (times > 0 && !action.helps && !action.trigger)
          for (const hooks of pools.modifiers.hooks) hooks.attacks?.({ pools, body }, undefined, trace);
      },
  };
}

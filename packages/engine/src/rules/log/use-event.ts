import { RECHARGE } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Creature } from '../../creature/creature.ts';
import { inColumn, refuse } from '../../input/refusal.ts';
import { counted, fold, list, Vocabulary } from '../../input/words.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { DEAD } from '../conditions.ts';
import { canUse, roundsToRecharge, spendUse, usesLeft } from '../effects/uses.ts';
import type { Body } from '../rule-set.ts';
import type { LogEvent } from './event.ts';

export function findAction({ name: user, actions }: Creature, name: string, field: string): CreatureAction {
  const wanted = fold(name);
  const found = actions.find((it) => it.name === name) ?? actions.find((it) => fold(it.name) === wanted);
  if (found) return found;
  const names = actions.map((it) => it.name);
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

export function useEvent(): LogEvent {
  return {
    name: 'use',
    synonyms: ['uses', 'used'],
    summary: "Spends a use of one of the target's Actions, named in Details. Rest returns them.",
    named: true,
    details: [],
    roll: 'the rounds until it recharges, if it has to',
    read:
      ({ name }) =>
      (pools, body, row, trace) => {
        const action = inColumn('details', () => findAction(body.creature, name, 'Details'));
        trace?.open(`Uses ${action.name}`);
        if (body.rules.conditions(pools, body) & DEAD) return trace?.cite(COMMON.dead);
        inColumn('details', () => checkUse(pools, body, action, 'Details'));
        const dice = action.recharge;
        const rounds = dice && (dice.min === dice.max ? dice.min : row.chance.total(RECHARGE, dice));
        spendUse(pools, action, rounds ?? 0, trace);
      },
  };
}

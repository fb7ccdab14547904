import { SAVE } from '../../chance/chance.ts';
import { D20 } from '../../dice/index.ts';
import { DEAD, DOWN, DYING } from '../conditions.ts';
import { react } from '../effects/effects.ts';
import type { Duty } from '../hooks.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import type { Context } from './context.ts';

export const DYING_CHECK: Duty = {
  name: 'dying',
  text: 'a Con check to become stable, or it loses 1',
  when: 'start',
  settle: ({ pools, body }, { chance }, trace) => body.rules.checkDying?.(pools, body, chance, trace),
};

/** All that a creature's turn brings. `others` are everyone else who is there, and `foes` those of them against it. */
export function dutiesOf(self: Fighter, others: readonly Fighter[] = [], foes = others): Duty[] {
  const conditions = conditionsOf(self);
  if (conditions & DEAD) return [];
  const duties = conditions & DYING ? [DYING_CHECK] : [];
  for (const owner of [self, ...foes]) {
    if (owner !== self && conditionsOf(owner) & DOWN) continue;
    for (const hooks of owner.pools.modifiers.hooks) duties.push(...(hooks.owes?.(self, owner, others) ?? []));
  }
  return duties;
}

/** Sees to a duty with the context's dice, and writes its row. The context's user is whoever's duty or action it is. */
export function perform(duty: Duty, self: Fighter, context: Context): ReturnType<NonNullable<Duty['settle']>> {
  const { chance, observer } = context;
  const { pools, body } = self;
  if (duty.of) return void duty.run!(self, context);
  observer?.begins?.(duty.name, []);
  observer?.turnTo?.(self);
  const rolls: (number | string)[] = [];
  const amounts: number[] = [];
  const noted = (list: unknown[], total: number) => (list.push(total), total);
  const before = body.rules.points(pools);
  const outcome = duty.settle?.(self, {
    chance: {
      total: (roll, dice) => noted(rolls, chance.total(roll, dice)),
      check: (roll, need, die = D20) => noted(rolls, chance.total(roll, die)) >= need,
    },
    save() {
      const roll = chance.save?.() ?? chance.total(SAVE, D20);
      rolls.push(typeof roll === 'number' ? roll : roll ? 'saved' : 'failed');
      return roll;
    },
    amount: (roll, dice) => noted(amounts, Math.max(0, dice.count > 0 ? chance.total(roll, dice) : dice.min)),
  });
  react(pools, body, before);
  const amount = amounts.length > 1 ? amounts.join(' + ') : amounts[0] === 0 ? 'zero' : amounts[0];
  observer?.did(self, {
    event: 'ongoing',
    ...(amount && { amount }),
    details: duty.name,
    ...(rolls[0] && { roll: rolls[0] }),
  });
  duty.run?.(self, context);
  return outcome;
}

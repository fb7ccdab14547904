import { RECHARGE } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Weapon } from '../../creature/creature.ts';
import { attackModifier, type Swing } from '../attack/swing.ts';
import { COMMON } from '../common/wording.ts';
import type { ActionType } from '../conditions.ts';
import { spendUse } from '../effects/uses.ts';
import { NO_HOOKS } from '../hooks.ts';
import type { Fighter } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { Context } from './context.ts';
import { attack, deliver } from './pipeline.ts';
import { readyAction } from './ready.ts';

const NO_HITS: readonly Weapon[] = [];

/** What a turn of so many swings is paid for as. It is paid for afterwards, so one who faints has still made them. */
export function actionTypeFor(swings: number): ActionType | undefined {
  if (swings === 0) return undefined;
  return swings > 1 ? 'full' : 'standard';
}

/** Each swing in turn, and what follows from their hits. `landed` have already hit the first target in this turn. */
export function fullAttack(swings: readonly Swing[], first: Fighter, context: Context, landed = NO_HITS): void {
  const hooks = context.user?.pools.modifiers.hooks ?? NO_HOOKS;
  let target: Fighter | undefined = first;
  for (const swing of swings) {
    target ??= context.nextTarget?.();
    if (!target) return;
    context.observer?.begins?.(swing.action.name, [target]);
    if (!attack(swing, target, context)) continue;
    if (hooks.length > 0 && !context.hasFallen?.(target)) {
      landed = [...landed, swing.action.weapon!];
      for (const it of hooks) it.followsUp?.(landed, target, context);
    }
    if (!context.hasFallen?.(target)) continue;
    target = undefined;
    landed = NO_HITS;
  }
}

function isWeakEnough({ body: { creature } }: Fighter, mostHitDice: number, trace?: Trace): boolean {
  if ((creature.level ?? 0) <= mostHitDice) return true;
  trace?.cite(COMMON.tooManyHitDice, creature.name, mostHitDice);
  return false;
}

/** One use of an action by the context's user, from its first die to its last. It does not pay for the turn. */
export function useAction(
  action: CreatureAction,
  chosen: readonly Fighter[],
  context: Context,
  atWounds = false,
): void {
  const { chance, observer } = context;
  const user = context.user!;
  const { name, roll, recharge: dice, mostHitDice } = action;
  observer?.begins?.(name, action.self ? [] : chosen);
  const recharge = dice && dice.min < dice.max ? chance.total(RECHARGE, dice) : undefined;
  observer?.used(user, action, recharge);
  spendUse(user.pools, action, recharge ?? dice?.min ?? 0);
  const targets = mostHitDice ? chosen.filter((target) => isWeakEnough(target, mostHitDice, observer?.trace)) : chosen;
  const ready = readyAction(action, atWounds);
  if (targets.length === 0) return;
  if (!roll) return deliver(ready, targets, context);
  const swing = { action: ready, bonus: roll.bonus, modifier: attackModifier(user, roll.ranged), damageBonus: 0 };
  for (const target of targets) attack(swing, target, context);
}

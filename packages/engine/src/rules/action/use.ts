import { RECHARGE } from '../../chance/chance.ts';
import type { CreatureAction } from '../../creature/consequence.ts';
import type { Weapon } from '../../creature/creature.ts';
import { cached } from '../../input/cached.ts';
import { attackModifier, swingOf, type Swing } from '../attack/swing.ts';
import { COMMON } from '../common/wording.ts';
import type { ActionType } from '../conditions.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import { spendUse } from '../effects/uses.ts';
import { NO_HOOKS } from '../hooks.ts';
import { withModifiers, type Fighter } from '../rule-set.ts';
import type { Context } from './context.ts';
import { attack, deliver, formOf, reveal } from './pipeline.ts';
import { readyAction, type ReadyAction } from './ready.ts';

const NO_HITS: readonly Weapon[] = [];

/** What a turn of so many swings is paid for as. It is paid for afterwards, so one who faints has still made them. */
export function actionTypeFor(swings: number): ActionType | undefined {
  if (swings === 0) return undefined;
  return swings > 1 ? 'full' : 'standard';
}

/** For one whose state has changed since its first swing, as when it stops being invisible. */
function madeAfresh(swing: Swing, user: Fighter, modifiers: Modifiers): Swing {
  const [before, now] = [swingOf(withModifiers(user, modifiers), swing.action), swingOf(user, swing.action)];
  const modifier = swing.modifier + now.modifier - before.modifier;
  return { ...swing, modifier, damageBonus: swing.damageBonus + now.damageBonus - before.damageBonus };
}

/** Each swing in turn, and what follows from their hits. `landed` have already hit the first target in this turn. */
export function fullAttack(swings: readonly Swing[], first: Fighter, context: Context, landed = NO_HITS): void {
  const { user } = context;
  const modifiers = user?.pools.modifiers;
  const hooks = modifiers?.hooks ?? NO_HOOKS;
  let target: Fighter | undefined = first;
  for (const swing of swings) {
    target ??= context.nextTarget?.();
    if (!target) return;
    context.observer?.begins?.(swing.action.name, [target]);
    const made = user?.pools.modifiers === modifiers ? swing : madeAfresh(swing, user!, modifiers!);
    if (!attack(made, target, context)) continue;
    if (hooks.length > 0 && !context.hasFallen?.(target)) {
      landed = [...landed, swing.action.weapon!];
      for (const it of hooks) it.followsUp?.(landed, target, context);
    }
    if (!context.hasFallen?.(target)) continue;
    target = undefined;
    landed = NO_HITS;
  }
}

function isAdmitted(action: CreatureAction, target: Fighter, { user, chance, observer }: Context): boolean {
  const { hooks } = target.pools.modifiers;
  if (hooks.length > 0) observer?.turnTo?.(target);
  return hooks.every((it) => it.admits?.(action, user!, chance, observer?.trace) ?? true);
}

function pick(ready: ReadyAction, chosen: readonly Fighter[], context: Context): readonly Fighter[] {
  const trace = context.observer?.trace;
  const open = chosen.filter((target) => formOf(ready, target, context).parts.length > 0);
  if (trace) for (const it of chosen) if (!open.includes(it)) trace.cite(COMMON.unaffected, it.body.creature.name);
  return ready.hooks.reduce<readonly Fighter[]>((some, it) => it.picks?.(some, trace) ?? some, open);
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
  const { name, roll, rays, recharge: dice } = action;
  observer?.begins?.(name, action.self ? [] : chosen);
  const recharge = dice && dice.min < dice.max ? chance.total(RECHARGE, dice) : undefined;
  observer?.used(user, action, recharge);
  spendUse(user.pools, action, recharge ?? dice?.min ?? 0);
  const ready = readyAction(action, atWounds);
  const picked = ready.hooks.length > 0 ? pick(ready, chosen, context) : chosen;
  const admits = (target: Fighter) => isAdmitted(action, target, context);
  if (roll) {
    const swing = { action: ready, bonus: roll.bonus, modifier: attackModifier(user, roll.ranged), damageBonus: 0 };
    const aimedAt = rays && picked[0] ? Array.from({ length: rays }, (_, at) => picked[at % picked.length]!) : picked;
    const admitsOnce = rays ? cached(admits) : admits;
    for (const target of aimedAt) if (admitsOnce(target)) attack(swing, target, context);
  } else if (ready.hooks.length === 0) deliver(ready, picked.filter(admits), context);
  else {
    const forms = new Map<ReadyAction, Fighter[]>();
    for (const target of picked) {
      const form = formOf(ready, target, context);
      if (!forms.get(form)?.push(target)) forms.set(form, [target]);
    }
    for (const [form, targets] of forms) deliver(form, targets.filter(admits), context);
  }
  if (!action.helps && !action.trigger) reveal(context);
}

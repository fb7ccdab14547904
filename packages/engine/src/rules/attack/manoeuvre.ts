import type { Bonus, BonusType } from '../../creature/bonuses.ts';
import { asMet } from '../action/pipeline.ts';
import type { Context } from '../action/context.ts';
import { naturalToSave } from '../common/saves.ts';
import { stepOf } from '../common/scores.ts';
import { HELPLESS, STUNNED, UNCONSCIOUS } from '../conditions.ts';
import { bonusTo } from '../effects/stacking.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';
import { reason } from '../trace.ts';
import { fromDex, isOffGuard } from './to-hit.ts';

const AGAINST_THE_STUNNED = 4;

const CHECKED = reason(
  'common.manoeuvres',
  (name: string, cmb: number, cmd: number, made: boolean) =>
    `its check to ${name}, at ${cmb < 0 ? '' : '+'}${cmb} against CMD ${cmd}, ${made ? 'succeeds' : 'fails'}`,
);
const NOT_RUN = reason(
  'common.manoeuvres',
  (name: string) => `its check to ${name} is not run, for want of a CMB or a CMD`,
);

/** Size bears on manoeuvres the other way round, so its effects give those a bonus of their own. */
const apartFromSize = (bonuses: readonly Bonus[]) =>
  bonuses.filter(({ to, type }) => type !== 'size' || to.startsWith('CM'));

export function cmbOf(fighter: Fighter): number | undefined {
  const { cmb } = fighter.body.creature.cells;
  const { modifiers, negativeLevels } = fighter.pools;
  const fromEffects = bonusTo(apartFromSize(modifiers.bonuses), ['CMB', 'attack', 'melee attack']);
  return cmb === undefined ? undefined : cmb + stepOf(fighter, 'Str') + fromEffects - negativeLevels;
}

export function cmdOf(fighter: Fighter): number | undefined {
  const { cmd } = fighter.body.creature.cells;
  const { modifiers, negativeLevels } = fighter.pools;
  const ignored: BonusType[] = ['armor', 'shield', 'natural', ...(isOffGuard(fighter) ? (['dodge'] as const) : [])];
  const fromEffects = bonusTo(apartFromSize(modifiers.bonuses), ['CMD', 'AC', 'melee AC'], ignored);
  return cmd === undefined ? undefined : cmd + stepOf(fighter, 'Str') + fromDex(fighter) + fromEffects - negativeLevels;
}

/** The context's user tries a manoeuvre on the target. `name` follows "to": `trip`, `hold on`. */
export function manoeuvre(name: string, bonus: number, target: Fighter, context: Context): boolean {
  const { user, chance, observer } = context;
  const [cmb, cmd] = [user && cmbOf(user), cmdOf(asMet(target, context))];
  if (cmb === undefined || cmd === undefined) {
    observer?.trace?.cite(NOT_RUN, name);
    return false;
  }
  const conditions = conditionsOf(target);
  const total = cmb + bonus + (conditions & STUNNED ? AGAINST_THE_STUNNED : 0);
  const made =
    (conditions & (UNCONSCIOUS | HELPLESS)) !== 0 ||
    chance.check({ purpose: 'check', name }, naturalToSave(cmd, total));
  observer?.trace?.cite(CHECKED, name, total, cmd, made);
  return made;
}

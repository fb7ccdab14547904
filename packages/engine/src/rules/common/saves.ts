import type { Effect, Stat } from '../../creature/effect.ts';
import { SAVE_NAMES, type Save, type SaveKind } from '../../creature/save.ts';
import { refuse } from '../../input/refusal.ts';
import { DEAD, fatiguePenalty, HELPLESS, UNCONSCIOUS } from '../conditions.ts';
import { isImmuneToEffect } from '../effects/effects.ts';
import { bonusTo } from '../effects/modifiers.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { isAffliction, isProofAgainst } from './afflictions.ts';
import { whatEnergyDoes } from './life-energy.ts';
import type { Pools } from './pools.ts';
import { COMMON } from './wording.ts';

/** The natural d20, or whether the save was made. */
export type SaveRoll = number | boolean;

/** How much of something a creature takes once it has rolled its save. */
export type Share = 'all' | 'half' | 'none';

const STATS: Readonly<Record<SaveKind, readonly Stat[]>> = {
  fort: ['saves', 'Fort'],
  ref: ['saves', 'Ref'],
  will: ['saves', 'Will'],
};

/** What the creature's state adds to the save in its roster row. */
export function saveModifier(pools: Pools, body: Body, kind: SaveKind): number {
  const fromCon = kind === 'fort' ? body.rules.conModifierChange(pools, body) : 0;
  const fromDex = kind === 'ref' ? -fatiguePenalty(body.rules.conditions(pools, body)) : 0;
  return bonusTo(pools.modifiers.bonuses, STATS[kind]) + fromCon + fromDex - pools.negativeLevels;
}

/** Unlike a check, a save fails on a natural 1 and succeeds on a 20. */
export function naturalToSave(dc: number, bonus: number): number {
  return Math.min(20, Math.max(2, dc - bonus));
}

/** Refuses a creature whose roster row lacks the save. */
export function saveBonus(pools: Pools, body: Body, kind: SaveKind): number {
  const { name, [kind]: printed } = body.creature;
  if (printed !== undefined) return printed + saveModifier(pools, body, kind);
  const expected = `its ${SAVE_NAMES[kind]} save in the roster, with "zero" for +0, which rolling the save needs`;
  return refuse(`${name}'s ${STATS[kind][1]}`, '', expected, { table: 'roster', creature: name, column: kind });
}

/** Nobody is asked to save against what could not harm it. `effect` is the one that an `effect` event starts. */
export function isSavedAgainst(pools: Pools, body: Body, event: string, effect?: Effect): boolean {
  if (body.rules.conditions(pools, body) & DEAD) return false;
  if (effect) return !isImmuneToEffect(pools, effect);
  if (event === 'heal' || event === 'negative')
    return whatEnergyDoes(body.creature, event === 'heal' ? 'positive' : 'negative') === 'harms';
  return !isAffliction(event) || !isProofAgainst(pools, event);
}

/** One that is still to roll counts as failed. */
export function judgeSave(pools: Pools, body: Body, save: Save, roll: SaveRoll | undefined, trace?: Trace): boolean {
  if (typeof roll !== 'number') {
    trace?.cite(COMMON.saveRolled, save, roll);
    return roll ?? false;
  }
  const dc =
    save.dc ??
    refuse('The save in Details', SAVE_NAMES[save.kind], 'its DC as well, or "saved" or "failed" in Roll', {
      code: 'missing',
    });
  const bonus = saveBonus(pools, body, save.kind);
  const saved = roll >= naturalToSave(dc, bonus);
  trace?.cite(
    COMMON.saveRolled,
    save,
    saved,
    roll === 1 || roll === 20 ? `a natural ${roll}` : `${roll + bonus} against DC ${dc}`,
  );
  return saved;
}

/** Where a save does not say what success does. */
function usualResult(event: string): 'half' | 'negates' {
  return event === 'damage' || event === 'negative' ? 'half' : 'negates';
}

/** `helpless` is for one whom the GM calls so, whatever its conditions. */
export function shareTaken(
  pools: Pools,
  body: Body,
  save: Save,
  event: string,
  saved: boolean,
  helpless = false,
  trace?: Trace,
): Share {
  if ((save.result ?? usualResult(event)) === 'negates') {
    if (saved) trace?.cite(COMMON.negated);
    return saved ? 'none' : 'all';
  }
  for (const hooks of pools.modifiers.hooks) {
    const cannotMove = helpless || (body.rules.conditions(pools, body) & (UNCONSCIOUS | HELPLESS)) !== 0;
    const share = hooks.evades?.(saved, save, cannotMove, trace);
    if (share) return share;
  }
  return saved ? 'half' : 'all';
}

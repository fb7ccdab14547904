import type { Roll } from '../../chance/chance.ts';
import type { Stat } from '../../creature/bonuses.ts';
import { isA, type Peril } from '../../creature/descriptors.ts';
import { KNOWN_CONDITIONS } from '../../creature/known-effects.ts';
import { SAVE_NAMES, type Save, type SaveKind } from '../../creature/save.ts';
import { refuse } from '../../input/refusal.ts';
import { DEAD, HELPLESS, UNCONSCIOUS } from '../conditions.ts';
import { isImmuneToEffect } from '../effects/effects.ts';
import { bonusTo } from '../effects/stacking.ts';
import type { Body } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import { isAffliction, isProofAgainst } from './afflictions.ts';
import { whatEnergyDoes } from './life-energy.ts';
import type { Pools } from './pools.ts';
import { dexModifier, HELPLESS_DEX, stepOf } from './scores.ts';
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

const cannotMove = (pools: Pools, body: Body) => (body.rules.conditions(pools, body) & (UNCONSCIOUS | HELPLESS)) !== 0;

function fromScore(pools: Pools, body: Body, kind: SaveKind, helpless: boolean): number {
  if (kind === 'fort') return body.rules.conModifierChange(pools, body);
  if (kind === 'will') return pools.modifiers.steps.Wis;
  return helpless || cannotMove(pools, body)
    ? HELPLESS_DEX - dexModifier(body.creature)
    : stepOf({ pools, body }, 'Dex');
}

function statsAgainst(peril: Peril): Stat[] {
  const frightens = peril.effect?.changes.conditions.some((it) => KNOWN_CONDITIONS[it].immunity?.includes('fear'));
  const kinds = (['fear', 'poison', 'disease', 'death'] as const).filter(
    (it) => isA(peril, it) || (it === 'fear' && frightens),
  );
  return kinds.map((it) => `saves vs ${it}` as const);
}

/** What the creature's state adds to the save in its roster row. `helpless` is for one whom the GM calls so. */
export function saveModifier(pools: Pools, body: Body, kind: SaveKind, peril?: Peril, helpless = false): number {
  const { bonuses, hooks } = pools.modifiers;
  let total = bonusTo(bonuses, peril && bonuses.length > 0 ? [...STATS[kind], ...statsAgainst(peril)] : STATS[kind]);
  if (peril) for (const it of hooks) total += it.resists?.(peril) ?? 0;
  return total + fromScore(pools, body, kind, helpless) - pools.negativeLevels;
}

/** Unlike a check, a save fails on a natural 1 and succeeds on a 20. */
export function naturalToSave(dc: number, bonus: number): number {
  return Math.min(20, Math.max(2, dc - bonus));
}

/** Refuses a creature whose roster row lacks the save. */
export function saveBonus(pools: Pools, body: Body, kind: SaveKind, peril?: Peril, helpless = false): number {
  const { name, [kind]: printed } = body.creature;
  if (printed !== undefined) return printed + saveModifier(pools, body, kind, peril, helpless);
  const expected = `its ${SAVE_NAMES[kind]} save in the roster, with "zero" for +0, which rolling the save needs`;
  return refuse(`${name}'s ${STATS[kind][1]}`, '', expected, { table: 'roster', creature: name, column: kind });
}

export function saveRollFor({ kind }: Save): Roll {
  return { purpose: 'save', name: `make the ${SAVE_NAMES[kind]} save` };
}

/** The natural roll that saves, if the DC and the creature's save are both known. */
export function naturalNeeded(pools: Pools, body: Body, peril: Peril, helpless = false): number | undefined {
  const { kind, dc } = peril.save!;
  if (dc === undefined || body.creature[kind] === undefined) return undefined;
  return naturalToSave(dc, saveBonus(pools, body, kind, peril, helpless));
}

/** It is immune to all of it, so nothing is rolled. */
export function shrugsOff({ modifiers }: Pools, peril: Peril, trace?: Trace): boolean {
  for (const hooks of modifiers.hooks) if (hooks.shrugsOff?.(peril, trace)) return true;
  return false;
}

/** Nobody is asked to save against what could not harm it. */
export function isSavedAgainst(pools: Pools, body: Body, { event, effect }: Peril): boolean {
  if (body.rules.conditions(pools, body) & DEAD) return false;
  if (effect) return !isImmuneToEffect(pools, effect);
  if (event === 'heal' || event === 'negative')
    return whatEnergyDoes(body.creature, event === 'heal' ? 'positive' : 'negative') === 'harms';
  return !isAffliction(event) || !isProofAgainst(pools, event);
}

/** One that is still to roll counts as failed. */
export function judgeSave(
  pools: Pools,
  body: Body,
  peril: Peril,
  roll: SaveRoll | undefined,
  helpless = false,
  trace?: Trace,
): boolean {
  const save = peril.save!;
  if (typeof roll !== 'number') {
    trace?.cite(COMMON.saveRolled, save, roll);
    return roll ?? false;
  }
  const dc =
    save.dc ??
    refuse('The save in Details', SAVE_NAMES[save.kind], 'its DC as well, or "saved" or "failed" in Roll', {
      code: 'missing',
    });
  const bonus = saveBonus(pools, body, save.kind, peril, helpless);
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
  if (save.result === 'leaves') return saved ? 'all' : 'none';
  if ((save.result ?? usualResult(event)) === 'negates') {
    if (saved) trace?.cite(COMMON.negated);
    return saved ? 'none' : 'all';
  }
  for (const hooks of pools.modifiers.hooks) {
    const share = hooks.evades?.(saved, save, helpless || cannotMove(pools, body), trace);
    if (share) return share;
  }
  return saved ? 'half' : 'all';
}

import type { Creature, Defences } from '../../creature/creature.ts';
import { bonusesOf, type Bonus, type BonusType, type Effect, type Stat } from '../../creature/effect.ts';
import { KNOWN_CONDITIONS, type Hindrance } from '../../creature/known-effects.ts';
import type { Stance } from '../attack/stance.ts';
import { PHYSICAL } from '../common/hit.ts';
import {
  BLEEDING,
  DAZED,
  DISEASED,
  EXHAUSTED,
  FATIGUED,
  FLAT_FOOTED,
  HELPLESS,
  NO_ACTIONS,
  NO_ATTACKS,
  OFF_GUARD,
  STAGGERED,
  STUNNED,
  UNCONSCIOUS,
  type Conditions,
} from '../conditions.ts';
import type { Hooks } from '../hooks.ts';

/** What a creature's effects come to, all told. */
export interface Modifiers {
  /** The creature, with the defences and fast healing that they give it. */
  readonly creature: Creature;
  readonly bonuses: readonly Bonus[];
  /** What they add to Con. */
  readonly conBonus: number;
  readonly conditions: Conditions;
  /** Conditions that the rule set would give, and that it is immune to. */
  readonly immuneTo: Conditions;
  readonly extraAttack: boolean;
  /** Nothing of its own lessens or raises the damage of a weapon. */
  readonly defenceless: boolean;
  /** The qualities of a weapon that make any difference to it. */
  readonly heeded: readonly string[];
  readonly hooks: readonly Hooks[];
  /** Those that it has been seen in, with these effects. */
  readonly stances: Stance[];
}

const HINDRANCES: Readonly<Record<Hindrance, Conditions>> = {
  staggered: STAGGERED,
  fatigued: FATIGUED,
  exhausted: EXHAUSTED,
  dazed: DAZED,
  stunned: STUNNED,
  unconscious: UNCONSCIOUS,
  helpless: HELPLESS,
  'flat-footed': FLAT_FOOTED,
  'off guard': OFF_GUARD,
  'no actions': NO_ACTIONS,
  'no attacks': NO_ATTACKS,
};

const IMMUNITIES = [
  ['staggered', STAGGERED],
  ['fatigued', FATIGUED],
  ['exhausted', EXHAUSTED],
  ['dazed', DAZED],
  ['stunned', STUNNED],
  ['bleed', BLEEDING],
  ['diseased', DISEASED],
] as const;

/** Every reduction is kept, since which is best depends on the weapon. */
function together(one: Defences, other: Defences): Defences {
  const resist = new Map(one.resist);
  for (const [type, amount] of other.resist) resist.set(type, Math.max(amount, resist.get(type) ?? 0));
  return {
    reductions: [...one.reductions, ...other.reductions],
    resist,
    immune: new Set([...one.immune, ...other.immune]),
    vulnerable: new Set([...one.vulnerable, ...other.vulnerable]),
  };
}

function heededBy({ defences, regeneration }: Creature, hooks: readonly Hooks[]): string[] {
  const heeded = [...(regeneration?.stoppedBy ?? []), ...hooks.flatMap(({ heeds = [] }) => heeds)];
  for (const { overcomeBy } of defences.reductions) for (const words of overcomeBy) heeded.push(...words);
  if (PHYSICAL.some((it) => defences.immune.has(it) || defences.vulnerable.has(it))) heeded.push(...PHYSICAL);
  return heeded;
}

export function modifiersOf(own: Creature, effects: readonly Effect[] = []): Modifiers {
  let { defences, fastHealing } = own;
  const bonuses: Bonus[] = [];
  const given: Effect['changes']['conditions'][number][] = [];
  for (const { changes } of effects) {
    defences = changes.defences.reduce(together, defences);
    fastHealing = Math.max(fastHealing, changes.fastHealing);
    bonuses.push(...changes.bonuses);
    // A condition counts once, however many effects give it.
    for (const condition of changes.conditions) if (!given.includes(condition)) given.push(condition);
  }
  const { reductions, resist, immune, vulnerable } = defences;
  let conditions: Conditions = 0;
  for (const condition of given) {
    if (immune.has(condition)) continue;
    bonuses.push(...bonusesOf(condition));
    for (const hindrance of KNOWN_CONDITIONS[condition].hindrances ?? []) conditions |= HINDRANCES[hindrance];
  }
  const creature =
    defences === own.defences && fastHealing === own.fastHealing ? own : { ...own, defences, fastHealing };
  const { hooks } = own;
  const guarded = hooks.some((it) => 'lessens' in it || 'absorbs' in it || 'hidesVitals' in it);
  return {
    creature,
    bonuses,
    conBonus: bonusTo(bonuses, ['Con']),
    conditions,
    immuneTo: IMMUNITIES.reduce((all, [word, condition]) => (immune.has(word) ? all | condition : all), 0),
    extraAttack: effects.some(({ changes }) => changes.extraAttack),
    defenceless: reductions.length + resist.size + immune.size + vulnerable.size === 0 && !guarded,
    heeded: heededBy(creature, hooks),
    hooks,
    stances: [],
  };
}

/** A fight comes back to a few short lists of effects. A log may never repeat one, so what is kept is bounded. */
const MOST_SHARED = { effects: 8, sums: 5_000 };

let withOneMore = new WeakMap<Modifiers, WeakMap<Effect, Modifiers>>();
let sums = 0;

/** The same few effects on one creature give one object, so a simulation works out their sum only once. */
export function sharedModifiers(unaffected: Modifiers, running: readonly { readonly effect: Effect }[]): Modifiers {
  if (running.length > MOST_SHARED.effects) return sumOf(unaffected, running);
  if (sums > MOST_SHARED.sums) [withOneMore, sums] = [new WeakMap(), 0];
  let modifiers = unaffected;
  for (let at = 0; at < running.length; at++) {
    const { effect } = running[at]!;
    let known = withOneMore.get(modifiers);
    if (!known) withOneMore.set(modifiers, (known = new WeakMap()));
    let next = known.get(effect);
    if (!next) {
      known.set(effect, (next = sumOf(unaffected, running.slice(0, at + 1))));
      sums++;
    }
    modifiers = next;
  }
  return modifiers;
}

function sumOf({ creature }: Modifiers, running: readonly { readonly effect: Effect }[]): Modifiers {
  const effects = running.map(({ effect }) => effect);
  return modifiersOf(creature, effects);
}

/** The conditions that the rule set gives, with those of the effects, and less what a worse one hides. */
export function withEffects(own: Conditions, { conditions, immuneTo }: Modifiers): Conditions {
  if (conditions === 0) return own & ~immuneTo;
  const all = (own & ~immuneTo) | conditions;
  if (all & UNCONSCIOUS) return all & ~(STAGGERED | FATIGUED | EXHAUSTED | DAZED | STUNNED);
  return all & ~(all & STUNNED ? DAZED : 0) & ~(all & EXHAUSTED ? FATIGUED : 0);
}

const STACKING: readonly BonusType[] = ['untyped', 'dodge', 'circumstance'];
const NO_TYPES: readonly BonusType[] = [];

/** The best bonus of each type to any of `stats`, with all that stack and all penalties. */
export function bonusTo(bonuses: readonly Bonus[], stats: readonly Stat[], ignored = NO_TYPES): number {
  if (bonuses.length === 0) return 0;
  let best: Map<BonusType, number> | undefined;
  let total = 0;
  for (const { to, by, type } of bonuses) {
    if (!stats.includes(to) || (by > 0 && ignored.includes(type))) continue;
    const counted = by < 0 || STACKING.includes(type) ? 0 : (best?.get(type) ?? 0);
    if (by > 0 && by <= counted) continue;
    total += by - counted;
    if (by > 0 && !STACKING.includes(type)) (best ??= new Map()).set(type, by);
  }
  return total;
}

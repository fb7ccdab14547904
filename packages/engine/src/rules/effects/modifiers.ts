import type { Creature, Defences } from '../../creature/creature.ts';
import type { Bonus } from '../../creature/bonuses.ts';
import { bonusesOf } from '../../creature/changes.ts';
import type { Effect } from '../../creature/effect.ts';
import { KNOWN_CONDITIONS, type ConditionName, type Hindrance } from '../../creature/known-effects.ts';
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
import type { Rulings } from '../switches.ts';
import { bothWays, gathered } from './stacking.ts';
import { isAnyScoreGone, stepsOf, type Steps } from './steps.ts';

/** What a creature's effects come to, all told. */
export interface Sum {
  /** As the roster has it. */
  readonly own: Creature;
  readonly rulings: Rulings;
  readonly effects: readonly Effect[];
  /** The creature, with the defences, traits and fast healing that they give it. */
  readonly creature: Creature;
  readonly bonuses: readonly Bonus[];
  /** The conditions that they give and that count. */
  readonly given: readonly ConditionName[];
}

/** The sum, and what the rules ask of it most. */
export interface Modifiers extends Sum {
  /** What they add to Con, and what they take from it. */
  readonly conBonus: number;
  readonly conPenalty: number;
  readonly steps: Steps;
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
  ['flat-footed', FLAT_FOOTED],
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
  const heeded = [...(regeneration?.stoppedBy ?? [])];
  for (const { heeds } of hooks) if (heeds) heeded.push(...heeds);
  for (const { overcomeBy } of defences.reductions) for (const words of overcomeBy) heeded.push(...words);
  if (PHYSICAL.some((it) => defences.immune.has(it) || defences.vulnerable.has(it))) heeded.push(...PHYSICAL);
  return heeded;
}

export function creatureUnder(own: Creature, rulings: Rulings, effects: readonly Effect[]): Creature {
  let { defences, fastHealing, traits } = own;
  for (const { changes } of effects) {
    defences = changes.defences.reduce(together, defences);
    fastHealing = Math.max(fastHealing, changes.fastHealing);
    for (const [name, amount] of changes.traits)
      traits = new Map(traits).set(name, Math.max(amount, traits.get(name) ?? 0));
  }
  defences = own.mechanics.defences(defences, rulings);
  const same = defences === own.defences && fastHealing === own.fastHealing && traits === own.traits;
  return same ? own : { ...own, defences, fastHealing, traits };
}

export function modifiersOf({ own, rulings }: Pick<Sum, 'own' | 'rulings'>, effects: readonly Effect[]): Modifiers {
  const creature = creatureUnder(own, rulings, effects);
  const { reductions, resist, immune, vulnerable } = creature.defences;
  // A condition counts once, however many effects give it.
  const all: ConditionName[] = [];
  for (const { changes } of effects)
    for (const it of changes.conditions) if (!immune.has(it) && !all.includes(it)) all.push(it);
  const given = all.filter((it) => !all.some((worse) => KNOWN_CONDITIONS[worse].replaces?.includes(it)));
  const bonuses = gathered(effects).concat(...given.map(bonusesOf));
  const con = bothWays(bonuses, 'Con');
  const sum = { own, rulings, effects, creature, bonuses, given };
  let conditions: Conditions = isAnyScoreGone(sum) ? UNCONSCIOUS : 0;
  for (const it of given)
    for (const hindrance of KNOWN_CONDITIONS[it].hindrances ?? []) conditions |= HINDRANCES[hindrance];
  const hooks = own.mechanics.hooks(sum);
  const guarded = hooks.some((it) => 'lessens' in it || 'wards' in it || 'absorbs' in it || 'hidesVitals' in it);
  return {
    own,
    rulings,
    effects,
    creature,
    bonuses,
    given,
    conBonus: con.bonus,
    conPenalty: con.penalty,
    steps: stepsOf(sum),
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

function sumOf(unaffected: Modifiers, running: readonly { readonly effect: Effect }[]): Modifiers {
  return modifiersOf(
    unaffected,
    running.map(({ effect }) => effect),
  );
}

/** The conditions that the rule set gives, with those of the effects, and less what a worse one hides. */
export function withEffects(own: Conditions, { conditions, immuneTo }: Modifiers): Conditions {
  if (conditions === 0) return own & ~immuneTo;
  const all = (own & ~immuneTo) | conditions;
  if (all & UNCONSCIOUS) return all & ~(STAGGERED | FATIGUED | EXHAUSTED | DAZED | STUNNED);
  return all & ~(all & STUNNED ? DAZED : 0) & ~(all & EXHAUSTED ? FATIGUED : 0);
}

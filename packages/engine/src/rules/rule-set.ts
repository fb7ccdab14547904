import type { PendingChance } from '../chance/chance.ts';
import type { Creature, Size } from '../creature/creature.ts';
import type { MissRules } from './action/context.ts';
import type { RuleId } from './catalogue/index.ts';
import type { ConLoss } from './common/constitution.ts';
import type { Hit } from './common/hit.ts';
import type { Channelled } from './common/life-energy.ts';
import type { Rest } from './common/natural-healing.ts';
import type { Pools } from './common/pools.ts';
import type { ActionType, Condition, Conditions } from './conditions.ts';
import { modifiersOf, type Modifiers } from './effects/modifiers.ts';
import type { SolverHints } from './hints.ts';
import type { Carried } from './log/carried.ts';
import type { LogEvent } from './log/event.ts';
import type { PoolInfo, PoolValues } from './pool-values.ts';
import type { Rulings } from './switches.ts';
import type { Reason, Trace } from './trace.ts';

/** What is worked out once about a creature. It never changes; pools do. Each rule set adds to it. */
export interface Body {
  readonly rules: RuleSet;
  readonly rulings: Rulings;
  readonly creature: Creature;
  /** Its modifiers while it has no effect. */
  readonly unaffected: Modifiers;
  /** Its regeneration keeps it from dying. */
  readonly holdsOffDeath: boolean;
}

/** A creature as a rule sees it. */
export interface Fighter {
  readonly body: Body;
  pools: Pools;
  /** It has yet to act, or the GM says that it is caught so. */
  readonly flatFooted?: boolean;
}

/** Refuses a creature that lacks what the rule set needs. */
export function bodyOf(rules: RuleSet, rulings: Rulings, creature: Creature, trace?: Trace): Body {
  const holdsOffDeath = creature.regeneration !== undefined && rulings['regeneration-and-death'] === 'holds-off';
  return rules.body(
    { rules, rulings, creature, unaffected: modifiersOf({ own: creature, rulings }, []), holdsOffDeath },
    trace,
  );
}

/** An unhurt creature or, given pools, one with a copy of them. */
export function fighterOf(body: Body, pools?: Pools, flatFooted = false): Fighter {
  return { body, pools: body.rules.pools(body, pools), flatFooted };
}

/** A copy to judge rolls by, as if its effects came to this. */
export function withModifiers({ body, pools, flatFooted }: Fighter, modifiers: Modifiers): Fighter {
  return { body, pools: Object.assign(body.rules.pools(body, pools), { modifiers }), flatFooted };
}

export function conditionsOf({ pools, body }: Fighter): Conditions {
  return body.rules.conditions(pools, body);
}

/** A sentence, with the event that it asks the GM to log if it names one. */
export type Reminder = string | { readonly message: string; readonly event: string };

/** How a creature comes out under a rule set. */
export interface Profile {
  /** What was assumed or derived. */
  readonly notes: readonly string[];
  /** Notes that call for the GM's attention during play. */
  readonly warnings: readonly string[];
  /** Ordinary damage, from full health, that leaves it wounded or at 0 hit points. */
  readonly toWound: number;
  /** Ordinary damage that kills it or, where that cannot, wound damage that does. */
  readonly toKill: number;
}

/** One way of getting better. Days are `null` where that way never gets there. */
export interface RecoveryPlan {
  readonly method: 'sleep' | 'bed rest' | 'magic' | 'untreated' | 'treated';
  readonly rule: RuleId;
  /** Until it is no longer wounded. An average, where checks decide. */
  readonly daysWounded: number | null;
  /** Until every pool is full. */
  readonly daysToWhole: number | null;
  readonly note: string;
}

/**
 * All that a log, a table or a fight needs of a rule set. A rule changes the pools that it is handed, so a driver
 * copies them first wherever it needs the old ones.
 */
export interface RuleSet<B extends Body = Body, P extends Pools = Pools> {
  readonly id: string;
  readonly name: string;
  /** For where there is little room. */
  readonly shortName: string;
  /** What else a GM may type for it. */
  readonly otherNames: readonly string[];
  /** The pools that damage drains, outermost first. `P` has them under the same keys. */
  readonly drained: readonly PoolInfo[];
  /** The numbers that it shows. */
  readonly columns: readonly (keyof PoolValues)[];
  /** The first is what a blank `Event` means. */
  readonly events: readonly LogEvent<B, P>[];
  /** Everything in the pools but temporary points, effects and uses, as a `carry` row lists it. */
  readonly carried: readonly Carried<B, P>[];
  /** What it means to be given so much bleed. */
  readonly bleeds: Reason<[number]>;
  /** The rule behind each condition. */
  readonly conditionRules: Readonly<Partial<Record<Condition, RuleId>>>;

  body(shared: Body, trace?: Trace): B;
  /** Those of an unhurt creature, or a copy of `from`. */
  pools(body: B, from?: P): P;
  values(pools: P, body: B): PoolValues;
  /** All that it has left to lose, by which the weakest foe is chosen. */
  points(pools: P): number;
  /** As they are shown: the dead are only dead, and a worse condition hides a milder one. */
  conditions(pools: P, body: B): Conditions;
  /** For a condition that has a duration. */
  roundsLeft?(pools: P, condition: Condition): number;
  /** What the odds call wounded. It includes the dead. */
  isWounded(pools: P, body: B): boolean;

  // The next three may go only by a creature's stance (attack/stance.ts).

  /** What the rule set itself adds to melee attack and damage rolls. */
  meleeBonus?(pools: P, body: B): number;
  /** Whether confirming this threat could change anything. */
  confirms(pools: P, body: B, hit: Hit): boolean;
  /** Whether the weapon's damage is rolled once per multiple. */
  multiplies(pools: P, body: B, hit: Hit): boolean;
  /** Whether the hit's dice are counted, so that its row has to give them. */
  countsDice?(pools: P, body: B, hit: Hit): boolean;
  /** Where one miss is not like another. */
  readonly misses?: MissRules;

  /** Returns the damage that got through. */
  hit(pools: P, body: B, hit: Hit, trace?: Trace): number;

  // The rest are for the living. Their callers have seen to the dead, and to immunities.

  heal(pools: P, body: B, healing: Channelled, trace?: Trace): void;
  /** Energy that harms, where its user may aim it at wounds. Without this, such energy is a hit. */
  drain?(pools: P, body: B, energy: Channelled, trace?: Trace): void;
  /** Kills outright, unless regeneration holds that off. */
  slay(pools: P, body: B, trace?: Trace): void;
  loseCon(pools: P, body: B, loss: ConLoss, points: number, trace?: Trace): void;
  restore(pools: P, body: B, loss: ConLoss, points: number, trace?: Trace): void;
  /** What restoring so many points of another score does for it. */
  restored?(pools: P, loss: ConLoss, points: number, trace?: Trace): void;
  /** Where size has a rule of its own. */
  resize?(pools: P, body: B, size: Size, trace?: Trace): void;
  /** Negative `points` take a bonus back, even from the dead. */
  shiftConBonus(pools: P, body: B, points: number, trace?: Trace): void;
  /** Con that it has gained for good since the roster was written. */
  conGained?(pools: P): number;
  /** How far its Con modifier stands from the roster's. */
  conModifierChange(pools: P, body: B): number;
  /** Gives negative levels or, for a number below 0, lifts them. */
  shiftLevels(pools: P, body: B, levels: number, trace?: Trace): void;
  /** Stops its bleeding or its dying. */
  firstAid(pools: P, trace?: Trace): void;

  /** What a turn's beginning brings to one who is dying. */
  checkDying?(pools: P, body: B, chance: PendingChance, trace?: Trace): void;
  /** Pays for one turn's actions, which conditions must allow. */
  act(pools: P, body: B, action: ActionType, chance: PendingChance, trace?: Trace): void;
  /** Ends some rounds, in which no effect begins or ends. */
  pass(pools: P, body: B, rounds: number, trace?: Trace): void;
  /** Such rounds would change nothing. */
  isSettled(pools: P, body: B): boolean;
  rest(pools: P, body: B, nights: number, kind: Rest, chance: PendingChance, trace?: Trace): void;

  /** What the creature's state asks of the GM. */
  reminders(pools: P, body: B): Reminder[];
  profile(body: B, trace?: Trace): Profile;
  /** `magic` is the wounds, or the dice, that spells heal each day. */
  recovery(pools: P, body: B, magic: number): RecoveryPlan[];
  readonly hints?: SolverHints<B, P>;
}

/** A rule set whose id and columns keep their exact types, from which the public types are derived. */
export type Declared<Facts, B extends Body, P extends Pools> = Facts & Omit<RuleSet<B, P>, keyof Facts>;

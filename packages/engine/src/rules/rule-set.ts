import type { PendingChance } from '../chance/chance.ts';
import type { Creature } from '../creature/creature.ts';
import type { RuleId } from './catalogue/index.ts';
import type { ConLoss } from './common/constitution.ts';
import type { Hit } from './common/hit.ts';
import type { Channelled } from './common/life-energy.ts';
import type { Pools } from './common/pools.ts';
import type { ActionType, Condition, Conditions } from './conditions.ts';
import type { Modifiers } from './effects/modifiers.ts';
import type { SolverHints } from './hints.ts';
import type { Carried } from './log/carried.ts';
import type { LogEvent } from './log/event.ts';
import type { Rulings } from './switches.ts';
import type { Trace } from './trace.ts';

/** What a rule set works out once about a creature. It never changes; pools do. */
export interface Body {
  readonly creature: Creature;
  /** Its modifiers while it has no effect. */
  readonly unaffected: Modifiers;
}

/**
 * What a fight needs of a rule set. A rule changes the pools that it is handed,
 * so a driver copies them first wherever it needs the old ones.
 */
export interface CombatRules<B extends Body = Body, P extends Pools = Pools> {
  readonly id: 'wv' | 'war' | 'hp';
  readonly name: string;
  /** Refuses a creature that lacks what this rule set needs. */
  body(creature: Creature, rulings: Rulings, trace?: Trace): B;
  fresh(body: B): P;
  copy(pools: P): P;
  /** As they are shown: the dead are only dead, and a worse condition hides a milder one. */
  conditions(pools: P, body: B): Conditions;
  /** What the odds call wounded. It includes the dead. */
  isWounded(pools: P, body: B): boolean;

  // Within one fight, drivers remember the next five for as long as a creature keeps its stance (fight/stance.ts).

  /** What the rule set itself adds to an attack roll, apart from conditions, effects and negative levels. */
  attackBonus(pools: P, body: B, ranged: boolean): number;
  /** Likewise for weapon damage. */
  damageBonus(pools: P, body: B, ranged: boolean): number;
  /** The AC bonus lost with destroyed armor. */
  armorLost(pools: P, body: B): number;
  /** Whether confirming this threat could change anything. */
  confirms(pools: P, body: B, hit: Hit): boolean;
  /** Whether the weapon's damage is rolled once per multiple. */
  multiplies(pools: P, body: B, hit: Hit): boolean;

  hit(pools: P, body: B, hit: Hit, trace?: Trace): void;
  channel(pools: P, body: B, channelled: Channelled, trace?: Trace): void;
  /** Whether healing and negative energy may be aimed at wounds. */
  readonly choosesPool: boolean;

  // `afflict` has checked that the creature is alive and not proof against the next three.

  loseCon(pools: P, body: B, loss: ConLoss, points: number, trace?: Trace): void;
  /** Gives negative levels or, for a number below 0, lifts them. */
  shiftLevels(pools: P, body: B, levels: number, trace?: Trace): void;
  bleed(pools: P, body: B, damage: number, trace?: Trace): void;
  /** Stops its bleeding, as first aid does. */
  stanch(pools: P, trace?: Trace): void;
  /** Negative `points` take a bonus back, even from the dead. */
  shiftConBonus(pools: P, body: B, points: number, trace?: Trace): void;
  /** How far its Con modifier stands from the roster's. */
  conModifierChange(pools: P, body: B): number;

  /** Pays for one turn's actions, which conditions must allow. */
  act(pools: P, body: B, action: ActionType, chance: PendingChance, trace?: Trace): void;
  /** Ends `rounds` rounds, for effects too. */
  pass(pools: P, body: B, rounds: number, trace?: Trace): void;

  values(pools: P, body: B): PoolValues;
  /** The pools that damage drains, under the names that both `P` and {@link PoolValues} give them. */
  readonly drained: readonly (keyof PoolValues)[];
  /** Their sum, by which the weakest foe is chosen. */
  points(pools: P): number;
  readonly hints?: SolverHints<B, P>;
}

/** The numbers that a rule set shows for a creature. Each rule set has some of them. */
export interface PoolValues {
  vigor?: number;
  maxVigor?: number;
  hp?: number;
  maxHp?: number;
  /** Temporary vigor or hit points. */
  temp?: number;
  wounds?: number;
  maxWounds?: number;
  threshold?: number;
  tempWounds?: number;
  /** Wounds lost each minute. */
  bleed?: number;
  armorHp?: number;
  blockHp?: number;
}

/** A sentence, with the event that it asks the GM to log if it names one. */
export type Reminder = string | { readonly message: string; readonly event: string };

/** How a creature comes out under a rule set. */
export interface Profile {
  /** What was assumed or derived. */
  readonly notes: readonly string[];
  /** Notes that call for the GM's attention during play. */
  readonly warnings: readonly string[];
  /** Ordinary damage, from full health, that leaves it wounded (`wv`) or down at 0 hit points (`war`). */
  readonly toWound: number;
  /** Ordinary damage that kills it (`wv`), or wound damage that does (`war`). */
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

/** What a campaign needs of a rule set. */
export interface RuleSet<B extends Body = Body, P extends Pools = Pools> extends CombatRules<B, P> {
  readonly id: 'wv' | 'war';
  /** Whether a miss is told from a graze, and may strike a bystander. */
  readonly strays: boolean;
  readonly events: readonly LogEvent<B, P>[];
  /** Everything in the pools but temporary points, effects and uses, as a `carry` row lists it. */
  readonly carried: readonly Carried<B, P>[];
  readonly columns: readonly (keyof PoolValues)[];
  /** The rule behind each condition. */
  readonly conditionRules: Readonly<Partial<Record<Condition, RuleId>>>;
  /** 0 for a condition without a duration. */
  roundsLeft(pools: P, condition: Condition): number;
  /** Time passing would change nothing. */
  isSettled(pools: P, body: B): boolean;
  /** What the creature's state asks of the GM. */
  reminders(pools: P, body: B): Reminder[];
  profile(body: B, trace?: Trace): Profile;
  /** `magic` is the wounds that spells heal each day. */
  recovery(pools: P, body: B, magic: number): RecoveryPlan[];
}

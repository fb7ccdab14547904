import { isBlank, readOptionalWhole, readSeed, readYesNo, type Cell } from '../input/cell.ts';
import { attemptJob, finish, type Job } from '../input/job.ts';
import type { Result } from '../input/refusal.ts';
import { Vocabulary } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { writtenSwings } from '../rules/attack/swing.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import type { Tactics } from '../simulation/encounter.ts';
import { hopelessNotes } from '../simulation/hopeless.ts';
import { caveatOf, choiceNotes, leftOutNotes, leftOutOf, type LeftOut } from '../simulation/left-out.ts';
import { PICKS, runSample, type SampleFight, type SamplePick } from '../simulation/sample.ts';
import { runSimulation, type Tally } from '../simulation/simulation.ts';
import { TARGETINGS, type Targeting } from '../simulation/targeting.ts';
import { checkMost } from './fight-checks.ts';
import { openFight, type Fight, type Unchecked } from './fight.ts';
import { checkKeys } from './input.ts';
import { lineUp } from './line-up.ts';

export interface SimulationOptions {
  /** The party fights this encounter of the roster. If not given, those who are present fight. */
  readonly encounter?: string;
  /** 10,000 if not given. */
  readonly fights?: number;
  readonly seed?: number | string;
  /** `random` if not given. */
  readonly targeting?: Targeting;
  /** Nobody starts flat-footed, as in a fight that is under way. */
  readonly ready?: boolean;
}

export interface SampleOptions extends Omit<SimulationOptions, 'fights'> {
  /** A typical fight, or one in which someone in the party dies. If not given, whatever the seed brings. */
  readonly pick?: SamplePick;
}

export interface Simulation extends Tally {
  /** The party's side. */
  readonly party: string;
  readonly leftOut: readonly LeftOut[];
  /** A sentence for beside the headline, if what was left out could change it; otherwise empty. */
  readonly caveat: string;
  readonly notes: readonly string[];
}

export const USUAL_FIGHTS = 10_000;

export function readTactics({ targeting, ready }: Unchecked<Tactics>): Tactics {
  return {
    targeting: isBlank(targeting) ? 'random' : new Vocabulary(TARGETINGS).read('targeting', targeting),
    ready: readYesNo('ready', ready),
  };
}

export function readFights(cell: Cell, field = 'fights'): number | undefined {
  return readOptionalWhole(field, cell, { min: 1, max: FIGHT_LIMITS.fights });
}

export function checkFights(fights: number, members: readonly Member[]): void {
  const swings = members.reduce(
    (sum, member) => sum + Math.max(1, writtenSwings(member).length + member.body.creature.actions.length),
    0,
  );
  checkMost('fights, for so large an encounter,', fights, Math.floor(FIGHT_LIMITS.fightSwings / swings));
}

export function* simulationJob(fight: Fight, options: Unchecked<SimulationOptions>): Job<Simulation> {
  checkKeys('options', options, ['encounter', 'fights', 'seed', 'targeting', 'ready']);
  const fights = readFights(options.fights) ?? USUAL_FIGHTS;
  const plan = { ...readTactics(options), fights, seed: readSeed('seed', options.seed) };
  const opened = openFight(fight);
  const { members, party, apart, notes } = lineUp(opened, options.encounter, plan.ready);
  checkFights(fights, members);
  const tally = yield* runSimulation(members, { ...plan, apart });
  const leftOut = leftOutOf(members, tally, party);
  return {
    ...tally,
    party,
    leftOut,
    caveat: caveatOf(leftOut, party),
    notes: [...hopelessNotes(members, party), ...notes, ...choiceNotes(members), ...leftOutNotes(leftOut)],
  };
}

export function* sampleJob(fight: Fight, options: Unchecked<SampleOptions>): Job<SampleFight | null> {
  checkKeys('options', options, ['encounter', 'seed', 'pick', 'targeting', 'ready']);
  const pick = isBlank(options.pick) ? undefined : new Vocabulary(PICKS).read('pick', options.pick);
  const plan = { ...readTactics(options), pick, seed: readSeed('seed', options.seed) };
  const opened = openFight(fight);
  const { members, party, apart } = lineUp(opened, options.encounter, plan.ready);
  const present = new Set(
    opened.ledger.everyone.filter((it) => opened.ledger.presence.isHere(it)).map(({ name }) => name),
  );
  const joining = members.filter(({ name }) => !present.has(name));
  return yield* runSample(members, { ...plan, apart, party, joining });
}

/** {@link simulate} in slices, for progress and cancelling. */
export function startSimulation(fight: Fight, options: SimulationOptions = {}): Job<Result<Simulation>> {
  return attemptJob(simulationJob(fight, options));
}

/** {@link sampleFight} in slices, for progress and cancelling. */
export function startSampleFight(fight: Fight, options: SampleOptions = {}): Job<Result<SampleFight | null>> {
  return attemptJob(sampleJob(fight, options));
}

/** Fights a whole encounter many times. The same seed gives the same answer. */
export function simulate(fight: Fight, options?: SimulationOptions): Result<Simulation> {
  return finish(startSimulation(fight, options));
}

/** One simulated fight as log rows. It is `null` if a death was asked for and 2,000 fights had none. */
export function sampleFight(fight: Fight, options?: SampleOptions): Result<SampleFight | null> {
  return finish(startSampleFight(fight, options));
}

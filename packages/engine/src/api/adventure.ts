import { challengeOf } from '../creature/xp.ts';
import { readSeed, type Cell } from '../input/cell.ts';
import { attemptJob, finish, within, type Job } from '../input/job.ts';
import { attempt, refuse, type InputError, type Result } from '../input/refusal.ts';
import { kindOf } from '../ledger/free-names.ts';
import { nameKey } from '../ledger/roster-lines.ts';
import { BASELINE } from '../rules/rule-sets.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import { changed, changesFor, restoring, type RosterChange } from '../simulation/changes.ts';
import { runDay, type DayFigures } from '../simulation/day.ts';
import { findFix, type Fix } from '../simulation/fixes.ts';
import { hopelessNotes } from '../simulation/hopeless.ts';
import { whyNotJudged } from '../simulation/judging.ts';
import { caveatOf, leftOutNotes, leftOutOf, notRun, type LeftOut } from '../simulation/left-out.ts';
import { runSimulation, type Plan } from '../simulation/simulation.ts';
import type { Targeting } from '../simulation/targeting.ts';
import { figuresOf, verdictsOf, type Figures, type Verdict } from '../simulation/verdict.ts';
import { checkFighters, checkMost, STANDING_NOTES } from './fight-checks.ts';
import { memberOf, openFight, type Fight, type OpenFight, type Unchecked } from './fight.ts';
import { checkKeys } from './input.ts';
import { encountersOf, findEncounter, lineUp, type LineUp } from './line-up.ts';
import { checkFights, readFights, readTactics } from './simulate.ts';

export interface DayOptions {
  /** How often each encounter, or the whole day, is fought. 2,000 if not given. */
  readonly fights?: number;
  readonly seed?: number | string;
  /** Which of the roster's encounters, in order. All of them if not given. */
  readonly encounters?: readonly string[];
  /** `random` if not given. */
  readonly targeting?: Targeting;
}

export interface AdventureOptions extends DayOptions {
  /** False spares the search for fixes, for a quick first look. */
  readonly fixes?: boolean;
}

/** One encounter against the rested party. It is the same whichever others are asked for. */
export type EncounterReport = {
  readonly encounter: string;
  readonly foes: readonly { readonly name: string; readonly count: number }[];
  readonly leftOut: readonly LeftOut[];
  /** A sentence for beside the verdict, if what was left out could change it or rules one out; otherwise empty. */
  readonly caveat: string;
  readonly notes: readonly string[];
} & (
  | {
      /** Why this encounter could not be fought. */
      readonly problem: InputError;
    }
  | {
      readonly problem?: undefined;
      readonly figures: Figures;
      /** As it was written, under plain hit points. */
      readonly plain: Figures;
      /** What takes back the fixes that its `As Written` cells tell of. */
      readonly restore: readonly RosterChange[];
      readonly verdicts: readonly Verdict[];
      /** The foes' together, as they were written, if each has a CR. */
      readonly xp?: number;
      /** That of a single foe worth the nearest XP. */
      readonly cr?: string;
      /** For a fight that is deadlier, safer or a slog. */
      readonly fix?: Fix;
    }
);

export interface Adventure {
  /** The characters' names. */
  readonly party: readonly string[];
  readonly encounters: readonly EncounterReport[];
  /** What holds for every encounter. */
  readonly notes: readonly string[];
}

export interface WholeDay {
  readonly figures: DayFigures;
  /** Under plain hit points. */
  readonly plain: DayFigures;
  readonly notes: readonly string[];
}

export const USUAL_ADVENTURE_FIGHTS = 2_000;

const DAY_KEYS = ['fights', 'seed', 'encounters', 'targeting'];
/** The shares of one encounter's progress bar at which its two simulations end. The rest is for a fix. */
const SIMULATED = { variant: 0.25, plain: 0.5 };

interface Chapter {
  readonly variant: OpenFight;
  readonly plain: OpenFight;
  readonly encounters: readonly string[];
  readonly plan: Plan;
}

function openChapter(fight: Fight, options: Unchecked<DayOptions>): Chapter {
  const fights = readFights(options.fights) ?? USUAL_ADVENTURE_FIGHTS;
  const plan = { ...readTactics(options), apart: true, fights, seed: readSeed('seed', options.seed) };
  const variant = openFight({ ...fight, log: undefined });
  const plain = openFight({ ...fight, rules: BASELINE, log: undefined });
  const asked = options.encounters === undefined ? undefined : [options.encounters].flat();
  const encounters = asked?.map((cell: Cell) => findEncounter(variant, cell)) ?? encountersOf(variant);
  if (encounters.length === 0) refuse('Encounter', '', 'a name in the roster for each foe, and a blank for the party');
  checkMost('The number of encounters', encounters.length, FIGHT_LIMITS.encounters);
  return { variant, plain, encounters, plan };
}

function foesOf({ encounters }: OpenFight, name: string): EncounterReport['foes'] {
  const counts = new Map<string, number>();
  for (const [{ group }, encounter] of encounters)
    if (encounter === name) counts.set(group, 1 + (counts.get(group) ?? 0));
  return [...counts].map(([name, count]) => ({ name, count }));
}

function partyOf({ ledger, encounters }: OpenFight): string[] {
  const members = ledger.lines.filter((line) => !encounters.get(line)).map((line) => memberOf(ledger, line));
  return members.filter(({ inParty }) => inParty).map(({ name }) => name);
}

/** The party and an encounter, with every fix taken back. */
function lineUpAsWritten(opened: OpenFight, encounter: string): LineUp {
  const found = lineUp(opened, encounter, false);
  const restore = restoring(found.members, opened.recordOf);
  if (restore.length === 0) return found;
  const members = changed(found.members, opened.recordOf, restore);
  checkMost('The number of creatures as written', members.length, FIGHT_LIMITS.creatures);
  checkFighters(members, false);
  return { ...found, members };
}

function* report(chapter: Chapter, encounter: string, fixes: boolean): Job<EncounterReport> {
  const { plan } = chapter;
  const lineUps = {
    variant: lineUp(chapter.variant, encounter, false),
    plain: lineUpAsWritten(chapter.plain, encounter),
  };
  const { members, party, notes } = lineUps.variant;
  const { recordOf } = chapter.variant;
  for (const it of Object.values(lineUps)) checkFights(plan.fights, it.members);
  const tally = yield* within(runSimulation(members, plan), 0, SIMULATED.variant);
  const plainRun = runSimulation(lineUps.plain.members, plan);
  const plain = figuresOf(yield* within(plainRun, SIMULATED.variant, SIMULATED.plain), party);
  const figures = figuresOf(tally, party);
  const leftOut = leftOutOf(members, tally, party);
  const foesIn = (all: typeof members) => all.filter(({ side, body }) => side !== party && body.creature.encounter);
  const foes = foesIn(members);
  const unjudged = whyNotJudged(foes);
  const found = {
    encounter,
    foes: foesOf(chapter.variant, encounter),
    figures,
    plain,
    restore: restoring(members, recordOf),
    ...challengeOf(foesIn(lineUps.plain.members).map(({ body }) => body.creature.cells.cr)),
    verdicts: unjudged ? ['cannot judge' as const] : verdictsOf(figures, plain),
    leftOut,
    caveat: unjudged || caveatOf(leftOut, party),
    notes: [
      ...hopelessNotes(members, party),
      ...notes.filter((note) => !STANDING_NOTES.includes(note)),
      ...leftOutNotes(leftOut),
    ],
  };
  if (!fixes || unjudged || found.verdicts[0] === 'similar') return found;

  function* run(changes: readonly RosterChange[], fights: number, trial?: number) {
    const seed = trial === undefined ? plan.seed : `${plan.seed} trial ${trial}`;
    const job = runSimulation(changed(members, recordOf, changes), { ...plan, fights, seed });
    return figuresOf(yield* within(job, SIMULATED.plain, SIMULATED.plain), party);
  }
  const kinds = new Set(foes.map(({ group }) => nameKey(kindOf(group))));
  const namesakes = chapter.variant.ledger.lines.filter(({ group }) => kinds.has(nameKey(kindOf(group))));
  const mayAdd = namesakes.length === foes.length && kinds.size === new Set(foes.map(({ row }) => row)).size;
  const restore = restoring(foes, recordOf);
  const fix = yield* findFix({
    now: figures,
    figures: restore.length > 0 ? yield* run(restore, plan.fights) : figures,
    plain,
    foes: changed(foes, recordOf, restore),
    mayAdd,
    run,
    changesFor: (tuning) => changesFor(foes, recordOf, tuning),
  });
  return { ...found, fix };
}

export function* adventureJob(fight: Fight, options: Unchecked<AdventureOptions>): Job<Adventure> {
  checkKeys('options', options, [...DAY_KEYS, 'fixes']);
  const chapter = openChapter(fight, options);
  const party = partyOf(chapter.variant);
  if (party.length === 0) refuse('The party', '', 'at least one creature with a blank Encounter');
  const { length } = chapter.encounters;
  const encounters: EncounterReport[] = [];
  for (const [at, encounter] of chapter.encounters.entries()) {
    const job = attemptJob(report(chapter, encounter, options.fixes !== false));
    const result = yield* within(job, at / length, (at + 1) / length);
    const foes = foesOf(chapter.variant, encounter);
    encounters.push(
      result.ok ? result.value : { encounter, foes, leftOut: [], caveat: '', notes: [], problem: result.error },
    );
  }
  return { party, encounters, notes: STANDING_NOTES };
}

export function* dayJob(fight: Fight, options: Unchecked<DayOptions>): Job<WholeDay> {
  checkKeys('options', options, DAY_KEYS);
  const { variant, plain, encounters: names, plan } = openChapter(fight, options);
  const [day, plainDay] = [variant, plain].map((opened) => {
    const lineUps = names.map((encounter) => ({
      encounter,
      ...(opened === plain ? lineUpAsWritten(opened, encounter) : lineUp(opened, encounter, false)),
    }));
    const encounters = lineUps.map(({ encounter, members }) => ({
      encounter,
      members: members.filter(({ body }) => body.creature.encounter),
    }));
    checkFights(
      plan.fights,
      lineUps.flatMap(({ members }) => members),
    );
    const party = lineUps[0]!.members.filter(({ body }) => !body.creature.encounter);
    return { ...plan, days: plan.fights, party, side: lineUps[0]!.party, encounters };
  });
  const hopeless = day!.encounters.flatMap(({ members }) => hopelessNotes([...day!.party, ...members], day!.side));
  const everyone = [...day!.party, ...day!.encounters.flatMap(({ members }) => members)];
  const leftOut = everyone.map((it) => ({ creature: it.group, what: notRun(it) })).filter(({ what }) => what[0]);
  return {
    figures: yield* within(runDay(day!), 0, 0.5),
    plain: yield* within(runDay(plainDay!), 0.5, 1),
    notes: [...new Set([...hopeless, ...STANDING_NOTES, ...leftOutNotes(leftOut)])],
  };
}

/** The names in a roster's `Encounter` column, in order. */
export function listEncounters(fight: Fight): Result<string[]> {
  return attempt(() => encountersOf(openFight({ ...fight, log: undefined })));
}

/** {@link adventure} in slices, for progress and cancelling. */
export function startAdventure(fight: Fight, options: AdventureOptions = {}): Job<Result<Adventure>> {
  return attemptJob(adventureJob(fight, options));
}

/** {@link wholeDay} in slices, for progress and cancelling. */
export function startWholeDay(fight: Fight, options: DayOptions = {}): Job<Result<WholeDay>> {
  return attemptJob(dayJob(fight, options));
}

/** Each encounter against the rested party, beside the same fight under plain hit points. The log is not read. */
export function adventure(fight: Fight, options?: AdventureOptions): Result<Adventure> {
  return finish(startAdventure(fight, options));
}

/** The encounters one after another, with wounds and spent uses carried, and healing between them. */
export function wholeDay(fight: Fight, options?: DayOptions): Result<WholeDay> {
  return finish(startWholeDay(fight, options));
}

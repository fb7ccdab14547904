import { parseAttacks } from '../roster/attack.ts';
import { isBlank, isDash, readOptionalWhole, readText, readYesNo, type Cell } from '../input/cell.ts';
import { attemptJob, finish, type Job } from '../input/job.ts';
import type { Problem } from '../input/problem.ts';
import { refuse, type Result } from '../input/refusal.ts';
import { someOf } from '../input/words.ts';
import { estimateDuel, runDuel, type Duel as BareDuel } from '../odds/duel.ts';
import { estimateOdds, runOdds, type Odds as BareOdds } from '../odds/odds.ts';
import { hasPrecision } from '../mechanics/precision.ts';
import { swingsNow, type Swing } from '../rules/attack/swing.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import { leftOutNotes, notRun } from '../simulation/left-out.ts';
import { memberOf, openFight, type Fight, type Unchecked } from './fight.ts';
import { checkDefence, checkFighters, checkMost, checkRound, remarksOf } from './fight-checks.ts';
import { checkKeys } from './input.ts';

export interface OddsOptions {
  /** A name in the roster. A roster of one needs none. */
  readonly target?: string;
  /** One full attack for each attacker. */
  readonly attacks: string | readonly string[];
  /** 5 if not given. */
  readonly rounds?: number;
  /** For a quick first look: estimates from this many fights, up to 1,000, instead of working it out exactly. */
  readonly estimate?: number;
}

export interface DuelOptions {
  /** Two names in the roster. A roster of two needs none. */
  readonly between?: readonly [string, string];
  /** As for odds. */
  readonly estimate?: number;
  /** Nobody starts flat-footed, as in a fight that is under way. */
  readonly ready?: boolean;
}

export const USUAL_ROUNDS = 5;
const FIRST_LOOK = { min: 1, max: 1000 };

/** A sentence for beside the headline, if something was left out that could change it; otherwise empty. */
interface Caveat {
  readonly caveat: string;
}

export interface Odds extends BareOdds, Caveat {}
export interface Duel extends BareDuel, Caveat {}

function noted<T extends { readonly notes: readonly string[] }>(answer: T, notes: readonly string[], caveat: string) {
  return { ...answer, caveat, notes: [...answer.notes, ...notes] };
}

function readAttacks(attacks: Cell, notes: Set<string>): Swing[] {
  const expected = 'an attack such as longsword +5 (1d8+2)';
  const cells = [attacks].flat().filter((cell: Cell) => !isBlank(cell) && !isDash(cell));
  checkMost('The number of attackers', cells.length, FIGHT_LIMITS.creatures);
  // Attackers with one attack share what is worked out about it.
  const known = new Map<string, Swing[]>();
  const swings = cells.flatMap((cell: Cell) => {
    const text = readText('attacks', cell);
    if (!known.has(text) && !/^(?:full )?attacks?$/i.test(text)) {
      const remarks: Problem[] = [];
      const [usual, other] = parseAttacks(text, 'attacks', remarks);
      if (!usual) refuse('attacks', text, expected, 'which deals no damage');
      known.set(text, swingsNow(undefined, usual));
      if (other) notes.add('Only the attack before "or" is used.');
      for (const { message } of remarks) notes.add(message);
      for (const { leftOut } of usual) if (leftOut[0]) notes.add(`Left out: ${leftOut.join(', ')}.`);
      if (usual.some(hasPrecision)) notes.add('Precision dice count on every hit.');
    }
    return known.get(text) ?? [];
  });
  return swings.length > 0 ? swings : refuse('attacks', '', expected);
}

export function* oddsJob(fight: Fight, options: Unchecked<OddsOptions>): Job<Odds> {
  checkKeys('options', options, ['target', 'attacks', 'rounds', 'estimate']);
  const fights = readOptionalWhole('estimate', options.estimate, FIRST_LOOK);
  const rounds = readOptionalWhole('rounds', options.rounds, { min: 1, max: FIGHT_LIMITS.rounds }) ?? USUAL_ROUNDS;
  const { ledger, notes: ofRoster } = openFight(fight);
  const roster = ledger.lines;
  if (isBlank(options.target) && roster.length !== 1)
    refuse('The number of creatures', roster.length, "a roster of one, or the target's name");
  const target = memberOf(ledger, isBlank(options.target) ? roster[0]! : ledger.names.line('target', options.target));
  const notes = new Set([...ofRoster, ...remarksOf([target])]);
  const swings = readAttacks(options.attacks, notes);
  checkRound(swings);
  for (const { action } of swings) checkDefence(target, action);
  const omitted = swings.some(({ action }) => action.weapon!.leftOut.length > 0);
  const job = fights ? estimateOdds(target, swings, rounds, fights) : runOdds(target, swings, rounds);
  return noted(yield* job, [...notes], omitted ? 'The attacks could do more, with what was left out of them.' : '');
}

export function* duelJob(fight: Fight, options: Unchecked<DuelOptions>): Job<Duel> {
  checkKeys('options', options, ['between', 'ready', 'estimate']);
  const fights = readOptionalWhole('estimate', options.estimate, FIRST_LOOK);
  const ready = readYesNo('ready', options.ready);
  const { ledger, notes: ofRoster } = openFight(fight);
  const roster = ledger.lines;
  const named = [options.between].flat().filter((cell: Cell) => !isBlank(cell));
  const chosen = named.length > 0 ? named.map((name: Cell) => ledger.names.line('between', name)) : roster;
  const [one, other, third] = new Set(chosen);
  if (!one || !other || third)
    refuse('The number of fighters', new Set(chosen).size, 'a roster of two, or two names to choose them');
  const members = [
    { ...memberOf(ledger, one), side: one.name },
    { ...memberOf(ledger, other), side: other.name },
  ] as const;
  const leftOut = members.map((it) => ({ creature: it.name, what: notRun(it) })).filter(({ what }) => what[0]);
  const notes = [...ofRoster, ...checkFighters(members, ready), ...leftOutNotes(leftOut)];
  const names = someOf(leftOut.map(({ creature }) => creature));
  const caveat = leftOut.length > 0 ? `This duel could go otherwise with what was left out of ${names}.` : '';
  const job = fights ? estimateDuel(members, ready, fights) : runDuel(members, ready);
  return noted(yield* job, notes, caveat);
}

/** {@link odds} in slices, for progress and cancelling. */
export function startOdds(fight: Fight, options: OddsOptions): Job<Result<Odds>> {
  return attemptJob(oddsJob(fight, options));
}

/** {@link duel} in slices, for progress and cancelling. */
export function startDuel(fight: Fight, options: DuelOptions = {}): Job<Result<Duel>> {
  return attemptJob(duelJob(fight, options));
}

/** The chances, round by round, for a target that stands under some full attacks and takes no actions. */
export function odds(fight: Fight, options: OddsOptions): Result<Odds> {
  return finish(startOdds(fight, options));
}

/** The chances for two who fight until one is down. */
export function duel(fight: Fight, options?: DuelOptions): Result<Duel> {
  return finish(startDuel(fight, options));
}

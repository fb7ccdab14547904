import type { Job } from '../input/job.ts';
import { list } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { couldYield, type RosterChange, type Tuning } from './changes.ts';
import { nextTuning, type Trial } from './steering.ts';
import { fairRounds, percent, RISK_APART, verdictsOf, type Figures, type Verdict } from './verdict.ts';

/** A change to the foes that gives back the fight as it was under hit points, or else the nearest that was found. */
export interface Fix {
  /** False if its risk is still 5 points out, or it is a slog, or a quarter shorter. */
  readonly clears: boolean;
  /** `Goblin: Count 12 → 9`. Empty, as `changes` is, if nothing helps. */
  readonly change: string;
  /** The change and its figures, or that none was found, in enough words to make it by hand. */
  readonly text: string;
  readonly changes: readonly RosterChange[];
  /** What the report gives once the change is made. */
  readonly figures: Figures;
  /** Against the fight as it was written, under plain hit points. */
  readonly verdicts: readonly Verdict[];
}

/** A fight that needs a fix. */
export interface Troubled {
  /** As the roster stands, with any earlier fix. */
  readonly now: Figures;
  /** As it was written, which is where a search starts. */
  readonly figures: Figures;
  readonly plain: Figures;
  readonly foes: readonly Member[];
  /** Another copy of each would find its name free in the roster. */
  readonly mayAdd: boolean;
  changesFor(tuning: Tuning): RosterChange[];
  /** A `trial` has seeds of its own. Without one, they are the report's. */
  run(changes: readonly RosterChange[], fights: number, trial?: number): Job<Figures>;
}

const AS_WRITTEN: Tuning = { yielding: false, more: 0, pools: 1, might: 0 };
/** The fights of each trial as the search closes in, as shares of the report's. */
const TRIALS = [0.03, 0.05, 0.05, 0.08, 0.1, 0.15];
const FEWEST_FIGHTS = 40;
/** A near miss is worth more full runs than a wide one. */
const mostConfirmations = (miss: number) => (miss < 2 ? 4 : miss < 4 ? 2 : 1);
/** A fix that is this near to a limit may owe it to chance, so the search goes on. */
const SURE = 0.8;
/** A change that takes less than this off the miss is lost in the noise. */
const LEAST_HELP = 0.1;

/** How far it is from the author's fight. At 1 it is at a limit. */
function missOf({ risk, rounds }: Figures, plain: Figures): number {
  const [shortest, slog] = fairRounds(plain);
  const longer = rounds - plain.rounds;
  const length = longer === 0 ? 0 : longer / ((longer < 0 ? shortest : slog) - plain.rounds);
  // Rounds are measured far more closely than risk, so any length inside the limits is a sure one.
  return Math.max(Math.abs(risk - plain.risk) / RISK_APART, length < 1 ? SURE * length : length);
}

function fixOf(changes: readonly RosterChange[], figures: Figures, plain: Figures): Fix {
  const verdicts = verdictsOf(figures, plain);
  const left: string[] = verdicts.flatMap((it) => (it === 'similar' ? [] : `still ${it === 'slog' ? 'a slog' : it}`));
  if (figures.rounds < fairRounds(plain)[0]) left.push('too short');
  const clears = left.length === 0;
  const change = changes
    .map(({ name, edits }) => `${name}: ${edits.map(({ column, from, to }) => `${column} ${from} → ${to}`).join('; ')}`)
    .join('. ');
  const result = `${change}. Risk ${percent(figures.risk)} in ${figures.rounds.toFixed(1)} rounds`;
  const best = change ? ` The best is ${result}, ${list(left, 'and')}.` : '';
  const kept = changes.map(({ name, set: { asWritten } }) =>
    asWritten === undefined ? '' : ` ${name}'s As Written becomes ${asWritten ? `"${asWritten}"` : 'blank'}.`,
  );
  const text = `${clears ? `${result}.` : `No fix was found.${best}`}${kept.join('')}`;
  return { clears, change, text, changes, figures, verdicts };
}

/** Where to search from, in order. A slog is best cut short by foes who give up, and a change of number comes last. */
function startsOf({ figures, plain, foes, mayAdd }: Troubled): Tuning[] {
  const dragsOn = verdictsOf(figures, plain).includes('slog');
  const isSafer = figures.risk < plain.risk && !dragsOn;
  const yielding = !isSafer && foes.some(couldYield);
  const morales = yielding ? [dragsOn, !dragsOn].map((it) => ({ ...AS_WRITTEN, yielding: it })) : [AS_WRITTEN];
  // No row is ever emptied.
  const spare = foes.length - new Set(foes.map(({ row }) => row)).size;
  const third = Math.ceil(foes.length / 3);
  const more = isSafer ? Number(mayAdd) * third : -Math.min(spare, third);
  return more ? [...morales, { ...AS_WRITTEN, yielding, more }] : morales;
}

/** Closes in with a few fights at a time, and then tries what it has found with all of them. */
function* searchFrom(start: Tuning, fight: Troubled): Job<Trial[]> {
  const { figures, plain } = fight;
  const trials: Trial[] = start.yielding || start.more ? [] : [{ tuning: start, figures }];
  function* attempt(tuning: Tuning, fights: number, trial?: number): Job<number> {
    const found = yield* fight.run(fight.changesFor(tuning), fights, trial);
    trials.push({ tuning, figures: found });
    return missOf(found, plain);
  }
  let miss = Infinity;
  for (const [at, share] of TRIALS.entries()) {
    const fights = Math.max(FEWEST_FIGHTS, Math.ceil(share * figures.fights));
    miss = yield* attempt(trials[0] ? nextTuning(trials, plain) : start, fights, at);
    if (miss < SURE && trials.at(-1)!.figures.riskMargin < RISK_APART) break;
  }
  const confirmed: Trial[] = [];
  do {
    const tuning = miss < SURE ? trials.at(-1)!.tuning : nextTuning(trials, plain);
    miss = yield* attempt(tuning, figures.fights);
    confirmed.push(trials.at(-1)!);
  } while (miss >= SURE && confirmed.length < mostConfirmations(miss));
  return confirmed;
}

export function* findFix(fight: Troubled): Job<Fix> {
  const { now, figures, plain } = fight;
  const worthMaking = Math.max(1, (1 - LEAST_HELP) * missOf(now, plain));
  let best = { miss: Math.min(worthMaking, missOf(figures, plain)), tuning: AS_WRITTEN, figures };
  for (const start of best.miss < 1 ? [] : startsOf(fight)) {
    for (const trial of yield* searchFrom(start, fight)) {
      const miss = missOf(trial.figures, plain);
      // More foes who are each a shadow of the author's would be no fix to a GM.
      if (trial.tuning.more > 0 && trial.tuning.pools < 0.5) continue;
      if (miss < best.miss) best = { ...trial, miss };
    }
    if (best.miss < 1) break;
  }
  return best.miss < worthMaking ? fixOf(fight.changesFor(best.tuning), best.figures, plain) : fixOf([], now, plain);
}

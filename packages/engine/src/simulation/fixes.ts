import type { Job } from '../input/job.ts';
import { list } from '../input/words.ts';
import type { Easing, RosterChange } from './changes.ts';
import { percent, trouble, verdictsOf, type Figures, type Verdict } from './verdict.ts';

/** The smallest change that clears a fight's verdict, or else the best that was found. */
export interface Fix {
  /** False if the fight is still deadlier, or still a slog. */
  readonly clears: boolean;
  /** `Count 9 for Goblin, not 12`. Empty, as `changes` is, if nothing helps. */
  readonly change: string;
  /** The change and its figures as a sentence, or that none was found. */
  readonly text: string;
  readonly changes: readonly RosterChange[];
  /** From fights that had no part in choosing it. */
  readonly figures: Figures;
  /** Against the fight as it was written, under plain hit points. */
  readonly verdicts: readonly Verdict[];
}

/** A fight that needs a fix. */
export interface Troubled {
  readonly figures: Figures;
  readonly plain: Figures;
  readonly ladders: readonly (readonly Easing[])[];
  /** Fights it with some changes. Each `purpose` has seeds of its own. */
  run(rules: 'variant' | 'plain', changes: readonly RosterChange[], fights: number, purpose: string): Job<Figures>;
}

/** The search makes do with this share of the fights, since what it finds is confirmed with all of them. */
const SEARCH = { share: 0.15, fewest: 100 };
const MOST_CONFIRMATIONS = 3;
/** A change that takes less than this off the trouble is lost in the noise. */
const LEAST_HELP = 0.1;

function changesPlainFight({ changes }: Easing): boolean {
  return changes.some(({ set, remove }) => remove ?? set.count ?? set.hp);
}

function fixOf({ change, changes }: Omit<Easing, 'size'>, figures: Figures, plain: Figures): Fix {
  const clears = trouble(figures, plain) < 1;
  const verdicts = verdictsOf(figures, plain);
  const { wins, anyDead, rounds } = figures;
  const result = `${change}: wins ${percent(wins)}, any dead ${percent(anyDead)}, ${rounds.toFixed(1)} rounds`;
  const left = verdicts.flatMap((it) => (it === 'slog' ? ['a slog'] : it === 'deadlier' ? [it] : []));
  const best = change ? ` The best is ${result}, still ${list(left, 'and')}.` : '';
  return { clears, change, text: clears ? `${result}.` : `No fix was found.${best}`, changes, figures, verdicts };
}

class Search {
  /** The trouble that each rung tried has left, against the fight as it was written. */
  readonly left = new Map<Easing, number>();
  readonly #fight: Troubled;
  readonly #fights: number;

  constructor(fight: Troubled) {
    const { fights } = fight.figures;
    this.#fight = fight;
    this.#fights = Math.min(fights, Math.max(SEARCH.fewest, Math.ceil(SEARCH.share * fights)));
  }

  /** Once a change is made, the report compares it with its own hit point version, so it should clear that too. */
  *judge(rung: Easing, fights: number, purpose: string): Job<{ figures: Figures; holds: boolean }> {
    const fight = this.#fight;
    const figures = yield* fight.run('variant', rung.changes, fights, purpose);
    const left = trouble(figures, fight.plain);
    this.left.set(rung, left);
    if (left >= 1 || !changesPlainFight(rung)) return { figures, holds: left < 1 };
    return { figures, holds: trouble(figures, yield* fight.run('plain', rung.changes, fights, purpose)) < 1 };
  }

  /** The rungs from the lowest that holds, found by halving. */
  *climb(ladder: readonly Easing[]): Job<Easing[]> {
    let [low, high] = [0, ladder.length];
    while (low < high) {
      // The top goes first: if that fails, the whole ladder is spared.
      const middle = high === ladder.length ? high - 1 : (low + high) >> 1;
      if ((yield* this.judge(ladder[middle]!, this.#fights, 'search')).holds) high = middle;
      else low = middle + 1;
    }
    return ladder.slice(low);
  }
}

export function* findFix(fight: Troubled): Job<Fix> {
  const { figures, plain } = fight;
  const search = new Search(fight);
  const ladders = fight.ladders.map((rungs) => ({ rungs, climbed: false }));
  for (let confirmed = 0; confirmed < MOST_CONFIRMATIONS; confirmed++) {
    let lowest: (typeof ladders)[number] | undefined;
    // A ladder is climbed only once its bottom rung is the smallest change still in the running.
    while ((lowest = ladders.filter(({ rungs }) => rungs[0]).sort((a, b) => a.rungs[0]!.size - b.rungs[0]!.size)[0])) {
      if (lowest.climbed) break;
      lowest.rungs = yield* search.climb(lowest.rungs);
      lowest.climbed = true;
    }
    const [rung, ...higher] = lowest?.rungs ?? [];
    if (!lowest || !rung) break;
    const trial = yield* search.judge(rung, figures.fights, `confirm ${confirmed}`);
    if (trial.holds) return fixOf(rung, trial.figures, plain);
    // A second miss shows that the ladder is shallow here, so the last try takes a longer step.
    lowest.rungs = higher.slice(confirmed > 0 && higher.length > 1 ? 1 : 0);
  }
  const untried = ladders.flatMap(({ rungs, climbed }) => (climbed ? [] : rungs.slice(-1)));
  for (const rung of untried) yield* search.climb([rung]);
  const [best] = [...search.left]
    .filter(([, left]) => left < (1 - LEAST_HELP) * trouble(figures, plain) || left < 1)
    .sort(
      ([one, oneLeft], [other, otherLeft]) => Math.max(1, oneLeft) - Math.max(1, otherLeft) || one.size - other.size,
    );
  if (!best) return fixOf({ change: '', changes: [] }, figures, plain);
  return fixOf(best[0], yield* fight.run('variant', best[0].changes, figures.fights, 'best'), plain);
}

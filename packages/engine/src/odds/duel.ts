import { INITIATIVE } from '../chance/chance.ts';
import { EnumeratedChance } from '../chance/enumerated.ts';
import { D20 } from '../dice/index.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import { ESTIMATE, estimateNote } from '../simulation/sampling.ts';
import { appendTo } from '../input/append-to.ts';
import type { Job } from '../input/job.ts';
import type { Member } from '../ledger/member.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { initiativeScore } from '../rules/initiative.ts';
import { runSimulation } from '../simulation/simulation.ts';
import { afford, EXACT_BUDGET, exactOrElse, type Budget } from './budget.ts';
import { DuelSide } from './duel-side.ts';
import { obstacleToDuel, TOO_MANY_STATES } from './exactness.ts';
import { NEGLIGIBLE, only, rounded, type StateDistribution } from './states.ts';

/** Chances run from 0 to 1. */
export interface Duel {
  /** False if the chances had to be estimated. Then each fighter has a margin of error; otherwise that is 0. */
  readonly exact: boolean;
  readonly fighters: readonly {
    readonly name: string;
    readonly wins: number;
    readonly dead: number;
    readonly margin: number;
  }[];
  /** Both fall, or the rounds run out. */
  readonly draw: number;
  /** The mean length of the fight. */
  readonly rounds: number;
  readonly notes: readonly string[];
}

export type Pair<T> = readonly [T, T];

/**
 * One course that the fight may have taken, with a distribution for the first to act and one for the second.
 *
 * A fighter affects the other only through the attacks it makes. So among fights in which both have made the same
 * attacks so far, their states are independent, and the chance of any pair of states is the product of two chances.
 * That takes the sum of their states to store, where a grid takes the product.
 */
type Course = Pair<StateDistribution>;
type Side = 0 | 1;

function courseOf(side: Side, own: StateDistribution, other: StateDistribution): Course {
  return side === 0 ? [own, other] : [other, own];
}

/** Regrouping has a cost of its own, so it waits until there are this many courses for each state. */
const COURSES_A_STATE = 3;

class ExactDuel {
  draw = 0;
  rounds = 0;
  #round = 0;
  #order: Pair<DuelSide>;
  #courses: Course[] = [];
  #held = { courses: 0, states: 0 };
  readonly #budget: Budget;

  constructor(order: Pair<DuelSide>, budget: Budget) {
    this.#order = order;
    this.#budget = budget;
  }

  /** Counts the fights in a course that have just ended, and keeps the rest. */
  #follow(mine: StateDistribution, theirs: StateDistribution): void {
    const [first, second] = this.#order;
    const a = first.weigh(mine);
    const b = second.weigh(theirs);
    first.wins += a.standing * b.down;
    second.wins += b.standing * a.down;
    first.dead += a.dead * (b.standing + b.down);
    second.dead += b.dead * (a.standing + a.down);
    this.draw += a.down * b.down;
    this.rounds += this.#round * (a.standing * b.down + a.down * (b.standing + b.down));
    if (a.standing * b.standing <= NEGLIGIBLE) return;
    afford(first.states.all.length * second.states.all.length, EXACT_BUDGET.pairs);
    this.#hold(mine, theirs);
    this.#courses.push([
      first.standing(mine, NEGLIGIBLE / b.standing),
      second.standing(theirs, NEGLIGIBLE / a.standing),
    ]);
  }

  #hold(one: StateDistribution, other: StateDistribution): void {
    afford(this.#held.courses++, EXACT_BUDGET.courses);
    afford((this.#held.states += one.states.length + other.states.length), EXACT_BUDGET.states);
  }

  #take(): Course[] {
    this.#held = { courses: 0, states: 0 };
    return this.#courses.splice(0);
  }

  /** Once courses far outnumber either fighter's states, one course for each of those states is the shorter list. */
  *#regroup(courses: Course[]): Job<Course[]> {
    const [ofFirst, ofSecond] = this.#order.map(({ states }, side) => {
      for (const course of courses) states.addAll(course[side]!, 1);
      return states.gather().states.length;
    });
    if (courses.length <= COURSES_A_STATE * Math.min(ofFirst!, ofSecond!)) return courses;
    const fewer = ofFirst! <= ofSecond! ? 0 : 1;
    const { states } = this.#order[1 - fewer]!;
    const rows = new Map<number, [StateDistribution, number][]>();
    for (const course of courses)
      course[fewer].states.forEach((state, at) =>
        appendTo(rows, state, [course[1 - fewer]!, course[fewer].chances[at]!]),
      );
    const regrouped: Course[] = [];
    for (const [state, row] of rows) {
      for (const [distribution, share] of row) {
        if (this.#budget.spend(distribution.states.length)) yield this.#budget.progress;
        states.addAll(distribution, share);
      }
      regrouped.push(courseOf(fewer, only(state), states.gather()));
    }
    return regrouped;
  }

  /** Courses in which a fighter makes the same attacks have few states between them, so they are regrouped apart from the rest. */
  *#turn(side: Side, flatFooted: boolean): Job<void> {
    const { attacks } = this.#order[1 - side]!;
    const bySwings = new Map<readonly Swing[], Course[]>();
    for (const course of this.#take()) {
      for (const [swings, after] of this.#order[side].turns(course[side])) {
        this.#hold(after, course[1 - side]!);
        appendTo(bySwings, swings, courseOf(side, after, course[1 - side]!));
      }
    }
    this.#held = { courses: 0, states: 0 };
    for (const [swings, courses] of bySwings)
      for (const course of yield* this.#regroup(courses))
        this.#follow(...courseOf(side, course[side], yield* attacks.suffer(course[1 - side]!, swings, flatFooted)));
  }

  /** `share` is the chance that initiative falls this way. */
  *run(share: number, ready: boolean): Job<void> {
    const [first, second] = this.#order;
    const budget = this.#budget;
    this.#follow(only(first.start, share), only(second.start));
    while (this.#courses.length > 0 && this.#round < FIGHT_LIMITS.rounds) {
      yield* this.#turn(0, ++this.#round === 1 && !ready);
      yield* this.#turn(1, false);
      for (const [mine, theirs] of this.#take()) {
        if (budget.spend(20 * (mine.states.length + theirs.states.length + 20))) yield budget.progress;
        this.#follow(first.states.endRound(mine), second.states.endRound(theirs));
      }
      budget.progress = budget.steps / EXACT_BUDGET.steps;
    }
    for (const [mine, theirs] of this.#courses) {
      const stalemate = first.weigh(mine).standing * second.weigh(theirs).standing;
      this.draw += stalemate;
      this.rounds += stalemate * this.#round;
    }
  }
}

function chanceToActFirst([one, other]: Pair<Member>): number {
  const chance = new EnumeratedChance();
  const roll = (member: Member) =>
    initiativeScore(chance.total(INITIATIVE, D20) + initiativeOf(member), member.body.creature.init);
  let first = 0;
  chance.each(
    () => Math.sign(roll(one) - roll(other)),
    (lead, share) => (first += (share * (lead + 1)) / 2),
  );
  return first;
}

function* exactDuel(members: Pair<Member>, ready: boolean, budget: Budget): Job<Duel> {
  const one = new DuelSide(members[0], members[1], budget);
  const other = new DuelSide(members[1], members[0], budget);
  const share = chanceToActFirst(members);
  const leading = new ExactDuel([one, other], budget);
  const trailing = new ExactDuel([other, one], budget);
  yield* leading.run(share, ready);
  yield* trailing.run(1 - share, ready);
  return {
    exact: true,
    fighters: [one, other].map(({ wins, dead }, at) => ({
      name: members[at]!.name,
      wins: rounded(wins),
      dead: rounded(dead),
      margin: 0,
    })),
    draw: rounded(leading.draw + trailing.draw),
    rounds: rounded(leading.rounds + trailing.rounds),
    notes: [],
  };
}

export function* estimateDuel(members: Pair<Member>, ready: boolean, tries?: number, why?: string): Job<Duel> {
  const { fights, sides, creatures, draw, rounds } = yield* runSimulation(
    members.map((member) => ({ ...member, side: member.name })),
    { fights: tries ?? ESTIMATE.tries, swings: ESTIMATE.swings, seed: 0, targeting: 'random', ready, duel: true },
  );
  const fighters = creatures.map(({ name, dead, margin }, at) => ({
    name,
    wins: sides[at]!.wins,
    dead,
    margin: Math.max(margin, sides[at]!.margin),
  }));
  return { exact: false, fighters, draw, rounds, notes: [estimateNote(fights, why)] };
}

/** Two who trade full attacks until one is down. If they are `ready`, neither starts flat-footed. */
export function runDuel(members: Pair<Member>, ready: boolean): Job<Duel> {
  // The two orders of initiative share their states, so an effect has to outlast them both.
  const [obstacle] = members.flatMap((member) => obstacleToDuel(member, 2 * FIGHT_LIMITS.rounds) ?? []);
  if (obstacle) return estimateDuel(members, ready, undefined, obstacle);
  return exactOrElse(
    (budget) => exactDuel(members, ready, budget),
    () => estimateDuel(members, ready, undefined, TOO_MANY_STATES),
  );
}

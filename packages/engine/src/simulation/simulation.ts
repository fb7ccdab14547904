import { seededChance } from '../chance/seeded.ts';
import { seededRandom } from '../dice/index.ts';
import { CONFIDENCE, margin, sliceOf } from '../fight/sampling.ts';
import type { Entrant } from '../fight/turn.ts';
import type { Job } from '../input/job.ts';
import { DEAD, UNCONSCIOUS } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { Encounter, type Tactics } from './encounter.ts';

/** Chances run from 0 to 1. A margin holds the truth 19 times in 20. */
export interface Simulation {
  readonly fights: number;
  readonly sides: readonly { readonly side: string; readonly wins: number; readonly margin: number }[];
  /** Nobody is left standing, or the rounds run out. */
  readonly draw: number;
  /** The mean length of a fight. */
  readonly rounds: number;
  readonly roundsMargin: number;
  /** As the fight ends, in roster order. `wounded` includes the dead, and `unconscious` does not. */
  readonly creatures: readonly {
    readonly name: string;
    readonly side: string;
    readonly wounded: number;
    readonly unconscious: number;
    readonly dead: number;
    /** The widest of the three. */
    readonly margin: number;
  }[];
  readonly notes: readonly string[];
}

export interface Plan extends Tactics {
  readonly fights: number;
  readonly seed: number | string;
  /** Stops early, with fewer fights, after this many swings. */
  readonly swings?: number;
}

export function* runSimulation(rules: CombatRules, entrants: readonly Entrant[], plan: Plan): Job<Simulation> {
  const { seed, swings = Infinity } = plan;
  const encounter = new Encounter(rules, entrants, plan, seededRandom(`choices ${seed}`), seededChance(seed));
  const tallies = encounter.combatants.map((combatant) => ({ combatant, wounded: 0, unconscious: 0, dead: 0 }));
  const size = sliceOf(entrants.flatMap((entrant) => entrant.swings));
  let fights = 0;
  let rounds = 0;
  let squares = 0;
  // A plain function, since engines optimise the loops of a generator late.
  const slice = (until: number) => {
    for (; fights < plan.fights && encounter.work < until; fights++) {
      const length = encounter.fight();
      rounds += length;
      squares += length * length;
      for (const tally of tallies) {
        const { pools, body, conditions } = tally.combatant;
        if (rules.isWounded(pools, body)) tally.wounded++;
        if (conditions & UNCONSCIOUS) tally.unconscious++;
        if (conditions & DEAD) tally.dead++;
      }
    }
  };
  while (fights < plan.fights && encounter.work < swings) {
    yield Math.max(fights / plan.fights, encounter.work / swings);
    slice(encounter.work + size);
  }
  return {
    fights,
    sides: encounter.sides.map(({ side, wins }) => ({ side, wins: wins / fights, margin: margin(wins, fights) })),
    draw: encounter.sides.reduce((left, { wins }) => left - wins, fights) / fights,
    rounds: rounds / fights,
    roundsMargin: (CONFIDENCE * Math.sqrt(Math.max(0, squares - (rounds * rounds) / fights))) / fights,
    creatures: tallies.map(({ combatant: { entrant }, wounded, unconscious, dead }) => ({
      name: entrant.name,
      side: entrant.side,
      wounded: wounded / fights,
      unconscious: unconscious / fights,
      dead: dead / fights,
      margin: Math.max(...[wounded, unconscious, dead].map((seen) => margin(seen, fights))),
    })),
    notes: [],
  };
}

import type { Entrant } from '../fight/entrant.ts';
import { margin, sliceOf } from '../fight/sampling.ts';
import type { Job } from '../input/job.ts';
import { DEAD } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { Encounter, type Tactics } from './encounter.ts';
import { takeRespite } from './respite.ts';

/** How the party fares over a day. Chances run from 0 to 1. */
export interface DayFigures {
  readonly days: number;
  /** Every fight is won, and nobody dies. */
  readonly evening: number;
  readonly eveningMargin: number;
  /** Every fight is won. */
  readonly wins: number;
  readonly anyDead: number;
  /** After each encounter: that it and all before it were won, and that nobody has died besides. */
  readonly encounters: readonly { readonly encounter: string; readonly wins: number; readonly allAlive: number }[];
  readonly deaths: readonly { readonly name: string; readonly dead: number }[];
}

export interface Day extends Tactics {
  readonly party: readonly Entrant[];
  /** The party's. */
  readonly side: string;
  readonly encounters: readonly { readonly encounter: string; readonly entrants: readonly Entrant[] }[];
  readonly days: number;
  readonly seed: number | string;
}

/** The encounters in order, each starting where the last left the party. A fight that it does not win ends its day. */
export function* runDay(rules: CombatRules, day: Day): Job<DayFigures> {
  const { days, seed } = day;
  const party = day.party.map((rested) => ({ rested, entrant: { ...rested }, dead: 0 }));
  const stages = day.encounters.map(({ encounter: name, entrants }, at) => {
    const pacing = { side: day.side, ahead: (day.encounters.length - at - 1) / day.encounters.length };
    const encounter = new Encounter(rules, [...party.map(({ entrant }) => entrant), ...entrants], { ...day, pacing });
    encounter.seed(`${seed} ${at}`);
    return { name, encounter, wins: 0, allAlive: 0 };
  });
  const last = stages.at(-1)!;
  const isDead = ({ pools, body }: Entrant) => (rules.conditions(pools, body) & DEAD) !== 0;
  const slice = sliceOf(day.encounters.flatMap(({ entrants }) => entrants.flatMap(({ swings }) => swings)));
  let anyDead = 0;
  const live = () => {
    for (const { entrant, rested } of party) entrant.pools = rested.pools;
    for (const stage of stages) {
      const { encounter } = stage;
      encounter.fight();
      const { combatants, sides } = encounter.field;
      const won = encounter.winner === sides.find(({ name }) => name === day.side);
      if (won && stage !== last) takeRespite(rules, encounter, encounter.winner!);
      party.forEach(({ entrant }, at) => (entrant.pools = combatants[at]!.pools));
      if (!won) break;
      stage.wins++;
      if (!party.some(({ entrant }) => isDead(entrant))) stage.allAlive++;
    }
    const dead = party.filter(({ entrant }) => isDead(entrant));
    for (const member of dead) member.dead++;
    if (dead.length > 0) anyDead++;
  };
  for (let lived = 0, pauseAt = 0; lived < days; lived++) {
    const work = stages.reduce((sum, { encounter }) => sum + encounter.work, 0);
    if (work >= pauseAt) {
      yield lived / days;
      pauseAt = work + slice;
    }
    live();
  }
  return {
    days,
    evening: last.allAlive / days,
    eveningMargin: margin(last.allAlive, days),
    wins: last.wins / days,
    anyDead: anyDead / days,
    encounters: stages.map(({ name, wins, allAlive }) => ({
      encounter: name,
      wins: wins / days,
      allAlive: allAlive / days,
    })),
    deaths: party.map(({ entrant, dead }) => ({ name: entrant.name, dead: dead / days })),
  };
}

import type { Job } from '../input/job.ts';
import type { Member } from '../ledger/member.ts';
import { writtenSwings } from '../rules/attack/swing.ts';
import { DEAD } from '../rules/conditions.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { Encounter, type Tactics } from './encounter.ts';
import { takeRespite } from './respite.ts';
import { margin, sliceOf } from './sampling.ts';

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
  readonly party: readonly Member[];
  /** The party's. */
  readonly side: string;
  readonly encounters: readonly { readonly encounter: string; readonly members: readonly Member[] }[];
  readonly days: number;
  readonly seed: number | string;
}

/** The encounters in order, each starting where the last left the party. A fight that it does not win ends its day. */
export function* runDay(day: Day): Job<DayFigures> {
  const { days, seed } = day;
  const party = day.party.map((rested) => ({ rested, member: { ...rested }, dead: 0 }));
  const stages = day.encounters.map(({ encounter: name, members }, at) => {
    const pacing = { side: day.side, ahead: (day.encounters.length - at - 1) / day.encounters.length };
    const encounter = new Encounter([...party.map(({ member }) => member), ...members], {
      ...day,
      apart: true,
      pacing,
    });
    encounter.seed(`${seed} ${at}`);
    return { name, encounter, wins: 0, allAlive: 0 };
  });
  const last = stages.at(-1)!;
  const isDead = (member: Member) => member.side === day.side && (conditionsOf(member) & DEAD) !== 0;
  const slice = sliceOf(day.encounters.flatMap(({ members }) => members.flatMap(writtenSwings)));
  let anyDead = 0;
  const live = () => {
    for (const { member, rested } of party) member.pools = rested.pools;
    for (const stage of stages) {
      const { encounter } = stage;
      encounter.fight();
      const { combatants, sides } = encounter.field;
      const won = encounter.winner === sides.find(({ name }) => name === day.side);
      if (won && stage !== last) takeRespite(encounter, encounter.winner!);
      party.forEach(({ member }, at) => (member.pools = combatants[at]!.pools));
      if (!won) break;
      stage.wins++;
      if (!party.some(({ member }) => isDead(member))) stage.allAlive++;
    }
    const dead = party.filter(({ member }) => isDead(member));
    for (const it of dead) it.dead++;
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
    deaths: party
      .filter(({ rested }) => rested.side === day.side)
      .map(({ member, dead }) => ({ name: member.name, dead: dead / days })),
  };
}

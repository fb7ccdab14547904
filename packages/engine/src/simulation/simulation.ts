import type { Job } from '../input/job.ts';
import type { Member } from '../ledger/member.ts';
import { DEAD, UNCONSCIOUS, WOUNDED } from '../rules/conditions.ts';
import { Encounter, type Tactics } from './encounter.ts';
import { CONFIDENCE, margin, sliceOf } from './sampling.ts';

/** Chances run from 0 to 1. A margin holds the truth 19 times in 20. */
export interface Tally {
  readonly fights: number;
  readonly sides: readonly {
    readonly side: string;
    readonly wins: number;
    readonly margin: number;
    /** Someone on this side dies, who was alive when the fight began. */
    readonly anyDead: number;
    readonly anyDeadMargin: number;
    /** Someone on this side dies, or it does not win. */
    readonly risk: number;
    readonly riskMargin: number;
  }[];
  /** Nobody is left standing, or the rounds run out. */
  readonly draw: number;
  /** The mean length of a fight. */
  readonly rounds: number;
  readonly roundsMargin: number;
  /** In roster order. `wounded` includes the dead. `unconscious` is as the fight ends, and does not. */
  readonly creatures: readonly {
    readonly name: string;
    readonly side: string;
    /** It was dead before the fight, and counts in no figure of its side. */
    readonly wasDead: boolean;
    readonly wounded: number;
    readonly unconscious: number;
    readonly dead: number;
    /** The part of `dead` that outlived the fight and bled to death after it. */
    readonly bledOut: number;
    /** The widest of the three risks' margins. */
    readonly margin: number;
  }[];
}

export interface Plan extends Tactics {
  readonly fights: number;
  readonly seed: number | string;
  /** Stops early, with fewer fights, after this many swings. */
  readonly swings?: number;
}

export function* runSimulation(members: readonly Member[], plan: Plan): Job<Tally> {
  const { swings = Infinity } = plan;
  const encounter = new Encounter(members, plan);
  encounter.seed(plan.seed);
  const sides = encounter.field.sides.map((side) => ({
    side,
    wins: 0,
    anyDead: 0,
    risk: 0,
    members: side.members.map((combatant) => ({
      combatant,
      wasDead: (combatant.conditions & DEAD) !== 0,
      wounded: 0,
      unconscious: 0,
      dead: 0,
      bledOut: 0,
    })),
  }));
  const size = sliceOf(encounter.field.combatants.flatMap(({ writtenSwings }) => writtenSwings));
  let fights = 0;
  let rounds = 0;
  let squares = 0;
  // A plain function, since engines optimise the loops of a generator late.
  const slice = (until: number) => {
    for (; fights < plan.fights && encounter.work < until; fights++) {
      const length = encounter.fight();
      rounds += length;
      squares += length * length;
      for (const side of sides) {
        let anyDead = false;
        for (const tally of side.members) {
          const { pools, body, conditions, lastConditions = conditions } = tally.combatant;
          const dead = (conditions & DEAD) !== 0;
          if (dead || lastConditions & WOUNDED || body.rules.isWounded(pools, body)) tally.wounded++;
          if (dead) tally.dead++;
          else if (lastConditions & UNCONSCIOUS) tally.unconscious++;
          if (dead && !(lastConditions & DEAD)) tally.bledOut++;
          anyDead ||= dead && !tally.wasDead;
        }
        if (anyDead) side.anyDead++;
        if (encounter.winner === side.side) side.wins++;
        if (anyDead || encounter.winner !== side.side) side.risk++;
      }
    }
  };
  while (fights < plan.fights && encounter.work < swings) {
    yield Math.max(fights / plan.fights, encounter.work / swings);
    slice(encounter.work + size);
  }
  const tallies = new Map(sides.flatMap((side) => side.members.map((tally) => [tally.combatant.member, tally])));
  return {
    fights,
    sides: sides.map(({ side, wins, anyDead, risk }) => ({
      side: side.name,
      wins: wins / fights,
      margin: margin(wins, fights),
      anyDead: anyDead / fights,
      anyDeadMargin: margin(anyDead, fights),
      risk: risk / fights,
      riskMargin: margin(risk, fights),
    })),
    draw: sides.reduce((left, { wins }) => left - wins, fights) / fights,
    rounds: rounds / fights,
    roundsMargin: (CONFIDENCE * Math.sqrt(Math.max(0, squares - (rounds * rounds) / fights))) / fights,
    creatures: members.map((member) => {
      const { wasDead, wounded, unconscious, dead, bledOut } = tallies.get(member)!;
      return {
        name: member.name,
        side: member.side,
        wasDead,
        wounded: wounded / fights,
        unconscious: unconscious / fights,
        dead: dead / fights,
        bledOut: bledOut / fights,
        margin: Math.max(...[wounded, unconscious, dead].map((seen) => margin(seen, fights))),
      };
    }),
  };
}

import type { Job } from '../input/job.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import { DEAD } from '../rules/conditions.ts';
import { conditionsOf } from '../rules/rule-set.ts';
import { Encounter, type Tactics } from './encounter.ts';
import { sliceOf } from './sampling.ts';
import { Scribe, type Withdrawal } from './scribe.ts';

/** One simulated fight. */
export interface SampleFight {
  /** The rows that follow the campaign's own log. */
  readonly log: readonly LogEntry[];
  /** With no `pick`, it gives this fight again. */
  readonly seed: number | string;
  /** The side that won, or `null` for a draw. */
  readonly winner: string | null;
  readonly rounds: number;
  /** The names of those who died, on any side. */
  readonly dead: readonly string[];
  readonly withdrawals: readonly Withdrawal[];
}

/** `typical` has the commonest outcome at its median length. In `death`, someone in the party dies. */
export const PICKS = ['typical', 'death'] as const;
export type SamplePick = (typeof PICKS)[number];

/** How many fights are looked through. */
const FIGHTS_TO_PICK_FROM = { typical: 101, death: 2_000 } as const;

export interface SamplePlan extends Tactics {
  readonly seed: number | string;
  readonly pick: SamplePick | undefined;
  readonly party: string;
  /** Those who are away until the fight begins. */
  readonly joining: readonly Member[];
}

function deadOf({ field }: Encounter): Member[] {
  return field.combatants
    .filter(({ conditions, member }) => conditions & DEAD && !(conditionsOf(member) & DEAD))
    .map(({ member }) => member);
}

function* pickSeed(encounter: Encounter, pick: SamplePick, plan: SamplePlan): Job<string | undefined> {
  const slice = sliceOf(encounter.field.combatants.flatMap(({ writtenSwings }) => writtenSwings));
  const fights: { seed: string; rounds: number; outcome: string }[] = [];
  for (let at = 0, pauseAt = 0; at < FIGHTS_TO_PICK_FROM[pick]; at++) {
    if (encounter.work >= pauseAt) {
      yield at / FIGHTS_TO_PICK_FROM[pick];
      pauseAt = encounter.work + slice;
    }
    const seed = `${plan.seed} #${at + 1}`;
    encounter.seed(seed);
    const rounds = encounter.fight();
    const deaths = deadOf(encounter).filter(({ side }) => side === plan.party).length;
    if (pick === 'death' && deaths > 0) return seed;
    fights.push({ seed, rounds, outcome: `${encounter.winner?.name} ${deaths}` });
  }
  if (pick === 'death') return undefined;
  const [commonest] = fights
    .map(({ outcome }) => fights.filter((it) => it.outcome === outcome))
    .sort((one, other) => other.length - one.length);
  return commonest!.sort((one, other) => one.rounds - other.rounds)[commonest!.length >> 1]!.seed;
}

/** With no `pick`, it is the first of the fights that a simulation with this seed runs. */
export function* runSample(members: readonly Member[], plan: SamplePlan): Job<SampleFight | null> {
  const encounter = new Encounter(members, plan);
  const seed = plan.pick ? yield* pickSeed(encounter, plan.pick, plan) : plan.seed;
  if (seed === undefined) return null;
  const scribe = new Scribe(members, plan.joining);
  encounter.seed(seed, scribe);
  const rounds = encounter.fight();
  const dead = deadOf(encounter).map(({ name }) => name);
  return {
    log: scribe.entries,
    seed,
    winner: encounter.winner?.name ?? null,
    rounds,
    dead,
    withdrawals: scribe.withdrawals,
  };
}

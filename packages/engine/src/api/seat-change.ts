import type { Member } from '../ledger/member.ts';
import type { ReplayObserver } from '../ledger/observer.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import type { Pools } from '../rules/common/pools.ts';
import { POOL_HEADERS, type PoolValues } from '../rules/pool-values.ts';
import { Trace, type Reason } from '../rules/trace.ts';

/** The last thing that moved a character's pools. */
export interface LastChange {
  /** `Vigor 16 → 0`. */
  readonly moves: readonly string[];
  /** `critical: 3 more wounds`. */
  readonly reasons: readonly string[];
}

export function movesBetween(before: PoolValues, after: PoolValues): string[] {
  return (Object.keys(POOL_HEADERS) as (keyof PoolValues)[])
    .filter((key) => before[key] !== after[key])
    .map((key) => `${POOL_HEADERS[key]} ${before[key] ?? 0} → ${after[key] ?? 0}`);
}

/** Keeps only the steps that move a pool. The rest may tell of a DC, an attacker or a private label. */
class PoolTrace extends Trace {
  readonly #values: () => PoolValues;
  readonly #first: PoolValues;
  #last: PoolValues;

  constructor({ body }: Member, pools: Pools) {
    super();
    this.#values = () => body.rules.values(pools, body);
    this.#first = this.#last = this.#values();
  }

  override cite<Operands extends unknown[]>(reason: Reason<Operands>, ...operands: Operands): void {
    const now = this.#values();
    if (movesBetween(this.#last, now).length > 0) super.cite(reason, ...operands);
    this.#last = now;
  }

  get change(): LastChange {
    const reasons = this.steps.map(({ rule, text }) => `${rule.replace(/^\w+\./, '').replaceAll('-', ' ')}: ${text}`);
    return { moves: movesBetween(this.#first, this.#values()), reasons };
  }
}

function changesIn(log: OpenLog, from: number, to: number, members: ReadonlySet<Member>): Map<Member, LastChange> {
  const changes = new Map<Member, LastChange>();
  let trace: PoolTrace | undefined;
  const passOver = () => {};
  const observer: ReplayObserver = {
    watch: (member, pools) => (trace = members.has(member) ? new PoolTrace(member, pools) : undefined),
    saw(member) {
      const change = trace?.change;
      if (change?.moves[0]) changes.set(member, change);
    },
    wantsMore: () => true,
    timePasses: passOver,
    announce: passOver,
    passedOver: passOver,
    applied: passOver,
    checkSize: passOver,
    refused: passOver,
  };
  log.revisit(from, to, observer);
  return changes;
}

/** It looks back in ever longer stretches, with no last one, so that the number of secret rows shows in no answer. */
export function lastChanges(log: OpenLog, members: readonly Member[]): Map<Member, LastChange> {
  const found = new Map<Member, LastChange>();
  const sought = new Set(members);
  for (let to = log.next, rows = 64; to > log.first && sought.size > 0; to -= rows, rows *= 4)
    for (const [member, change] of changesIn(log, Math.max(log.first, to - rows), to, sought)) {
      found.set(member, change);
      sought.delete(member);
    }
  return found;
}

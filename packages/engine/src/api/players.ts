import { timeLeft } from '../creature/time.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { showsNumbers } from '../ledger/players.ts';
import type { CreatureStatus } from '../ledger/status.ts';
import { fightStatus, nextToAct } from '../ledger/turns.ts';
import type { PoolStatus } from '../rules/pool-values.ts';

/** All that the players may know of a campaign. */
export interface PlayersView {
  readonly round?: number;
  /** In a fight, in the order of their turns. */
  readonly creatures: readonly {
    readonly name: string;
    readonly turn?: 'now' | 'next';
    /** Only where its own `Side` names the party. */
    readonly pools?: readonly PoolStatus[];
    /** How anyone else looks. */
    readonly look?: 'unhurt' | 'grazed' | 'winded' | 'hurt' | 'wounded' | 'down' | 'dead';
    readonly conditions: readonly { readonly name: string; readonly text: string }[];
  }[];
}

type Seen = PlayersView['creatures'][number];

function lookOf({ conditions, pools: [outer, ...inner] }: CreatureStatus): Seen['look'] {
  const worst = (['dead', 'unconscious', 'wounded'] as const).find((it) => conditions.some(({ name }) => name === it));
  if (worst) return worst === 'unconscious' ? 'down' : worst;
  if (inner.some(({ value, max }) => value < max)) return 'hurt';
  const { value, nonlethal, max } = outer!;
  const stamina = value - nonlethal;
  return stamina >= max ? 'unhurt' : stamina * 2 > max ? 'grazed' : stamina > 0 || inner.length > 0 ? 'winded' : 'hurt';
}

export function seen(status: CreatureStatus, withNumbers: boolean): Seen {
  // The GM's own wording may say whose turn ends it, and that may be someone unseen.
  const conditions = status.conditions
    .filter(({ name }) => status.shown.includes(name))
    .map(({ name, rounds }) => ({ name, text: withNumbers && rounds ? `${name} (${timeLeft(rounds)})` : name }));
  if (!withNumbers) return { name: status.name, look: lookOf(status), conditions };
  return { name: status.name, pools: status.pools, conditions };
}

/** Built up from what the players may know, never by taking out what they may not. */
export function playersView({ ledger, statusOf }: OpenLog): PlayersView {
  const inSight = new Map<string, Seen>();
  for (const [line, member] of ledger.members) {
    const status = statusOf(line);
    if (status.present && !status.hidden) inSight.set(status.name, seen(status, showsNumbers(member)));
  }
  const fight = fightStatus(ledger);
  if (!fight) return { creatures: [...inSight.values()] };
  // If nobody were marked as next, the players would know that someone unseen is.
  const next = new Set(nextToAct(ledger, ({ name }) => inSight.has(name)));
  const current = new Set(fight.current);
  const creatures = fight.order.flatMap(({ names }) => names.flatMap((name) => inSight.get(name) ?? []));
  const turnOf = ({ name }: Seen) => (current.has(name) ? 'now' : next.has(name) ? 'next' : undefined);
  return { round: fight.round, creatures: creatures.map((it) => (turnOf(it) ? { ...it, turn: turnOf(it) } : it)) };
}

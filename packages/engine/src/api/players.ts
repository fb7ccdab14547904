import { longDuration } from '../creature/time.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { showsNumbers } from '../ledger/players.ts';
import type { CreatureStatus } from '../ledger/status.ts';
import { fightStatus, nextToAct } from '../ledger/turns.ts';
import type { PoolValues } from '../rules/pool-values.ts';

// prettier-ignore
const POOLS = [
  'vigor', 'maxVigor', 'hp', 'maxHp', 'temp', 'wounds', 'maxWounds', 'tempWounds', 'threshold', 'nonlethal',
] as const satisfies (keyof PoolValues)[];

/** All that the players may know of a campaign. */
export interface PlayersView {
  readonly round?: number;
  /** In a fight, in the order of their turns. */
  readonly creatures: readonly {
    readonly name: string;
    readonly turn?: 'now' | 'next';
    /** Only where its own `Side` names the party. */
    readonly pools?: Pick<PoolValues, (typeof POOLS)[number]>;
    /** How anyone else looks. */
    readonly look?: 'unhurt' | 'grazed' | 'winded' | 'hurt' | 'wounded' | 'down' | 'dead';
    readonly conditions: readonly { readonly name: string; readonly text: string }[];
  }[];
}

type Seen = PlayersView['creatures'][number];

function lookOf({ conditions, vigor, maxVigor, hp, maxHp, wounds = 0, maxWounds = 0 }: CreatureStatus): Seen['look'] {
  const worst = (['dead', 'unconscious', 'wounded'] as const).find((it) => conditions.some(({ name }) => name === it));
  if (worst) return worst === 'unconscious' ? 'down' : worst;
  if (wounds < maxWounds) return 'hurt';
  const [stamina, full] = [vigor ?? hp ?? 0, maxVigor ?? maxHp ?? 0];
  return stamina >= full ? 'unhurt' : stamina * 2 > full ? 'grazed' : 'winded';
}

function seen(status: CreatureStatus, withNumbers: boolean): Seen {
  // The GM's own wording may say whose turn ends it, and that may be someone unseen.
  const conditions = status.conditions
    .filter(({ name }) => status.shown.includes(name))
    .map(({ name, rounds }) => ({ name, text: withNumbers && rounds ? `${name} (${longDuration(rounds)})` : name }));
  if (!withNumbers) return { name: status.name, look: lookOf(status), conditions };
  const pools = Object.fromEntries(POOLS.flatMap((key) => (status[key] === undefined ? [] : [[key, status[key]]])));
  return { name: status.name, pools, conditions };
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

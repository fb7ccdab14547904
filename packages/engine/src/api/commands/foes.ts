import { xpFor } from '../../creature/xp.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { Member } from '../../ledger/member.ts';
import { DOWN, HELPLESS } from '../../rules/conditions.ts';
import { conditionsOf } from '../../rules/rule-set.ts';

/** What the foes of a fight are worth, by their CR. */
export interface FightXp {
  /** For those who are dead, unconscious, helpless or yielding. */
  readonly xp: number;
  /** Each share of that, among those of the party who fought. */
  readonly each: number;
  /** What the rest would add, whether they still stand or have left. */
  readonly unbeaten: number;
  /** The names of those who have no CR, and so count in neither. */
  readonly unrated: readonly string[];
}

const yields = ({ pools, body }: Member) => body.creature.yields && body.rules.isWounded(pools, body);

export function yielding({ everyone, presence }: Ledger): string[] {
  return everyone
    .filter((it) => !it.inParty && yields(it) && presence.isHere(it) && !(conditionsOf(it) & DOWN))
    .map(({ name }) => name);
}

export function fightXp({ everyone, presence, order }: Ledger): FightXp {
  const placed = new Set(order.slots.flatMap(({ members }) => members));
  // Those who died in an earlier fight are given no initiative.
  const fought = everyone.filter((it) => placed.has(it) || (presence.isHere(it) && !(conditionsOf(it) & DOWN)));
  const foes = fought.filter(({ inParty }) => !inParty);
  const worth = ({ body }: Member) => xpFor(body.creature.cells.cr);
  const total = (members: readonly Member[]) => members.reduce((sum, it) => sum + (worth(it) ?? 0), 0);
  const xp = total(foes.filter((it) => conditionsOf(it) & (DOWN | HELPLESS) || yields(it)));
  return {
    xp,
    each: Math.floor(xp / Math.max(fought.length - foes.length, 1)),
    unbeaten: total(foes) - xp,
    unrated: foes.filter((it) => worth(it) === undefined).map(({ name }) => name),
  };
}

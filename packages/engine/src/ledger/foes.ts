import { xpFor } from '../creature/xp.ts';
import { someOf } from '../input/words.ts';
import type { Member } from './member.ts';
import type { Scene } from './scene-events.ts';
import { DOWN, HELPLESS } from '../rules/conditions.ts';
import { conditionsOf } from '../rules/rule-set.ts';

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

export function yielding({ everyone, presence }: Scene): string[] {
  return everyone
    .filter((it) => !it.inParty && yields(it) && presence.isHere(it) && !(conditionsOf(it) & DOWN))
    .map(({ name }) => name);
}

export function fightXp({ everyone, presence, order }: Scene): FightXp {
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

/** What follows the word that a fight has ended. It is `''` if no foe has a CR. */
export function xpText({ xp, each, unbeaten, unrated }: FightXp): string {
  if (xp + unbeaten === 0) return '';
  const figure = (points: number) => points.toLocaleString('en-US');
  return [
    ` It gives ${figure(xp)} XP${each < xp ? `, or ${figure(each)} each` : ''}.`,
    unbeaten > 0 ? ` Those who were not beaten would add ${figure(unbeaten)}.` : '',
    unrated.length > 0 ? ` There is no CR for ${someOf(unrated)}.` : '',
  ].join('');
}

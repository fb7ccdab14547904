import type { Creature } from '../creature/creature.ts';
import type { RosterEntry } from '../roster/columns.ts';
import { appendTo } from '../input/append-to.ts';
import { list } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { bodyOf } from '../rules/rule-set.ts';

/** What to do to one row of the roster. */
export interface RosterChange {
  readonly row: number;
  /** What its Name cell holds. */
  readonly name: string;
  readonly set: Pick<RosterEntry, 'morale'> & { count?: number; hp?: number; maxVigor?: number; maxWounds?: number };
  /** The row goes altogether. */
  readonly remove?: true;
}

/** One way of easing a fight. */
export interface Easing {
  readonly change: string;
  readonly changes: readonly RosterChange[];
  /** The share of the foes, or of their pools, that it takes away. */
  readonly size: number;
}

const YIELDS = 'yields when wounded';
/** Yielding changes no number in a stat block, so it counts for little. */
const SIZE_OF_YIELDING = 0.15;
const SHARES_KEPT = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2];

function rowsOf(foes: readonly Member[]): Member[][] {
  const rows = new Map<number, Member[]>();
  for (const foe of foes) appendTo(rows, foe.row, foe);
  return [...rows.values()];
}

/** The mindless know no fear, and neither do the undead and constructs. */
function yielding(foes: readonly Member[]): Easing | undefined {
  const changes = rowsOf(foes)
    .map(([foe]) => foe!)
    .filter(({ body: { creature } }) => !creature.yields && creature.cells.int !== null && creature.kind === 'living')
    .map(({ row, group }) => ({ row, name: group, set: { morale: YIELDS } }));
  const names = changes.map(({ name }) => name);
  const change = `Morale "${YIELDS}" for ${list(names, 'and')}`;
  return changes.length > 0 ? { change, changes, size: SIZE_OF_YIELDING } : undefined;
}

/** Only the wounds above a threshold shrink, so that nobody starts out wounded. */
function smallerPools(foes: readonly Member[], share: number): Easing {
  const shrunk = (full: number, floor = 0) => floor + Math.max(1, Math.round(share * (full - floor)));
  const said: string[] = [];
  const changes = rowsOf(foes).map(([foe]): RosterChange => {
    const { maxVigor, maxHp, maxWounds, threshold } = foe!.body.rules.values(foe!.pools, foe!.body);
    const set = {
      ...(maxVigor && { maxVigor: shrunk(maxVigor) }),
      ...(maxHp && { hp: shrunk(maxHp) }),
      ...(maxWounds && { maxWounds: Math.min(maxWounds, shrunk(maxWounds, threshold)) }),
    };
    const cells = Object.entries({ 'Max Vigor': set.maxVigor, HP: set.hp, 'Max Wounds': set.maxWounds });
    const written = cells.flatMap(([header, value]) => (value ? [`${header} ${value}`] : []));
    said.push(`${list(written, 'and')} for ${foe!.group}`);
    return { row: foe!.row, name: foe!.group, set };
  });
  return { change: said.join('; '), changes, size: 1 - share };
}

/** Takes one foe away at a time, from the most numerous row and then from the weakest, until one is left. */
function fewerFoes(foes: readonly Member[]): Easing[] {
  const rows = rowsOf(foes).map((copies) => ({ foe: copies[0]!, was: copies.length, count: copies.length }));
  const points = ({ pools, body }: Member) => body.rules.points(pools);
  rows.sort((one, other) => points(one.foe) - points(other.foe));
  return foes.slice(1).map((_, gone) => {
    rows.reduce((most, row) => (row.count > most.count ? row : most)).count--;
    const thinned = rows.filter(({ was, count }) => count < was);
    return {
      change: thinned
        .map(({ foe, was, count }) => (count > 0 ? `Count ${count} for ${foe.group}, not ${was}` : `Drop ${foe.group}`))
        .join('; '),
      changes: thinned.map(({ foe: { row, group: name }, count }) =>
        count > 0 ? { row, name, set: { count } } : { row, name, set: {}, remove: true },
      ),
      size: (gone + 1) / foes.length,
    };
  });
}

function both(one: Easing, other: Easing): Easing {
  const changes = new Map(one.changes.map((change) => [change.row, change]));
  for (const change of other.changes) {
    const first = changes.get(change.row);
    if (!first?.remove) changes.set(change.row, { ...change, set: { ...first?.set, ...change.set } });
  }
  return { change: `${one.change}; ${other.change}`, changes: [...changes.values()], size: one.size + other.size };
}

/** The ways to ease a fight, as ladders on which each rung goes further than the last. */
export function ladders(foes: readonly Member[]): Easing[][] {
  const plain = [SHARES_KEPT.map((share) => smallerPools(foes, share)), fewerFoes(foes)];
  const yields = yielding(foes);
  const withYielding = yields ? [[yields], ...plain.map((ladder) => ladder.map((rung) => both(rung, yields)))] : [];
  return [...withYielding.slice(0, 1), ...plain, ...withYielding.slice(1)].filter((ladder) => ladder.length > 0);
}

/** Rested members, as they would be if the roster were changed. */
export function changed(members: readonly Member[], changes: readonly RosterChange[]): Member[] {
  return rowsOf(members).flatMap((copies) => {
    const change = changes.find(({ row }) => row === copies[0]!.row);
    if (!change) return copies;
    const { count, morale, ...maximums } = change.set;
    return copies.slice(0, change.remove ? 0 : count).map((member) => {
      const creature: Creature = { ...member.body.creature, ...maximums, ...(morale && { yields: true }) };
      const { rules, rulings } = member.body;
      const body = bodyOf(rules, rulings, creature);
      return { ...member, body, pools: rules.pools(body) };
    });
  });
}

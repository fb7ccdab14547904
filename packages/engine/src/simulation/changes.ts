import { appendTo } from '../input/append-to.ts';
import type { Cell } from '../input/cell.ts';
import { plain } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import type { RosterRecord } from '../roster/cells.ts';
import { ROSTER_HEADERS } from '../roster/columns.ts';
import { readCreature } from '../roster/row.ts';
import { bodyOf } from '../rules/rule-set.ts';
import { actionsWith, attackWith } from './might.ts';

/** What to do to one row of the roster. */
export interface RosterChange {
  readonly row: number;
  /** What its Name cell holds. */
  readonly name: string;
  readonly set: {
    morale?: string;
    count?: number;
    hp?: number;
    maxVigor?: number;
    maxWounds?: number;
    attack?: string;
    actions?: string;
  };
  /** The same for a GM to read. Of the `Actions`, it has only those that change. */
  readonly edits: readonly { readonly column: string; readonly from: string; readonly to: string }[];
}

/** How the foes of a fight are to differ from the author's. */
export interface Tuning {
  /** Those who can, yield when wounded. */
  readonly yielding: boolean;
  /** How many more there are, or fewer. */
  readonly more: number;
  /** What their pools are multiplied by. */
  readonly pools: number;
  /** Steps up or down, which go by turns to their attack rolls and their damage. */
  readonly might: number;
}

/** About what a point of attack bonus is worth, as a share of the damage dealt. */
export const STEP_OF_MIGHT = 0.08;
const MOST_TO_HIT = 5;
const YIELDS = 'yields when wounded';

/** The mindless know no fear, and neither do the undead and constructs. A GM's own word on morale stands. */
export function couldYield({ body: { creature } }: Member): boolean {
  return !creature.cells.morale && creature.cells.int !== null && creature.kind === 'living';
}

const textOf = (cell: Cell) => (typeof cell === 'string' ? plain(cell) : '');

function rowsOf(members: readonly Member[]): Member[][] {
  const rows = new Map<number, Member[]>();
  for (const member of members) appendTo(rows, member.row, member);
  return [...rows.values()];
}

/** Foes come or go one at a time, in the most numerous row and then the weakest. */
function countsOf(rows: readonly Member[][], more: number): Map<Member, number> {
  const points = ({ pools, body }: Member) => body.rules.points(pools);
  const counts = rows.map((copies) => ({ foe: copies[0]!, count: copies.length }));
  counts.sort((one, other) => points(one.foe) - points(other.foe));
  for (let left = Math.abs(more); left > 0; left--)
    counts.reduce((most, row) => (row.count > most.count ? row : most)).count += Math.sign(more);
  return new Map(counts.map(({ foe, count }) => [foe, count]));
}

function changeOf(copies: readonly Member[], count: number, record: RosterRecord, tuning: Tuning): RosterChange {
  const foe = copies[0]!;
  const { row, group: name, body, pools } = foe;
  const set: Record<string, string | number> = {};
  const edits: RosterChange['edits'][number][] = [];
  const edit = (key: keyof RosterChange['set'], from: string | number, to: string | number) => {
    if (from === to) return;
    set[key] = to;
    edits.push({ column: ROSTER_HEADERS[key][0], from: String(from), to: String(to) });
  };
  edit('count', copies.length, count);
  if (tuning.yielding && couldYield(foe)) edit('morale', 'fights on', YIELDS);

  // Only the wounds above a threshold change, so that nobody starts out wounded.
  const resized = (full: number, floor = 0) => floor + Math.max(1, Math.round(tuning.pools * (full - floor)));
  const { maxVigor, maxHp, maxWounds, threshold } = body.rules.values(pools, body);
  if (maxVigor) edit('maxVigor', maxVigor, resized(maxVigor));
  if (maxHp) edit('hp', maxHp, resized(maxHp));
  if (maxWounds) edit('maxWounds', maxWounds, resized(maxWounds, threshold));
  if (tuning.might === 0) return { row, name, set, edits };

  const toHit = Math.sign(tuning.might) * Math.min(MOST_TO_HIT, Math.ceil(Math.abs(tuning.might) / 2));
  const attack = textOf(record.attack);
  edit('attack', attack, attackWith(attack, toHit, Math.exp(STEP_OF_MIGHT * (tuning.might - toHit))));
  const actions = actionsWith(textOf(record.actions), body.creature.actions, Math.exp(STEP_OF_MIGHT * tuning.might));
  for (const { from, to } of actions) edit('actions', from, to);
  if (set.actions) set.actions = actions.map(({ to }) => to).join('; ');
  return { row, name, set, edits };
}

/** `recordOf` gives the cells of a roster row. */
export function changesFor(
  foes: readonly Member[],
  recordOf: (row: number) => RosterRecord,
  tuning: Tuning,
): RosterChange[] {
  const rows = rowsOf(foes);
  const counts = countsOf(rows, tuning.more);
  return rows
    .map((copies) => changeOf(copies, counts.get(copies[0]!)!, recordOf(copies[0]!.row), tuning))
    .filter(({ edits }) => edits.length > 0);
}

/** Rested members, as they would be if the roster were changed. */
export function changed(
  members: readonly Member[],
  recordOf: (row: number) => RosterRecord,
  changes: readonly RosterChange[],
): Member[] {
  return rowsOf(members).flatMap((copies) => {
    const first = copies[0]!;
    const change = changes.find(({ row }) => row === first.row);
    if (!change) return copies;
    const creature = readCreature({ ...recordOf(first.row), ...change.set });
    const { rules, rulings } = first.body;
    return Array.from({ length: change.set.count ?? copies.length }, (_, at) => {
      const name = `${first.group} ${at + 1}`;
      const body = bodyOf(rules, rulings, { ...creature, name });
      return { ...first, name, body, pools: rules.pools(body) };
    });
  });
}

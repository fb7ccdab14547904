import { appendTo } from '../input/append-to.ts';
import { attempt, unwrap } from '../input/refusal.ts';
import type { Member } from '../ledger/member.ts';
import { actionsIn, BLANK, cellText, readAsWritten, writeAsWritten, type SomeCells } from '../roster/as-written.ts';
import { RosterCells, type RosterRecord } from '../roster/cells.ts';
import { ROSTER_HEADERS, type RosterEntry, type RosterKey } from '../roster/columns.ts';
import { readRosterRow } from '../roster/row.ts';
import { bodyOf } from '../rules/rule-set.ts';
import { actionsWith, attackWith } from './might.ts';

/** What to do to one row of the roster. */
export interface RosterChange {
  readonly row: number;
  /** What its Name cell holds. */
  readonly name: string;
  /** Its new cells. Among them, `asWritten` keeps the author's. */
  readonly set: Partial<RosterEntry>;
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
const POOLS = ['maxVigor', 'hp', 'maxWounds'] as const;
const YIELDS = 'yields when wounded';

/** The mindless know no fear, and neither do the undead and constructs. A GM's own word on morale stands. */
export function couldYield({ body: { creature } }: Member): boolean {
  return !creature.cells.morale && creature.cells.int !== null && creature.kind === 'living';
}

/** The copies that one row of the roster makes. */
type Row = [Member, ...Member[]];

/** Gives the cells of a roster row. */
type RecordOf = (row: number) => RosterRecord;

function rowsOf(members: readonly Member[]): Row[] {
  const rows = new Map<number, Member[]>();
  for (const member of members) appendTo(rows, member.row, member);
  return [...rows.values()] as Row[];
}

/** Foes come or go one at a time, in the most numerous row and then the weakest. */
function countsOf(rows: readonly Row[], more: number): Map<Member, number> {
  const points = ({ pools, body }: Member) => body.rules.points(pools);
  const counts = rows.map((copies) => ({ foe: copies[0], count: copies.length }));
  counts.sort((one, other) => points(one.foe) - points(other.foe));
  for (let left = Math.abs(more); left > 0; left--)
    counts.reduce((most, row) => (row.count > most.count ? row : most)).count += Math.sign(more);
  return new Map(counts.map(({ foe, count }) => [foe, count]));
}

/** The figures of a row's pools, whether its cells give them or they are worked out. */
function poolsOf({ body, pools }: Member) {
  const { maxHp: hp, maxVigor, maxWounds, threshold } = body.rules.values(pools, body);
  return { hp, maxVigor, maxWounds, threshold };
}

/** The cells that a tuning gives new values. */
function tuned(copies: Row, count: number, record: RosterRecord, tuning: Tuning): SomeCells {
  const [foe] = copies;
  const set: SomeCells = {};
  if (count !== copies.length) set.count = count;
  if (tuning.yielding && couldYield(foe)) set.morale = YIELDS;
  const pools = poolsOf(foe);
  for (const key of POOLS) {
    // Only the wounds above a threshold change, so that nobody starts out wounded.
    const [full, floor = 0] = [pools[key], key === 'maxWounds' ? pools.threshold : 0];
    const resized = full && floor + Math.max(1, Math.round(tuning.pools * (full - floor)));
    if (resized !== full) set[key] = resized!;
  }
  if (tuning.might === 0) return set;

  const toHit = Math.sign(tuning.might) * Math.min(MOST_TO_HIT, Math.ceil(Math.abs(tuning.might) / 2));
  const attack = attackWith(cellText(record.attack), toHit, Math.exp(STEP_OF_MIGHT * (tuning.might - toHit)));
  if (attack !== cellText(record.attack)) set.attack = attack;
  const actions = actionsWith(
    cellText(record.actions),
    foe.body.creature.actions,
    Math.exp(STEP_OF_MIGHT * tuning.might),
  );
  if (actions.some(({ from, to }) => from !== to)) set.actions = actions.map(({ to }) => to).join('; ');
  return set;
}

/** Rested copies of a row, as these cells would make them. */
function copiesOf([first]: Row, record: RosterRecord): Row {
  const { creature, count } = readRosterRow(record, new RosterCells());
  const { rules, rulings } = first.body;
  return Array.from({ length: count }, (_, at) => {
    const name = `${first.group} ${at + 1}`;
    const body = bodyOf(rules, rulings, { ...creature, name });
    return { ...first, name, body, pools: rules.pools(body) };
  }) as Row;
}

/** A cell as a GM would say it, with what a blank stands for. */
function shown(key: RosterKey, copies: Row, record: RosterRecord): string {
  const meant: SomeCells = { count: copies.length, morale: 'fights on', ...poolsOf(copies[0]) };
  return String((key === 'hp' && meant.hp) || cellText(record[key]) || (meant[key] ?? BLANK));
}

/** What turns a row into the author's with the cells `fixed`. It is nothing if the row is that already. */
function changeOf(copies: Row, record: RosterRecord, fixed: SomeCells): RosterChange[] {
  const written = readAsWritten(record);
  const cells = { ...written, ...fixed, asWritten: writeAsWritten({ ...record, ...written }, fixed) };
  const differing = Object.entries(cells).filter(
    ([key, cell]) => cellText(cell) !== cellText(record[key as RosterKey]),
  );
  const set: SomeCells = Object.fromEntries(differing);
  const after = { ...record, ...set };
  const edits = (Object.keys(set) as RosterKey[]).flatMap((key) => {
    const [column] = ROSTER_HEADERS[key];
    if (key === 'asWritten') return [];
    const [was, now] = [record, after].map((it, at) =>
      key === 'actions' ? actionsIn(it.actions) : [shown(key, at ? copiesOf(copies, after) : copies, it)],
    );
    const pairs = (was!.length > now!.length ? was! : now!).map((_, at) => [was![at] ?? BLANK, now![at] ?? BLANK]);
    return pairs.flatMap(([from, to]) => (from === to ? [] : { column, from: from!, to: to! }));
  });
  const [{ row, group: name }] = copies;
  return edits.length > 0 ? [{ row, name, set: set as RosterChange['set'], edits }] : [];
}

/** What takes back every fix that these rows have had. */
export function restoring(members: readonly Member[], recordOf: RecordOf): RosterChange[] {
  return rowsOf(members).flatMap((copies) => {
    const [{ row }] = copies;
    return unwrap(
      attempt(() => changeOf(copies, recordOf(row), {})),
      `Roster row ${row}, As Written`,
    );
  });
}

/** A tuning starts from the foes as they were written, so that one fix takes the place of another. */
export function changesFor(foes: readonly Member[], recordOf: RecordOf, tuning: Tuning): RosterChange[] {
  const written = rowsOf(changed(foes, recordOf, restoring(foes, recordOf)));
  const counts = countsOf(written, tuning.more);
  return rowsOf(foes).flatMap((copies, at) => {
    const [record, authors] = [recordOf(copies[0].row), written[at]!];
    const fixed = tuned(authors, counts.get(authors[0])!, { ...record, ...readAsWritten(record) }, tuning);
    return changeOf(copies, record, fixed);
  });
}

/** Rested members, as they would be if the roster were changed. */
export function changed(members: readonly Member[], recordOf: RecordOf, changes: readonly RosterChange[]): Member[] {
  return rowsOf(members).flatMap((copies) => {
    const change = changes.find(({ row }) => row === copies[0].row);
    return change ? copiesOf(copies, { ...recordOf(change.row), ...change.set }) : copies;
  });
}

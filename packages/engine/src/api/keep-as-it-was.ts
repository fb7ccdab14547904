import { roundsIn } from '../creature/time.ts';
import type { Cell, Range } from '../input/cell.ts';
import { attempt, type Result } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { effectStatuses } from '../ledger/card.ts';
import { carryRow } from '../ledger/carry.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import { conditionNames } from '../rules/conditions.ts';
import { POOL_HEADERS } from '../rules/pool-values.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { Draft } from './commands/draft.ts';
import { open, type CampaignInput } from './input.ts';
import { withEntries } from './standing.ts';

/** A pool, by its header, or a condition, which is `true` or `false`. */
export interface Difference {
  readonly what: string;
  readonly was: number | boolean;
  readonly now: number | boolean;
  /** The cells and rows put it back. They cannot start a bleed whose amount was not shown. */
  readonly kept: boolean;
}

type Maxima = Partial<Record<(typeof MAXIMA)[keyof typeof MAXIMA], number>>;

/** The roster's column that sets each maximum. */
const MAXIMA = { maxVigor: 'maxVigor', maxWounds: 'maxWounds', maxHp: 'hp' } as const;

/** A creature that comes out otherwise than it was shown. */
export interface Correction {
  readonly name: string;
  readonly differences: readonly Difference[];
  /** Its row in the roster, and the cells there that put back its maxima. */
  readonly row: number;
  readonly cells: Maxima;
  /** The rows that then put back the rest. */
  readonly entries: readonly LogEntry[];
}

type State = ReadonlyMap<string, number | boolean>;

/** The field of a `carry` row that holds a condition, as a flag, as its rounds or as an amount. */
function fieldOf({ carried }: RuleSet, condition: string) {
  const counted = condition === 'bleeding' ? 'bleed' : `${condition} rounds`;
  return carried.find(({ word, flag }) => word === (flag ? condition : counted));
}

/** Its pools, and those of its conditions that a `carry` row can hold. An effect may go by the name of one. */
function stateOf(rules: RuleSet, member: Member): State {
  const { pools, body } = member;
  const values = rules.values(pools, body);
  const conditions = [
    ...conditionNames(rules.conditions(pools, body)),
    ...effectStatuses(member).map(({ name }) => name),
  ];
  return new Map<string, number | boolean>([
    ...rules.columns.flatMap((key) => (values[key] === undefined ? [] : [[POOL_HEADERS[key], values[key]] as const])),
    ...conditions.flatMap((name) => (fieldOf(rules, name) ? [[name, true] as const] : [])),
  ]);
}

/** A row of a status table as a state, and the rounds that each condition had left. */
function readShown(rules: RuleSet, header: readonly Cell[], row: readonly Cell[]) {
  const listed = row[header.indexOf('Conditions')];
  const rounds = new Map<string, number>();
  for (const text of typeof listed === 'string' ? listed.split(', ') : []) {
    const [, name = text, count = 1, unit = ''] = /^(.*) \((\d+) (\w+)\)$/.exec(text) ?? [];
    if (fieldOf(rules, name)) rounds.set(name, Number(count) * roundsIn(unit));
  }
  const pools = row.flatMap((cell, at) => (typeof cell === 'number' ? [[header[at] as string, cell] as const] : []));
  return {
    rounds,
    was: new Map<string, number | boolean>([...pools, ...[...rounds.keys()].map((it) => [it, true] as const)]),
  };
}

function differences(was: State, now: State): Omit<Difference, 'kept'>[] {
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((what) => {
    const [then = false, today = false] = [was.get(what), now.get(what)];
    return typeof then === typeof today && then !== today ? [{ what, was: then, now: today }] : [];
  });
}

/** Death hides other conditions, and a condition may hold a pool down, so each change can bring another to light. */
const MOST_CHANGES = 20;

/** The creature with its `carry` row changed, one field at a time, until it is as near as may be to how it was. */
function restored(rules: RuleSet, member: Member, was: State, rounds: ReadonlyMap<string, number>): Member {
  const { body } = member;
  const copy = { ...member, pools: rules.pools(body, member.pools) };
  const values = new Map(rules.carried.map((field) => [field, field.get(member.pools, body)]));
  // Conditions are lifted first and laid on last, as some follow from the pools.
  const wanted = ({ what, was: then, now }: Omit<Difference, 'kept'>) => {
    if (typeof then === 'boolean') {
      const field = fieldOf(rules, what)!;
      if (!then) return { field, value: 0, order: 0 };
      // The word `bleeding` does not say how much.
      return { field: what === 'bleeding' ? undefined : field, value: field.flag ? 1 : rounds.get(what)!, order: 2 };
    }
    const field = rules.carried.find(({ word }) => word.replace(/ lost$/, '') === what.toLowerCase());
    const lost = field?.word.endsWith(' lost') ? field.get(copy.pools, body) + Number(now) - then : then;
    return { field, value: Math.max(0, lost), order: 1 };
  };
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const [next] = differences(was, stateOf(rules, copy))
      .map(wanted)
      .filter(({ field, value }) => field && values.get(field) !== value)
      .sort((a, b) => a.order - b.order);
    if (!next?.field) break;
    values.set(next.field, next.value);
    for (const [field, value] of values) field.set(copy.pools, body, value);
  }
  return copy;
}

/** Temporary points have rows of their own. They come last, as the dead can gain none. */
function temporaryRows({ name: target, pools: { temp } }: Member, was: State): LogEntry[] {
  const amount = Number(was.get(POOL_HEADERS.temp) ?? temp);
  if (amount === temp) return [];
  return [
    ...(temp > 0 ? [{ target, event: 'end', details: 'temp' } as const] : []),
    ...(amount > 0 ? [{ target, event: 'temp', amount } as const] : []),
  ];
}

/** Whatever the log has done to a maximum, it will do to this one too. */
function maxima({ body }: Member, found: readonly Omit<Difference, 'kept'>[]): Maxima {
  const rested = body.rules.values(body.rules.pools(body), body);
  return Object.fromEntries(
    keysOf(MAXIMA).flatMap((key) => {
      const { was, now } = found.find(({ what }) => what === POOL_HEADERS[key]) ?? {};
      const usual = rested[key]! + Number(was) - Number(now);
      return usual > 0 ? [[MAXIMA[key], usual]] : [];
    }),
  );
}

/**
 * Those whom a campaign leaves otherwise than `shown` has them, each with the rows that put it back.
 * `shown` is a table as `WOUNDS_TRACK` gave it, in any release.
 */
export function keepAsItWas(campaign: CampaignInput, [header = [], ...rows]: Range): Result<Correction[]> {
  return attempt(() => {
    const before = open(campaign);
    const { rules, members, names, roster } = before.ledger;
    const shown = new Map(rows.map((row) => [row[0], row]));
    const draft = new Draft(before);
    const patches = new Map<number, Cell[]>();
    const changed = [...members].flatMap(([{ row }, member]) => {
      const { name } = member;
      // No row can reach one of two creatures with the same name.
      if (!shown.has(name) || !attempt(() => names.one(name, 'Name')).ok) return [];
      const { was, rounds } = readShown(rules, header, shown.get(name)!);
      const found = differences(was, stateOf(rules, member));
      const cells = maxima(member, found);
      const patch = attempt(() => draft.cellsOf('roster', cells));
      if (patch.ok && patch.value.length > 0) patches.set(row - roster.firstRow, patch.value);
      return found.length > 0 ? { name, row, cells: patch.ok ? cells : {}, was, rounds, found } : [];
    });
    draft.change('roster', patches);
    const log = patches.size > 0 ? open(draft.finish(campaign, []).campaign) : before;
    const kept = changed.map((it) => {
      const member = log.ledger.names.one(it.name, 'Name');
      const carry = carryRow(rules, restored(rules, member, it.was, it.rounds));
      const carries = carry.details === carryRow(rules, member).details ? [] : [carry];
      return { ...it, member, entries: [...carries, ...temporaryRows(member, it.was)] };
    });
    return withEntries(
      log,
      kept.flatMap(({ entries }) => entries),
      () =>
        kept.map(({ name, row, cells, member, was, found, entries }) => {
          const left = differences(was, stateOf(rules, member)).map(({ what }) => what);
          return {
            name,
            differences: found.map((it) => ({ ...it, kept: !left.includes(it.what) })),
            row,
            cells,
            entries,
          };
        }),
    );
  });
}

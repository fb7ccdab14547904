import { seededChance } from '../../chance/seeded.ts';
import { readSeed, readText, readWhole } from '../../input/cell.ts';
import { LIMITS } from '../../input/limits.ts';
import { refuse } from '../../input/refusal.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import type { Member } from '../../ledger/member.ts';
import type { OpenLog } from '../../ledger/open-log.ts';
import { WAITING } from '../../ledger/players.ts';
import { nameKey } from '../../ledger/roster-lines.ts';
import { slotIndex } from '../../ledger/turn-order.ts';
import { nobodyActs, rollInitiative, rowsFor, targetOf, turnInRound } from '../../ledger/turns.ts';
import { DEAD } from '../../rules/conditions.ts';
import { checkKeys } from '../input.ts';
import { withEntries } from '../standing.ts';

export interface InitiativeOptions {
  /** Rolls whatever `totals` does not supply. */
  readonly seed: number | string;
  /** Totals that were rolled at the table, by name. */
  readonly totals?: Readonly<Record<string, number>>;
  /** Creatures that act together on one roll. Each group is a list of names, or is written as a `Target` is. */
  readonly groups?: readonly (string | readonly string[])[];
}

/** Those whom a `Target` reaches now. */
export function reached({ names, presence }: Ledger, field: string, text: string): Member[] {
  const { members, grouped, named } = names.reach(readText(field, text), field);
  const found = members.filter((member) => !grouped || named.has(member) || presence.isHere(member));
  return found.length > 0 ? found : refuse(field, text, 'someone who is present', { code: 'not-allowed' });
}

export function initiativeRows({ ledger }: OpenLog, options: InitiativeOptions): LogEntry[] {
  checkKeys('options', options, ['seed', 'totals', 'groups']);
  const { seed, totals, groups = [] } = options;
  if (seed === undefined) refuse('seed', '', 'a number or a word');
  if (!Array.isArray(groups)) refuse('groups', groups, 'a list of targets');
  const typed = Object.entries(totals ?? {}).map(
    ([name, total]) =>
      [ledger.names.one(name, 'totals'), readWhole(`${name}'s total`, total, { min: -LIMITS.amount })] as const,
  );
  const together = groups.map((group) => [
    ...new Set([group].flat().flatMap((it: string) => reached(ledger, 'groups', it))),
  ]);
  return rollInitiative(ledger, together, new Map(typed), seededChance(readSeed('seed', seed)));
}

/** Some rows, and then those that follow from them. */
function andThen(log: OpenLog, rows: readonly LogEntry[], next: () => readonly LogEntry[]): LogEntry[] {
  return withEntries(log, rows, () => [...rows, ...next()]);
}

/** The end of a round can kill, so who opens the next is asked only after it. */
export function nextTurnRows(log: OpenLog): LogEntry[] {
  const turn = turnInRound(log.ledger);
  if (turn) return [turn];
  if (log.ledger.order.acting.length === 0) nobodyActs();
  return nextRoundRows(log);
}

export function nextRoundRows(log: OpenLog): LogEntry[] {
  return andThen(log, [{ event: 'rounds', amount: 1 }], () => {
    const first = log.ledger.order.round > 0 && turnInRound(log.ledger);
    return first ? [first] : [];
  });
}

/** Moves creatures next to another in the order. If it was their turn and nobody else's, the next one begins. */
export function moveRows(
  log: OpenLog,
  movers: readonly Member[],
  where: 'before' | 'after',
  other: string,
): LogEntry[] {
  const { names, order } = log.ledger;
  const details = `${where} ${names.list.spell(names.one(readText(where, other), where).name)}`;
  const row: LogEntry = { target: targetOf(names.list, movers), event: 'initiative', details };
  const passes = order.acting.length > 0 && order.acting.every((member) => movers.includes(member));
  return andThen(log, [row], () => (passes ? nextTurnRows(log) : []));
}

function actingIn({ order }: Ledger): readonly Member[] {
  return order.acting.length > 0 ? order.acting : refuse('The turn', '', "someone's turn", { code: 'not-allowed' });
}

export function waitRows(log: OpenLog, how: keyof typeof WAITING): LogEntry[] {
  if (!Object.hasOwn(WAITING, how)) refuse('how', how, 'delay or ready');
  const mark = rowsFor(log.ledger.names.list, actingIn(log.ledger), {
    event: 'effect',
    amount: 1,
    details: WAITING[how],
  });
  return andThen(log, mark, () => nextTurnRows(log));
}

/** Those who delayed together take the next turn together. One who readied acts within this turn, and by itself. */
export function actNowRows(log: OpenLog, name: string): LogEntry[] {
  const { names, order } = log.ledger;
  const waiter = names.one(readText('name', name), 'name');
  const has = ({ pools }: Member, mark: string) => pools.effects.some(({ effect }) => effect.key === mark);
  const delayed = has(waiter, WAITING.delay);
  if (!delayed && !has(waiter, WAITING.ready))
    refuse('name', name, 'one who is delaying or has readied', { code: 'not-allowed' });
  const group = order.slots[slotIndex(order, waiter)]?.members ?? [waiter];
  const movers = delayed ? group.filter((member) => has(member, WAITING.delay)) : [waiter];
  const rows = [
    ...rowsFor(names.list, movers, { event: 'end', details: delayed ? WAITING.delay : WAITING.ready }),
    ...moveRows(log, movers, delayed ? 'after' : 'before', actingIn(log.ledger)[0]!.name),
  ];
  return delayed ? andThen(log, rows, () => nextTurnRows(log)) : rows;
}

/** In a fight, those who arrive roll initiative. */
export function bringInRows(log: OpenLog, names: readonly string[], options: InitiativeOptions): LogEntry[] {
  if (!Array.isArray(names)) refuse('names', names, 'a list of names');
  const { ledger } = log;
  const joining = names.map((name: string) => ledger.names.one(readText('names', name), 'names'));
  const joins = rowsFor(ledger.names.list, joining, { event: 'join' });
  return ledger.order.round > 0 ? andThen(log, joins, () => initiativeRows(log, options)) : joins;
}

/** Any fight that is on ends first. The dead of the encounter stay away. */
export function startRows(log: OpenLog, encounter: string, options: InitiativeOptions): LogEntry[] {
  const { everyone, names, rules, presence, order } = log.ledger;
  const key = nameKey(readText('encounter', encounter));
  const foes = everyone.filter((member) => key && nameKey(member.encounter) === key);
  if (key && foes.length === 0)
    refuse('encounter', encounter, "a name from the roster's Encounter column", { suggestion: names.nearest(key) });
  return andThen(log, order.round > 0 && key ? endFightRows(log) : [], () => {
    const joining = foes.filter((it) => !presence.isHere(it) && !(rules.conditions(it.pools, it.body) & DEAD));
    return andThen(log, rowsFor(names.list, joining, { event: 'join' }), () =>
      andThen(log, initiativeRows(log, options), () => (log.ledger.order.acting.length > 0 ? [] : nextTurnRows(log))),
    );
  });
}

export function endFightRows({ ledger: { everyone, presence, order, names } }: OpenLog): LogEntry[] {
  const leaving = everyone.filter((it) => it.encounter !== '' && !it.inParty && presence.isHere(it));
  const leaves = rowsFor(names.list, leaving, { event: 'leave' });
  return order.round > 0 ? [{ event: 'end fight' }, ...leaves] : leaves;
}

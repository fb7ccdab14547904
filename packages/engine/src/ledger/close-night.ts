import { LIMITS } from '../input/limits.ts';
import { problemText, type Problem } from '../input/problem.ts';
import { Refusal } from '../input/refusal.ts';
import { CARRY, carryRow, carryRows } from './carry.ts';
import type { Ledger } from './ledger.ts';
import type { LogEntry } from './log-columns.ts';
import type { Member } from './member.ts';
import type { NameList } from './name-list.ts';
import { shownRows } from './players.ts';
import { statusOf } from './status.ts';
import { withTurn } from './turn-order.ts';
import { rowsFor, targetOf } from './turns.ts';

/** The first row of the log that did not apply, or not in full. */
export function firstLogProblem({ everyone, problems }: Ledger): Problem | undefined {
  return everyone.find((member) => member.problems.kept[0])?.problems.kept[0] ?? problems.kept[0];
}

/** Refuses a whole campaign for one of its problems. */
export function refuseFor(problem: Problem, field: string, advice: string): never {
  const received = problemText(problem);
  const expected = `a ${field} without problems`;
  throw new Refusal({ field, received, expected, message: `${advice} ${received}`, problem });
}

/** Those who have come or gone each keep a row, so that a later `join` is not taken for a newcomer's. */
function presenceRows(list: NameList, members: readonly Member[]): LogEntry[] {
  return (['join', 'leave'] as const).flatMap((event) => {
    const movers = members.filter(({ moved }) => moved === event);
    return rowsFor(list, movers, { event });
  });
}

/** These come before any creature's state, while the rounds gone by can still change nobody. */
function orderRows({ order: { round, slots }, everyone, names: { list } }: Ledger): LogEntry[] {
  const rows: LogEntry[] = slots.map(({ members, total }, at) => {
    const tied = slots[at - 1]?.total === total ? slots[at - 1]?.members[0] : undefined;
    return {
      target: targetOf(list, members),
      event: 'initiative',
      amount: total,
      ...(tied && { details: `after ${list.spell(tied.name)}` }),
    };
  });
  if (round > 1 && rows.length === 0) rows.push({ target: everyone[0]?.name, event: 'turn' });
  for (let left = round - 1; left > 0; left -= LIMITS.amount)
    rows.push({ event: 'rounds', amount: Math.min(left, LIMITS.amount) });
  return rows;
}

/** These come last, or the effects carried would be taken as begun in this turn. */
function turnRows({ order, everyone, names: { list } }: Ledger): LogEntry[] {
  const { acting, clock, begun, taken, owed, arrived } = order;
  if (acting.length === 0) return [];
  const paid = everyone.filter(({ paidAt }) => paidAt === clock);
  const usual = withTurn({ ...order, begun: 0, taken: [], owed: [] }, acting);
  const place = usual.begun === begun && usual.taken.length + paid.length === 0 ? '' : `, ${begun} begun`;
  const resume = (target: string, details: string): LogEntry => ({ target, event: 'turn', details });
  return [
    ...paid.map(({ name }) => resume(name, 'resumed, paid')),
    resume(targetOf(list, acting), `resumed${place}`),
    ...rowsFor(list, taken, { event: 'turn', details: 'taken' }),
    ...rowsFor(list, owed, { event: 'turn', details: 'owed' }),
    ...rowsFor(
      list,
      arrived.filter(({ moved }) => moved === 'join'),
      { event: 'join' },
    ),
  ];
}

/**
 * The opening rows of a new log that leave everything as this one does. The last is a `carry`, which marks where play
 * begins. Out of a fight they may be for some `members` alone, and for a roster that has another `list` of names.
 */
export function openingRows(ledger: Ledger, members = ledger.everyone, list = ledger.names.list): LogEntry[] {
  const states = members.flatMap((member) => [...carryRows(ledger, member), ...shownRows(member)]);
  const rows = [...presenceRows(list, members), ...orderRows(ledger), ...states, ...turnRows(ledger)];
  const marked = rows.length === 0 || rows.at(-1)?.event === CARRY.name;
  return marked ? rows : [...rows, carryRow(ledger.rules, members[0]!)];
}

/** Refuses to close a night that has something to mend, since mending it later could no longer change the outcome. */
export function checkClosable(ledger: Ledger, skipRolls: boolean): void {
  const unread = ledger.lines.find((line) => !ledger.members.has(line));
  const problem = unread ? statusOf(ledger, unread).remarks[0] : firstLogProblem(ledger);
  if (problem) refuseFor(problem, 'campaign', 'Put this right first, or what it should have done is lost.');
  const waiting = skipRolls ? undefined : ledger.everyone.find((member) => member.waiting)?.waiting;
  if (waiting) refuseFor(waiting, 'campaign', `${waiting.creature} is still waiting for a roll, which would be lost.`);
}

import { seededChance } from '../chance/seeded.ts';
import { readSeed, readText, readWhole } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { nobodyActs, rollInitiative, rowsFor, targetOf, turnInRound } from '../ledger/turns.ts';
import { checkKeys } from './input.ts';
import { withEntries } from './standing.ts';

export interface InitiativeOptions {
  /** Rolls whatever `totals` does not supply. */
  readonly seed: number | string;
  /** Totals that were rolled at the table, by name. */
  readonly totals?: Readonly<Record<string, number>>;
  /** Creatures that act together on one roll. Each group is written as a `Target` is. */
  readonly groups?: readonly string[];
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
  const together = groups.map((group: string) => reached(ledger, 'groups', group));
  return rollInitiative(ledger, together, new Map(typed), seededChance(readSeed('seed', seed)));
}

/** The end of a round can kill, so who opens the next is asked only after it. */
export function nextTurnRows(log: OpenLog): LogEntry[] {
  const turn = turnInRound(log.ledger);
  if (turn) return [turn];
  if (log.ledger.order.acting.length === 0) nobodyActs();
  const roundEnds: LogEntry = { event: 'rounds', amount: 1 };
  const first = withEntries(log, [roundEnds], () => turnInRound(log.ledger));
  return first ? [roundEnds, first] : [roundEnds];
}

/** Moves creatures next to another in the order. If it was their turn and nobody else's, the next one begins. */
export function moveRows(log: OpenLog, who: string, where: 'before' | 'after', other: string): LogEntry[] {
  const { ledger } = log;
  const movers = reached(ledger, 'who', who);
  const { name } = ledger.names.one(readText(where, other), where);
  const row: LogEntry = { target: targetOf(movers), event: 'initiative', details: `${where} ${name}` };
  const { acting } = ledger.order;
  const passes = acting.length > 0 && acting.every((member) => movers.includes(member));
  return withEntries(log, [row], () => [row, ...(passes ? nextTurnRows(log) : [])]);
}

export function endFightRows({ ledger: { everyone, presence, order } }: OpenLog): LogEntry[] {
  const leaving = everyone.filter((member) => member.encounter !== '' && presence.isHere(member));
  return [...(order.round > 0 ? [{ event: 'end fight' } as const] : []), ...rowsFor(leaving, 'leave')];
}

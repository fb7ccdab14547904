import {
  openCampaign,
  problemText,
  type HistoryLine,
  type LogEntry,
  type OpenCampaign,
  type Standing,
} from '@woundbook/engine';
import { Declined, logEntries, RULE_SETS, valueOf, type Book } from '@woundbook/workbook';
import { endOf, spliced, type Edit } from '../store/index.ts';

/** A stored campaign, and where it leaves everyone. Each change makes a new one. */
export interface CampaignState extends Standing {
  /** Cells that the store was left to fill are `null` until it is next read. */
  readonly book: Book;
  /** For previews, history and the rows of a turn. Only the session adds to it, and it always stands at the latest change. */
  readonly open: OpenCampaign;
}

function stateOf(book: Book, open: OpenCampaign): CampaignState {
  return { ...open.standing(), book, open };
}

export function openBook(book: Book): CampaignState {
  return stateOf(book, valueOf(openCampaign({ ...book, log: book.log.slice(0, endOf(book.log)) })));
}

/** Rows that come or go at the foot of the log need no replay. */
export function afterEdit({ book: before, open }: CampaignState, { splices, rules }: Edit): CampaignState {
  const book = spliced(before, splices);
  if (rules) return openBook({ ...book, rules });
  if (splices.length === 0) return stateOf(book, open);
  const { table, at, count, rows } = splices[0]!;
  const atFoot = splices.length === 1 && table === 'log' && at + count === endOf(before.log);
  const followed =
    atFoot &&
    (count === 0 || open.takeBack(count).ok) &&
    (rows.length === 0 || open.append(logEntries([book.log[0] ?? [], ...rows]) as LogEntry[]).ok) &&
    open.nextRow === endOf(book.log) + 1;
  return followed ? stateOf(book, open) : openBook(book);
}

/** Rows, or a way to work them out from the campaign as it is once earlier changes are in. */
export type Entries = readonly LogEntry[] | ((campaign: CampaignState) => readonly LogEntry[]);

/** Looks at the campaign with some entries added, but for any that would be refused, and leaves it as it was. */
export function lookAhead<T>(campaign: CampaignState, coming: readonly Entries[], look: (then: CampaignState) => T): T {
  const { book, open } = campaign;
  const { nextRow } = open;
  let then = campaign;
  try {
    for (const entries of coming) {
      try {
        valueOf(open.append(typeof entries === 'function' ? entries(then) : entries));
        then = stateOf(book, open);
      } catch (thrown) {
        if (!(thrown instanceof Declined)) throw thrown;
      }
    }
    return look(then);
  } finally {
    if (open.nextRow > nextRow) open.takeBack(open.nextRow - nextRow);
  }
}

const problemsOf = (it: Standing) =>
  [it, ...it.creatures].flatMap(({ remarks }) => remarks).filter(({ kind }) => kind === 'problem');

/** Why a campaign cannot go over to other rules, if they would pass over something that it has. */
export function againstRules(before: CampaignState, after: CampaignState): string | undefined {
  const known = new Set(problemsOf(before).map(({ table, row }) => `${table} ${row}`));
  const problem = problemsOf(after).find(({ table, row }) => !known.has(`${table} ${row}`));
  if (!problem) return undefined;
  const { name } = RULE_SETS[after.book.rules];
  return problem.table === 'log'
    ? `Row ${problem.row} of the log does not work under ${name}. Rest until everyone is whole and close the night, leaving the fallen behind. Then switch.`
    : `${name} cannot use this. ${[problem.creature, problemText(problem)].filter(Boolean).join(': ')}`;
}

/** The lines of the log's rows from index `at` on. */
export function linesFrom({ open }: CampaignState, at: number): HistoryLine[] {
  return valueOf(open.history(at + 1));
}

import { openCampaign, type HistoryLine, type LogEntry, type OpenCampaign, type Standing } from '@woundbook/engine';
import { logEntries, valueOf, type Book } from '@woundbook/workbook';
import { endOf, spliced, type Splice } from '../store/index.ts';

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
export function afterEdit({ book: before, open }: CampaignState, splices: readonly Splice[]): CampaignState {
  const book = spliced(before, splices);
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

/** The lines of the log's rows from index `at` on. */
export function linesFrom({ open }: CampaignState, at: number): HistoryLine[] {
  return valueOf(open.history(at + 1));
}

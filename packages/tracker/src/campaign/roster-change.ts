import { track, type Cell, type CreatureStatus, type Problem, type Standing } from '@woundbook/engine';
import { rosterEntries, type Book } from '@woundbook/workbook';
import type { CampaignState } from '../session/campaign.ts';
import type { Splice } from '../session/session.ts';
import { spliced } from '../store/index.ts';
import { renameInLog } from './renaming.ts';

export function remarksOf({ creatures, remarks }: Standing): Problem[] {
  return [...remarks, ...creatures.flatMap((it) => it.remarks)];
}

/** The creatures that one roster row makes by itself, and what the engine says of that row. */
export function tryRow(book: Book, row: readonly Cell[]): { creatures: readonly CreatureStatus[]; remarks: Problem[] } {
  const tried = track({ ...book, roster: [book.roster[0] ?? [], row], log: [] });
  if (!tried.ok) return { creatures: [], remarks: [tried.error.problem] };
  const { creatures } = tried.value;
  return { creatures, remarks: [...(creatures[0]?.remarks ?? [])] };
}

/** What replaces a roster row, or removes it, and has the log follow any change of name. */
export function rosterChange(book: Book, at: number, row?: readonly Cell[]): Splice[] {
  // The name that copies share comes first. Where it is also a creature's own, that later pair wins.
  const names = (cells: readonly Cell[] = []) => [
    String(rosterEntries([book.roster[0] ?? [], cells])[0]?.name ?? ''),
    ...tryRow(book, cells).creatures.map(({ name }) => name),
  ];
  return [
    { table: 'roster', at, count: 1, rows: row ? [row] : [] },
    ...(row ? renameInLog(book.log, names(book.roster[at]), names(row)) : []),
  ];
}

/** A problem that the campaign does not have now, and would have after the change. */
export function problemBroughtBy(campaign: CampaignState, splices: readonly Splice[]): Problem | undefined {
  const after = track(spliced(campaign.book, splices));
  if (!after.ok) return after.error.problem;
  const placeOf = ({ table, row, code }: Problem) => `${table} ${table === 'log' ? row : ''} ${code}`;
  const known = new Set(remarksOf(campaign).map(placeOf));
  return remarksOf(after.value).find((it) => it.kind === 'problem' && it.code !== 'more' && !known.has(placeOf(it)));
}

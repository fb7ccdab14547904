import { track, type Cell, type CreatureStatus, type Problem, type Standing } from '@woundbook/engine';
import type { Book } from '@woundbook/workbook';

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

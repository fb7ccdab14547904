import type { Cell, Edit, InputError, Result } from '@woundbook/engine';
import { MissingColumn, valueOf, type ColumnKey } from '@woundbook/workbook';
import { spliced, type Splice } from '../store/index.ts';
import type { CampaignState } from './campaign.ts';

/** Asks the open campaign for an edit, as it is by then. It may be asked again. */
export type Command = (campaign: CampaignState) => Result<Edit>;

/** The store can put back a column that the GM has deleted, so this refusal need not be the last word. */
export const lacksColumn = ({ field, problem }: InputError) => field === 'header' && problem.column !== undefined;

/** A command's edit as a store takes it, with each cell that it leaves alone as the store last gave it. */
export function carryOut(command: Command, campaign: CampaignState): Omit<Edit, 'splices'> & { splices: Splice[] } {
  const result = command(campaign);
  if (!result.ok && lacksColumn(result.error)) throw new MissingColumn(result.error.problem.column as ColumnKey);
  const edit = valueOf(result);
  const splices: Splice[] = [];
  spliced(campaign.book, edit.splices, (splice, cells) => {
    const whole = (row: readonly Cell[], down: number) =>
      row.map((cell, at) => (cell === undefined ? (cells[splice.at + down]?.[at] ?? null) : cell));
    splices.push({ ...splice, rows: splice.rows.map(whole) });
  });
  return { ...edit, splices };
}

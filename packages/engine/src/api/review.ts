import { readWhole } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, type Result } from '../input/refusal.ts';
import { carryRows } from '../ledger/carry.ts';
import { Historian, type HistoryLine } from '../ledger/history.ts';
import { statuses } from '../ledger/status.ts';
import type { Explained } from './campaign.ts';
import { CAMPAIGN_KEYS, checkKeys, logTable, open, type Campaign } from './input.ts';

/** What a screen needs of a campaign. Its `lines` are only those of the latest rows. */
export interface Review extends Explained {
  /** The same state from a short log, so that previews, attacks and odds cost the same however long the real log is. */
  readonly shortened: Campaign;
}

/** As `explain`, but nearly as quick as `track` on a long log, since only the `latest` rows are put into words. */
export function review(campaign: Campaign, latest = 1): Result<Review> {
  return attempt(() => {
    checkKeys('campaign', campaign, CAMPAIGN_KEYS);
    const { ledger } = open({ ...campaign, log: [] });
    const log = logTable(campaign.log);
    const cut = Math.max(log.header + 1, log.end - readWhole('latest', latest, { max: LIMITS.logRows }));
    const cells = [log.cells[log.header] ?? [], ...log.cells.slice(cut, log.end)];
    const foot = { ...log, cells, header: 0, end: cells.length, firstRow: log.firstRow + cut - 1 };
    const lines: HistoryLine[] = [];
    ledger.replay({ ...log, end: cut }).replay(foot, new Historian(ledger.rules, true, (line) => lines.push(line)));

    const carried = attempt(() => [...ledger.members.values()].flatMap((member) => carryRows(ledger, member)));
    const shortened = carried.ok ? { ...campaign, log: carried.value } : campaign;
    return { creatures: statuses(ledger), problems: ledger.problems.list(), lines, shortened };
  });
}

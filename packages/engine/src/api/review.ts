import { readWhole } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, type Result } from '../input/refusal.ts';
import { openingRows } from '../ledger/close-night.ts';
import { open, type CampaignInput } from './input.ts';
import { historyLines, standing, type Explained } from './standing.ts';

/** What a screen needs of a campaign. Its `lines` are only those of the latest rows. */
export interface Review extends Explained {
  /** The same state from a short log, so that previews, attacks and odds cost the same however long the real log is. */
  readonly shortened: CampaignInput;
}

/** As `explain`, but nearly as quick as `track` on a long log, since only the `latest` rows are put into words. */
export function review(campaign: CampaignInput, latest = 1): Result<Review> {
  return attempt(() => {
    const log = open(campaign);
    const lines = historyLines(log, log.next - readWhole('latest', latest, { max: LIMITS.logRows }), log.next);
    const carried = attempt(() => openingRows(log.ledger));
    return { ...standing(log), lines, shortened: carried.ok ? { ...campaign, log: carried.value } : campaign };
  });
}

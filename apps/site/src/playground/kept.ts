import type { IWorkbookData } from '@univerjs/presets';
import type { RuleSetId } from '@woundbook/engine';
import { DEFAULT_RULE_SET } from '@woundbook/workbook';

/** What outlasts a link followed from the page, or a reload. It goes when the tab is closed. */
export interface Kept {
  readonly rules: RuleSetId;
  readonly sheet?: string;
  readonly books: Partial<Record<RuleSetId, IWorkbookData>>;
}

const KEY = 'woundbook-playground';

export function readKept(): Kept {
  try {
    return {
      rules: DEFAULT_RULE_SET,
      books: {},
      ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Kept>),
    };
  } catch {
    return { rules: DEFAULT_RULE_SET, books: {} };
  }
}

export function keep(kept: Kept): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // The page is being left, so there is nobody to tell that storage is blocked or full.
  }
}

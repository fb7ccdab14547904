import type { ActionDone, AttackWaiting, EntryRequest, Explained, Result, Standing } from '@woundbook/engine';
import { Declined, valueOf } from '@woundbook/workbook';
import type { Ref } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ViewProps } from '../controls.tsx';
import { freshSeed } from '../rolling.ts';
import type { CampaignState } from '../session/campaign.ts';

export interface EntryProps extends ViewProps {
  readonly targets: readonly string[];
  /** The field that typing goes to. */
  readonly firstField?: Ref<HTMLInputElement>;
  /** Called as the entry is handed over, not when it is stored, so that the next can be typed at once. */
  readonly onEntered: () => void;
}

export const PICK_SOMEONE = 'Pick a creature, or several.';

/** What is typed in a form. It lasts only as long as its entry: the form is drawn afresh for the next. */
export function useDraft<Draft extends object>(blank: Draft) {
  const [draft, setDraft] = useState(blank);
  const edit =
    <Key extends keyof Draft>(key: Key) =>
    (value: Draft[Key]) =>
      setDraft((now) => ({ ...now, [key]: value }));
  return [draft, edit] as const;
}

/** A row that would apply only in part is not logged, since the numbers on show would then be wrong. */
export function isFlawed(result: Result<Explained> | undefined): boolean {
  return result?.ok === true && result.value.lines.some(({ problems }) => problems.length > 0);
}

/** What an entry would do, with everyone as it would find them. */
export type Previewed = Result<Explained> & { readonly before: Standing['creatures'] };

export function usePreview({ session, campaign }: ViewProps, request: EntryRequest | undefined): Previewed | undefined {
  const look = ({ open, creatures }: CampaignState) => {
    const rows = open.write(request!);
    return { ...(rows.ok ? open.preview(rows.value) : rows), before: creatures };
  };
  return useMemo(() => request && session.ahead(look), [campaign, session.state.pending, JSON.stringify(request)]);
}

/** The rows of dice that have been rolled. They are refused if the same dice would by then mean something else. */
export const asRolled =
  ({ entries }: ActionDone, again: (now: CampaignState) => Result<AttackWaiting | ActionDone>) =>
  (now: CampaignState) => {
    const result = again(now);
    if (result.ok && result.value.done && JSON.stringify(result.value.entries) === JSON.stringify(entries))
      return entries;
    throw new Declined('Things have changed since its dice were asked for. Enter it again.');
  };

/** The rows of an entry once its turn in the queue comes, with any dice that they lack rolled. */
export const rowsOf =
  (request: EntryRequest) =>
  ({ open }: CampaignState) =>
    valueOf(open.write({ ...request, seed: freshSeed() }));

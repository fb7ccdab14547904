import { useEffect, useState } from 'preact/hooks';
import type { Grid, Place, View } from './grid.ts';

export const CONTENT_FIELD = 'play-content';

export const editInBar = () => document.getElementById(CONTENT_FIELD)?.focus();

/** What is in the bar and not yet in its cell. */
interface Draft extends Place {
  readonly typed: string;
  /** The cells pointed at since the last key. */
  readonly pointed: string;
}

/** Where a formula could take a reference next. */
const AWAITS_REFERENCE = /^=(?:.*[(,;:&=<>+*/^-])?\s*$/;

/** As in Excel, choosing another cell enters the draft, unless a formula is waiting for that cell's address. */
export function useDraft(grid: Grid | undefined, view: View | undefined) {
  const [draft, setDraft] = useState<Draft>();
  const text = draft ? draft.typed + draft.pointed : (view?.content ?? '');

  function enter() {
    setDraft(undefined);
    if (draft) grid?.enter(text, draft);
  }

  useEffect(() => {
    if (!draft || !view) return;
    if (!AWAITS_REFERENCE.test(draft.typed)) return enter();
    setDraft({ ...draft, pointed: view.sheet === draft.sheet ? view.range : `${view.sheet}!${view.range}` });
  }, [view?.sheet, view?.range]);

  // The grid takes the focus as it is clicked, and the rest of the formula is still to be typed here.
  useEffect(() => {
    if (!draft || !AWAITS_REFERENCE.test(draft.typed)) return undefined;
    const refocus = ({ target }: Event) => {
      if (target instanceof Element && target.closest('.play-frame, .play-sheets')) setTimeout(editInBar);
    };
    addEventListener('pointerup', refocus, { capture: true });
    return () => removeEventListener('pointerup', refocus, { capture: true });
  }, [draft]);

  return {
    text,
    enter,
    type: (typed: string) => view && setDraft({ sheet: view.sheet, cell: view.cell, ...draft, typed, pointed: '' }),
    drop: () => setDraft(undefined),
    submit() {
      enter();
      if (!draft) return;
      grid?.showSheet(draft.sheet);
      grid?.select(draft.cell);
    },
  };
}

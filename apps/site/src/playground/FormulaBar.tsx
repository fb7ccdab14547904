import { useEffect, useState } from 'preact/hooks';
import type { Grid, Place, View } from './grid.ts';

const CONTENT_FIELD = 'play-content';

export const editInBar = () => document.getElementById(CONTENT_FIELD)?.focus();

/** What has been typed over a value, until what it was typed for changes. */
function useTyped(subject: string, value: string) {
  const [typed, setTyped] = useState<{ subject: string; text: string }>();
  if (typed && typed.subject !== subject) setTyped(undefined);
  return [typed?.subject === subject ? typed.text : value, (text: string) => setTyped({ subject, text })] as const;
}

/** What is in the bar and not yet in its cell. */
interface Draft extends Place {
  readonly typed: string;
  /** The cells pointed at since the last key. */
  readonly pointed: string;
}

/** Where a formula could take a reference next. */
const AWAITS_REFERENCE = /^=(?:.*[(,;:&=<>+*/^-])?\s*$/;

/** As in Excel, choosing another cell enters the draft, unless a formula is waiting for that cell's address. */
function useDraft(grid: Grid | undefined, view: View | undefined) {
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

export function FormulaBar({ grid, view }: { readonly grid: Grid | undefined; readonly view: View | undefined }) {
  const place = `${view?.sheet} ${view?.cell}`;
  const [cell, setCell] = useTyped(place, view?.cell ?? '');
  const [problem, setProblem] = useTyped(`${place} ${cell}`, '');
  const draft = useDraft(grid, view);

  const goTo = () => setProblem(grid?.select(cell.trim()) ? '' : `Cell is "${cell}"; expected one such as C17.`);
  const typed = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false, disabled: !grid } as const;
  return (
    <form
      class="play-bar"
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) draft.submit();
      }}
    >
      <div class="wb-field">
        <input
          {...typed}
          aria-label="Cell"
          aria-invalid={problem !== ''}
          value={cell}
          onInput={({ currentTarget }) => setCell(currentTarget.value)}
          onBlur={() => cell !== view?.cell && goTo()}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            goTo();
          }}
        />
      </div>
      <div class="wb-field">
        <input
          {...typed}
          id={CONTENT_FIELD}
          aria-label="Formula or value"
          placeholder="=WOUNDS_AFTER(28, 5, 12, 2)"
          value={draft.text}
          onInput={({ currentTarget }) => draft.type(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Escape' && draft.drop()}
        />
      </div>
      <button class="wb-button primary" disabled={!grid}>
        Enter
      </button>
      <div class="play-said" role="status" tabIndex={0}>
        {view && (
          <p>
            {view.cell}{' '}
            {view.shown ? (
              <>
                shows <b>{view.shown}</b>
              </>
            ) : (
              'is empty.'
            )}
          </p>
        )}
        {[problem, ...(view?.refusals ?? [])].filter(Boolean).map((message) => (
          <p key={message} class="wb-error">
            {message}
          </p>
        ))}
      </div>
    </form>
  );
}

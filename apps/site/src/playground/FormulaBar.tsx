import { useState } from 'preact/hooks';
import type { Grid, View } from './grid.ts';
import { CONTENT_FIELD, type useDraft } from './use-draft.ts';

/** What has been typed over a value, until what it was typed for changes. */
function useTyped(subject: string, value: string) {
  const [typed, setTyped] = useState<{ subject: string; text: string }>();
  if (typed && typed.subject !== subject) setTyped(undefined);
  return [typed?.subject === subject ? typed.text : value, (text: string) => setTyped({ subject, text })] as const;
}

interface Props {
  readonly grid: Grid | undefined;
  readonly view: View | undefined;
  readonly draft: ReturnType<typeof useDraft>;
}

export function FormulaBar({ grid, view, draft }: Props) {
  const place = `${view?.sheet} ${view?.cell}`;
  const [cell, setCell] = useTyped(place, view?.cell ?? '');
  const [problem, setProblem] = useTyped(`${place} ${cell}`, '');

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

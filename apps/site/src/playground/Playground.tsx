import { useEffect, useRef, useState } from 'preact/hooks';
import { loadAddIn } from './add-in.ts';
import type { Grid, View } from './grid.ts';
import { rangesOf, SHEETS } from './workbook.ts';

const { roster, log } = rangesOf('wv');

const IDEAS: readonly (readonly [label: string, formula: string])[] = [
  ['Wounds after a critical', '=WOUNDS_AFTER(28, 5, 12, 2)'],
  ['Every total of 2d6+3', '=DICE_TABLE("2d6+3")'],
  ['Who wins this fight?', `=WOUNDS_SIMULATE(${roster}, 2000)`],
  ['Days to recover', `=WOUNDS_RECOVERY(${roster}, ${log})`],
  ['A mistake', '=WOUNDS_AFTER(28, 5, "lots")'],
];

const CONTENT_FIELD = 'play-content';

const editInBar = () => document.getElementById(CONTENT_FIELD)?.focus();

function tryOut(grid: Grid, formula: string): void {
  grid.showSheet(SHEETS.scratch);
  grid.select('A1');
  grid.enter(formula);
}

/** What has been typed over a value, until what it was typed for changes. */
function useDraft(subject: string, value: string) {
  const [draft, setDraft] = useState<{ subject: string; text: string }>();
  if (draft && draft.subject !== subject) setDraft(undefined);
  return [draft?.subject === subject ? draft.text : value, (text: string) => setDraft({ subject, text })] as const;
}

function FormulaBar({ grid, view }: { readonly grid: Grid | undefined; readonly view: View | undefined }) {
  const place = `${view?.sheet} ${view?.cell}`;
  const [cell, setCell] = useDraft(place, view?.cell ?? '');
  const [content, setContent] = useDraft(`${place} ${view?.content}`, view?.content ?? '');
  const [problem, setProblem] = useDraft(`${place} ${cell}`, '');

  const goTo = () => setProblem(grid?.select(cell.trim()) ? '' : `Cell is "${cell}"; expected one such as C17.`);
  const typed = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false, disabled: !grid } as const;
  return (
    <form
      class="play-bar"
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem && content !== view?.content) grid?.enter(content);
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
          value={content}
          onInput={({ currentTarget }) => setContent(currentTarget.value)}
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

export default function Playground() {
  const container = useRef<HTMLDivElement>(null);
  const [grid, setGrid] = useState<Grid>();
  const [view, setView] = useState<View>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    Promise.all([import('./grid.ts'), loadAddIn()])
      .then(([{ openGrid }, functions]) => openGrid(container.current!, functions, { show: setView, edit: editInBar }))
      .then(setGrid, () => setFailed(true));
  }, []);

  // A calculator hands its formula over in the address.
  useEffect(() => {
    const follow = () => {
      const formula = new URLSearchParams(location.hash.slice(1)).get('formula');
      if (grid && formula) tryOut(grid, formula);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [grid]);

  return (
    <div class="play not-content" data-ready={grid !== undefined}>
      <FormulaBar grid={grid} view={view} />
      <div class="play-frame">
        <div class="play-grid" ref={container} />
        {!grid && (
          <p class="play-waiting" role="status">
            {failed ? 'The spreadsheet could not be loaded. Reload the page to try again.' : 'Loading the spreadsheet…'}
          </p>
        )}
      </div>
      <div class="play-sheets" role="group" aria-label="Sheets">
        {Object.entries(view?.sheets ?? {}).map(([id, name]) => (
          <button key={id} type="button" aria-pressed={id === view?.sheet} onClick={() => grid?.showSheet(id)}>
            {name}
          </button>
        ))}
      </div>
      <div class="wb-actions" role="group" aria-label="Formulas to try">
        {IDEAS.map(([label, formula]) => (
          <button key={label} type="button" class="wb-button" disabled={!grid} onClick={() => tryOut(grid!, formula)}>
            {label}
          </button>
        ))}
        <button type="button" class="wb-button" disabled={!grid} onClick={() => grid?.undo()}>
          Undo
        </button>
      </div>
    </div>
  );
}

import type { RuleSetId } from '@woundbook/engine';
import { Segments } from '@woundbook/ui';
import { DEFAULT_RULE_SET, NAMES, TABLES } from '@woundbook/workbook';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SHORT_NAMES } from '../rules/names.ts';
import { loadAddIn } from './add-in.ts';
import { FormulaBar } from './FormulaBar.tsx';
import type { Grid, View } from './grid.ts';
import { editInBar, useDraft } from './use-draft.ts';

const IDEAS: readonly (readonly [label: string, formula: string])[] = [
  ['Wounds after a critical', '=WOUNDS_AFTER(28, 5, 12, 2)'],
  ['Every total of 2d6+3', '=DICE_TABLE("2d6+3")'],
  ['Which fights break?', `=WOUNDS_ADVENTURE(${TABLES.roster}, 500, 1, ${NAMES.rules})`],
  ['Days to recover', `=WOUNDS_RECOVERY(${TABLES.roster}, ${TABLES.log}, ${NAMES.rules})`],
  ['A mistake', '=WOUNDS_AFTER(28, 5, "lots")'],
];

export default function Playground() {
  const whole = useRef<HTMLDivElement>(null);
  const container = useRef<HTMLDivElement>(null);
  const [grid, setGrid] = useState<Grid>();
  const [view, setView] = useState<View>();
  const [failed, setFailed] = useState(false);
  const draft = useDraft(grid, view);

  // Univer's own editor takes no keys once another sheet is in view, so the bar carries a formula on from there.
  async function showSheet(name: string) {
    const formula = await grid?.leaveCell();
    if (formula) {
      draft.type(formula);
      editInBar();
    }
    grid?.showSheet(name);
  }

  /** What is in the bar goes into its own cell before anything else is done to the grid. */
  function entered() {
    draft.enter();
    return grid;
  }

  useLayoutEffect(() => {
    const leave = () => entered()?.save();
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  });

  function tryOut(formula: string): void {
    entered()?.tryOut(formula);
    whole.current?.scrollIntoView({ block: 'start' });
  }

  useEffect(() => {
    Promise.all([import('./grid.ts'), loadAddIn()])
      .then(([{ openGrid }, functions]) => openGrid(container.current!, functions, { show: setView, edit: editInBar }))
      .then(setGrid, () => setFailed(true));
  }, []);

  // A calculator hands its formula over in the address. It is taken out, so that Back does not enter it again.
  useEffect(() => {
    const follow = () => {
      const formula = new URLSearchParams(location.hash.slice(1)).get('formula');
      if (!grid || !formula) return;
      tryOut(formula);
      history.replaceState(null, '', location.pathname);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [grid]);

  const finishEditing = () => grid?.finishEditing();
  return (
    <div class="play not-content" data-ready={grid !== undefined} ref={whole}>
      <div onPointerDown={finishEditing}>
        <FormulaBar grid={grid} view={view} draft={draft} />
      </div>
      <div class="play-frame">
        <div class="play-grid" ref={container} />
        {!grid && (
          <p class="play-waiting" role="status">
            {failed ? 'The spreadsheet could not be loaded. Reload the page to try again.' : 'Loading the spreadsheet…'}
          </p>
        )}
      </div>
      <div class="play-sheets" role="group" aria-label="Sheets" onMouseDown={(event) => event.preventDefault()}>
        {view?.sheets.map((name) => (
          <button key={name} type="button" aria-pressed={name === view.sheet} onClick={() => void showSheet(name)}>
            {name}
          </button>
        ))}
      </div>
      <div class="play-controls" onPointerDown={finishEditing}>
        <div class="wb-actions" role="group" aria-label="Formulas to try">
          {IDEAS.map(([label, formula]) => (
            <button key={label} type="button" class="wb-button" disabled={!grid} onClick={() => tryOut(formula)}>
              {label}
            </button>
          ))}
        </div>
        <div class="wb-actions">
          <Segments
            label="Sample"
            value={view?.rules ?? DEFAULT_RULE_SET}
            choices={Object.entries(SHORT_NAMES)}
            onValue={(rules) => entered()?.showSample(rules as RuleSetId)}
          />
          <button type="button" class="wb-button" disabled={!grid} onClick={() => entered()?.undo()}>
            Undo
          </button>
          <button type="button" class="wb-button" disabled={!grid} onClick={() => entered()?.reset()}>
            Reset the sample
          </button>
        </div>
      </div>
    </div>
  );
}

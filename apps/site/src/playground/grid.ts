import { FormulaDataModel } from '@univerjs/preset-sheets-core';
import {
  ICommandService,
  IUndoRedoService,
  ObjectMatrix,
  UndoCommandId,
  type ICellData,
  type IWorkbookData,
} from '@univerjs/presets';
import type { RuleSetId } from '@woundbook/engine';
import type { AddInFunction } from './add-in.ts';
import { spellOutArrays } from './array-constants.ts';
import { showChances } from './chances.ts';
import { registerFunctions, type Refusal } from './functions.ts';
import { keep, readKept } from './kept.ts';
import { keepDatesOut, undoDate, withoutDate } from './no-dates.ts';
import { startUniver } from './univer.ts';
import { ROWS, sampleWorkbook, SCRATCH } from './workbook.ts';

export interface Place {
  readonly sheet: string;
  /** `B1`. */
  readonly cell: string;
}

/** What the page shows around the grid. Its place is the selected cell. */
export interface View extends Place {
  readonly rules: RuleSetId;
  readonly sheets: readonly string[];
  /** All that is selected: `B1:C4`. */
  readonly range: string;
  /** The cell's formula, or else its value. */
  readonly content: string;
  readonly shown: string;
  /** Each cell of this sheet that shows an error, with the function's reason. */
  readonly refusals: readonly string[];
}

export interface Grid {
  /** Each rule set has a sample of its own, which keeps what was typed into it. */
  showSample(rules: RuleSetId): void;
  showSheet(name: string): void;
  /** False if there is no such cell. */
  select(cell: string): boolean;
  enter(content: string, place: Place): void;
  /** Enters a formula on Scratch, below all that is there, and shows it. */
  tryOut(formula: string): void;
  /** Enters what is being typed in the grid itself, if anything is. */
  finishEditing(): void;
  /** As `finishEditing`, but a formula is handed back unfinished. */
  leaveCell(): Promise<string | undefined>;
  undo(): void;
  /** Puts the sample back as it came. It can be undone. */
  reset(): void;
  /** Keeps the samples for when the page is opened again. */
  save(): void;
}

export interface Page {
  readonly show: (view: View) => void;
  /** Takes over the editing of a cell, on a touch screen. */
  readonly edit: () => void;
}

/** For the errors that are the grid's own. */
const CAUSES: Readonly<Record<string, string>> = {
  '#NAME?': 'there is no function or name spelt like that. Text needs quotation marks.',
  '#SPILL!': 'a cell below it or to its right is in the way of the result. Clear that cell, or move the formula.',
  '#VALUE!': 'the formula could not be worked out. Check its brackets and commas.',
};

export function openGrid(container: HTMLElement, functions: readonly AddInFunction[], { show, edit }: Page) {
  const touch = matchMedia('(pointer: coarse)').matches;
  const { api, injector } = startUniver(container, touch);
  const kept = readKept();
  let { rules } = kept;
  let book = api.createWorkbook(kept.books[rules] ?? sampleWorkbook(rules));
  const refusals = new Map<string, Refusal & { formula: string; pass: number }>();
  /** The sample as it was before each reset. A reset opens a new workbook, which Univer cannot undo. */
  let resets: IWorkbookData[] = [];
  const cellOf = ({ sheet, row, column }: Refusal) => book.getSheetBySheetId(sheet)?.getRange(row, column);
  let pass = 0;

  /** With a whole row or column selected, Univer's active cell is still addressed as all of it. */
  function selected() {
    const active = book.getActiveCell();
    return book.getActiveSheet().getRange(active?.getRow() ?? 0, active?.getColumn() ?? 0);
  }

  keepDatesOut(injector);

  registerFunctions(api, functions, showChances(injector), (refusal) => {
    const key = `${refusal.sheet} ${refusal.row} ${refusal.column}`;
    // Where calls are nested, the first to refuse has the cause.
    if (refusals.get(key)?.pass !== pass)
      refusals.set(key, { ...refusal, pass, formula: cellOf(refusal)?.getFormula() ?? '' });
  });

  function look(): View {
    const sheet = book.getActiveSheet().getSheetId();
    const cell = selected();
    const [name, shown] = [cell.getA1Notation(), cell.getDisplayValue()];
    const reasons = new Map(Object.hasOwn(CAUSES, shown) ? [[name, CAUSES[shown]]] : []);
    for (const refusal of refusals.values()) {
      const at = refusal.sheet === sheet ? cellOf(refusal) : undefined;
      if (at?.getFormula() === refusal.formula && at.getDisplayValue().startsWith('#'))
        reasons.set(at.getA1Notation(), refusal.message);
    }
    return {
      rules,
      sheets: book.getSheets().map((it) => it.getSheetId()),
      range: book.getActiveRange()?.getA1Notation() ?? name,
      sheet,
      cell: name,
      content: cell.getFormula() || String(cell.getValue() ?? ''),
      shown,
      refusals: [...reasons].map(([at, message]) => `${at}: ${message}`),
    };
  }

  let due = 0;
  const changed = () => {
    cancelAnimationFrame(due);
    due = requestAnimationFrame(() => show(look()));
  };
  api.getFormula().calculationStart(() => pass++);
  api.addEvent(api.Event.CommandExecuted, changed);

  api.addEvent(api.Event.BeforeSheetEditStart, (event) => {
    if (!touch) return;
    event.cancel = true;
    edit();
  });

  let editing = '';
  api.addEvent(api.Event.SheetEditStarted, () => void (editing = selected().getFormula()));
  api.addEvent(api.Event.SheetEditChanging, ({ value }) => void (editing = value.toPlainText().trim()));

  // Typing, pasting and filling all end in this one change.
  api.addEvent(api.Event.BeforeCommandExecute, ({ id, params }) => {
    if (id !== 'sheet.mutation.set-range-values') return;
    const { cellValue = {} } = params as { cellValue?: Record<number, Record<number, ICellData | null>> };
    for (const cell of Object.values(cellValue).flatMap((row) => Object.values(row)))
      if (cell?.f) cell.f = spellOutArrays(cell.f);
      else if (cell) undoDate(cell);
  });

  const save = () => {
    kept.books[rules] = book.save();
    keep({ ...kept, rules, sheet: book.getActiveSheet().getSheetId() });
  };

  function reopen() {
    const sheet = book.getActiveSheet().getSheetId();
    api.disposeUnit(book.getId());
    refusals.clear();
    book = api.createWorkbook(kept.books[rules] ?? sampleWorkbook(rules));
    book.setActiveSheet(sheet);
    settled = workedOut();
    changed();
  }

  injector.get(ICommandService).beforeCommandExecuted(({ id }) => {
    if (id !== UndoCommandId || injector.get(IUndoRedoService).pitchTopUndoElement()) return;
    const before = book.isCellEditing() ? undefined : resets.pop();
    if (!before) return;
    kept.books[rules] = before;
    queueMicrotask(reopen);
  });

  /** How far results spill is known only once they are worked out. */
  const workedOut = () => api.getFormula().onCalculationResultApplied();
  let settled = workedOut();

  function enterBelow(formula: string): void {
    const sheet = book.getSheetBySheetId(SCRATCH) ?? book.getActiveSheet();
    const spills = injector.get(FormulaDataModel).getArrayFormulaRange()[book.getId()]?.[sheet.getSheetId()] ?? {};
    const ends = new ObjectMatrix(spills).toNativeArray().map(({ endRow }) => endRow);
    const row = Math.max(sheet.getLastRow(), ...ends) + 2;
    sheet.setRowCount(Math.max(sheet.getMaxRows(), row + ROWS));
    book.setActiveSheet(sheet);
    sheet.getRange(row, 0).activate().setValue(formula);
    sheet.scrollToCell(row - 2, 0);
  }

  const grid: Grid = {
    showSample(next) {
      save();
      resets = [];
      rules = next;
      reopen();
    },
    save,
    reset() {
      resets.push(book.save());
      delete kept.books[rules];
      reopen();
    },
    showSheet: (name) => void book.setActiveSheet(name),
    select(cell) {
      const sheet = book.getActiveSheet();
      if (!/^[a-z]{1,2}[1-9]\d{0,3}$/i.test(cell)) return false;
      try {
        const range = sheet.getRange(cell.toUpperCase()).activate();
        void api.executeCommand('sheet.command.scroll-to-cell', { range: range.getRange() });
        show(look());
        return true;
      } catch {
        return false;
      }
    },
    enter(content, { sheet, cell }) {
      const range = book.getSheetBySheetId(sheet)?.getRange(cell);
      if (content === '') range?.clearContent();
      else range?.setValue(withoutDate(content));
    },
    tryOut(formula) {
      settled = settled.then(() => enterBelow(formula)).then(workedOut);
    },
    finishEditing: () => void (book.isCellEditing() && book.endEditingAsync(true)),
    async leaveCell() {
      if (!book.isCellEditing()) return undefined;
      const formula = editing.startsWith('=') ? editing : undefined;
      await book.endEditingAsync(formula === undefined);
      return formula;
    },
    undo: () => void book.undo(),
  };

  return new Promise<Grid>((resolve) => {
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => {
      if (stage !== api.Enum.LifecycleStages.Rendered) return;
      if (kept.sheet) grid.showSheet(kept.sheet);
      grid.select('A1');
      resolve(grid);
    });
  });
}

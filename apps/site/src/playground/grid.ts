import type { AddInFunction } from './add-in.ts';
import { spellOutArrays } from './array-constants.ts';
import { registerFunctions, type Refusal } from './functions.ts';
import { startUniver } from './univer.ts';
import { ROWS, sampleWorkbook } from './workbook.ts';

/** What the page shows around the grid. */
export interface View {
  readonly sheets: Readonly<Record<string, string>>;
  readonly sheet: string;
  /** The selected cell: `B1`. */
  readonly cell: string;
  /** Its formula, or else its value. */
  readonly content: string;
  readonly shown: string;
  /** Each cell of this sheet that shows an error, with the function's reason. */
  readonly refusals: readonly string[];
}

export interface Grid {
  showSheet(id: string): void;
  /** False if there is no such cell. */
  select(cell: string): boolean;
  enter(content: string): void;
  undo(): void;
}

export interface Page {
  readonly show: (view: View) => void;
  /** Takes over the editing of a cell, on a touch screen. */
  readonly edit: () => void;
}

/** For the errors that are the grid's own. */
const CAUSES: Readonly<Record<string, string>> = {
  '#NAME?': 'there is no function or name spelt like that. Text needs quotation marks.',
  '#SPILL!': 'the result needs more empty cells than it has here. The Scratch sheet has room.',
  '#VALUE!': 'the formula could not be worked out. Check its brackets and commas.',
};

export function openGrid(container: HTMLElement, functions: readonly AddInFunction[], { show, edit }: Page) {
  const touch = matchMedia('(pointer: coarse)').matches;
  const api = startUniver(container, touch);
  const book = api.createWorkbook(sampleWorkbook());
  const refusals = new Map<string, Refusal & { formula: string; pass: number }>();
  const selected = () => book.getActiveCell() ?? book.getActiveSheet().getRange(0, 0);
  const cellOf = ({ sheet, row, column }: Refusal) => book.getSheetBySheetId(sheet)?.getRange(row, column);
  let pass = 0;

  registerFunctions(api, functions, (refusal) => {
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
      sheets: Object.fromEntries(book.getSheets().map((it) => [it.getSheetId(), it.getSheetName()])),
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

  api.addEvent(api.Event.SheetEditEnded, ({ worksheet, row, column }) =>
    // The edit is written to its cell after this event.
    setTimeout(() => {
      const cell = worksheet.getRange(row, column);
      const formula = spellOutArrays(cell.getFormula());
      if (formula !== cell.getFormula()) cell.setValue(formula);
    }),
  );

  const grid: Grid = {
    showSheet: (id) => void book.setActiveSheet(id),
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
    enter(content) {
      if (content === '') selected().clearContent();
      else selected().setValue(spellOutArrays(content));
    },
    undo: () => void book.undo(),
  };

  return new Promise<Grid>((resolve) => {
    api.addEvent(api.Event.LifeCycleChanged, ({ stage }) => {
      if (stage !== api.Enum.LifecycleStages.Rendered) return;
      book.getActiveSheet().getRange(ROWS.trial, 1).activate();
      resolve(grid);
    });
  });
}

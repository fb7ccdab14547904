import type { AddInFunction } from './add-in.ts';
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

export function openGrid(container: HTMLElement, functions: readonly AddInFunction[], show: (view: View) => void) {
  const api = startUniver(container);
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
    return {
      sheets: Object.fromEntries(book.getSheets().map((it) => [it.getSheetId(), it.getSheetName()])),
      sheet,
      cell: cell.getA1Notation(),
      content: cell.getFormula() || String(cell.getValue() ?? ''),
      shown: cell.getDisplayValue(),
      refusals: [...refusals.values()].flatMap((refusal) => {
        const at = refusal.sheet === sheet ? cellOf(refusal) : undefined;
        const stands = at?.getFormula() === refusal.formula && at.getDisplayValue().startsWith('#');
        return stands ? `${at.getA1Notation()}: ${refusal.message}` : [];
      }),
    };
  }

  let due = 0;
  const changed = () => {
    cancelAnimationFrame(due);
    due = requestAnimationFrame(() => show(look()));
  };
  api.getFormula().calculationStart(() => pass++);
  api.addEvent(api.Event.CommandExecuted, changed);

  const grid: Grid = {
    showSheet: (id) => void book.setActiveSheet(id),
    select(cell) {
      const sheet = book.getActiveSheet();
      if (!/^[a-z]{1,2}[1-9]\d{0,3}$/i.test(cell)) return false;
      try {
        const range = sheet.getRange(cell.toUpperCase()).activate();
        void api.executeCommand('sheet.command.scroll-to-cell', { range: range.getRange() });
        return true;
      } catch {
        return false;
      }
    },
    enter: (content) => void (content === '' ? selected().clearContent() : selected().setValue(content)),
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

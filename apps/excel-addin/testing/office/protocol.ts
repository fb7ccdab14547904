/// <reference types="office-js" />

/** One queued step of a batch. Objects are numbered by the page; 0 is the workbook. */
export type Step =
  | { readonly get: string; readonly of: number; readonly id: number }
  | { readonly call: string; readonly of: number; readonly id: number; readonly args: readonly unknown[] }
  | { readonly set: string; readonly of: number; readonly value: unknown }
  | { readonly load: readonly string[]; readonly of: number };

export interface Batch {
  /** Unique among all clients. */
  readonly context: string;
  readonly steps: readonly Step[];
  readonly options: Pick<Excel.RunOptions, 'delayForCellEdit' | 'mergeUndoGroup'>;
}

export interface Reply {
  readonly loaded: readonly (readonly [id: number, properties: Record<string, unknown>])[];
  readonly error?: { readonly code: string; readonly message: string };
}

/** The properties that hold data, and so cannot be read without a `load` and a `sync`. */
export const LOADABLE: readonly string[] = [
  'values',
  'formulas',
  'rowIndex',
  'columnIndex',
  'rowCount',
  'columnCount',
  'isNullObject',
  'value',
  'address',
  'showTotals',
  'name',
  'items',
] satisfies (keyof Excel.Range | keyof Excel.Setting | keyof Excel.Table | keyof Excel.WorksheetCollection)[];

/** What the page and the test's process call on one another. */
export interface Bridge {
  excelSync(batch: string): Promise<string>;
  excelEvent(name: string, args: object): void;
  /** The ids that the page's functions.js has associated. */
  excelFunctions: string[];
  /** Where Office.js would report to a developer: a misuse fails the test even if the pane catches it. */
  excelMisuse(what: string): void;
}

/** An item of a collection, as it is loaded: its number, and its own properties. */
export type Item = readonly [id: number, properties: Record<string, unknown>];

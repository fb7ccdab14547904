import type { Range } from '@woundbook/engine';

/** Goes up only when an older release could misread a newer workbook. Every release opens every earlier format. */
export const FORMAT = 3;

/** A campaign is found by these names alone, so its sheets may be renamed and moved. */
export const NAMES = {
  format: 'WoundbookFormat',
  rules: 'WoundbookRules',
  rulings: 'WoundbookRulings',
  status: 'WoundbookStatus',
  creatures: 'WoundbookCreatures',
  history: 'WoundbookHistory',
  snapshot: 'WoundbookSnapshot',
} as const;

export const TABLES = { roster: 'WoundbookRoster', log: 'WoundbookLog', library: 'WoundbookLibrary' } as const;

/** What a file puts before a custom function's name. */
export const FILE_PREFIX = '_xldudf_';

/** The most characters that Excel allows in a cell. */
export const LONGEST_CELL = 32_767;

/** Colours are `RRGGBB`. */
export interface Style {
  readonly bold?: boolean;
  readonly size?: number;
  readonly color?: string;
  readonly fill?: string;
  readonly wrap?: boolean;
  readonly align?: 'left' | 'center';
  readonly middle?: boolean;
  readonly numberFormat?: string;
}

export interface Column {
  /** In characters. */
  readonly width: number;
  readonly style?: Style;
}

/** A formula that spills from one cell, without its `=`. */
export interface Spill {
  readonly cell: string;
  readonly formula: string;
  /** What it gives, for a file to store with it. */
  readonly result: () => Range;
}

/** One sheet, as both the shipped workbooks and the pane build it. */
export interface SheetPlan {
  readonly title: string;
  readonly columns: readonly Column[];
  /** From A1. Text is always text, never a formula. */
  readonly rows: Range;
  /** How far down the columns' styles go. */
  readonly depth: number;
  /** Laid over the columns' styles, in order. */
  readonly styles: readonly (readonly [address: string, style: Style])[];
  /** In points. */
  readonly heights?: readonly (readonly [first: number, last: number, height: number])[];
  readonly frozen?: { readonly rows: number; readonly columns: number };
  /** Makes a table of `rows`. */
  readonly table?: string;
  readonly names?: readonly (readonly [name: string, address: string])[];
  readonly spills?: readonly Spill[];
  /** Drop-downs, from some words or from a named range. Only a strict one turns other words away. */
  readonly lists?: readonly { address: string; choices: readonly string[] | string; strict?: boolean }[];
  /** Where two apply, the earlier wins. */
  readonly highlights?: readonly { address: string; formula: string; color: string; fill: string }[];
  /** Data bars for shares from 0 to 1. */
  readonly bars?: readonly { address: string; color: string }[];
}

/** `A` for 0. */
export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** The address of `rows` when they start at A1. */
export function extent(rows: SheetPlan['rows']): string {
  return `A1:${columnLetters((rows[0]?.length ?? 1) - 1)}${rows.length}`;
}

import {
  decodeCell,
  decodeRange,
  encodeCell,
  type Cell as SheetCell,
  type Style as CellStyle,
  type Workbook,
  type Worksheet,
} from '@cj-tech-master/excelts';
import type { Cell } from '@woundbook/engine';
import { LONGEST_CELL, type SheetPlan, type Spill, type Style } from '../layout/plan.ts';
import type { Grid, Stored } from './plain-rows.ts';

const argb = (color: string) => ({ argb: `FF${color}` });

function cellStyle({ bold, size = 11, color, fill, wrap, align, middle, numberFormat }: Style): Partial<CellStyle> {
  return {
    font: { name: 'Calibri', family: 2, size, bold, ...(color && { color: argb(color) }) },
    alignment: { wrapText: wrap, horizontal: align, ...(middle && { vertical: 'middle' }) },
    ...(fill && { fill: { type: 'pattern', pattern: 'solid', fgColor: argb(fill) } }),
    ...(numberFormat && { numFmt: numberFormat }),
  };
}

function applyStyles(sheet: Worksheet, { columns, styles, heights = [] }: SheetPlan): void {
  columns.forEach(({ width, style = {} }, at) =>
    Object.assign(sheet.getColumn(at + 1), { width, style: cellStyle(style) }),
  );
  const laid = new Map<SheetCell, Style>();
  for (const [address, style] of styles) {
    const { s: start, e: end } = decodeRange(address);
    for (let row = start.r; row <= end.r; row++)
      for (let column = start.c; column <= end.c; column++) {
        const cell = sheet.getCell(row + 1, column + 1);
        laid.set(cell, { ...(laid.get(cell) ?? columns[column]?.style), ...style });
      }
  }
  for (const [cell, style] of laid) cell.style = cellStyle(style);
  for (const [first, last, height] of heights)
    for (let row = first; row <= last; row++) sheet.getRow(row).height = height;
}

function applyRules(sheet: Worksheet, { lists = [], highlights = [], bars = [] }: SheetPlan): void {
  for (const { address, choices, strict } of lists) {
    const source = typeof choices === 'string' ? choices : `"${choices.join(',')}"`;
    sheet.dataValidations.add(`range:${address}`, {
      type: 'list',
      formulae: [source],
      allowBlank: true,
      showErrorMessage: strict,
    });
  }
  for (const { address, formula, color, fill } of highlights) {
    const style: Partial<CellStyle> = {
      font: { color: argb(color) },
      fill: { type: 'pattern', pattern: 'solid', bgColor: argb(fill) },
    };
    sheet.addConditionalFormatting({ ref: address, rules: [{ type: 'expression', formulae: [formula], style }] });
  }
  for (const { address, color } of bars) {
    const cfvo = [0, 1].map((value) => ({ type: 'num' as const, value }));
    sheet.addConditionalFormatting({
      ref: address,
      rules: [{ type: 'dataBar', cfvo, color: argb(color), gradient: false, minLength: 0, maxLength: 100 }],
    });
  }
}

/** ExcelTS would take some objects for formulas or links, so only plain values get through. */
function stored(cell: Cell): Stored {
  if (typeof cell === 'string') return cell.slice(0, LONGEST_CELL) || null;
  return typeof cell === 'object' && cell ? JSON.stringify(cell) : (cell ?? null);
}

/** A plan's rows, with each spill's result laid over them. */
function gridOf({ rows, columns, spills = [] }: SheetPlan): Grid {
  const blocks = [{ r: 0, c: 0, rows }, ...spills.map(({ cell, result }) => ({ ...decodeCell(cell), rows: result() }))];
  const widths = blocks.map(({ c, rows }) => rows.reduce((most, row) => Math.max(most, c + row.length), 0));
  return {
    height: Math.max(...blocks.map(({ r, rows }) => r + rows.length)),
    width: Math.max(columns.length, ...widths),
    row(at) {
      const values: Stored[] = [];
      for (const { r, c, rows } of blocks) rows[at - r]?.forEach((cell, across) => (values[c + across] = stored(cell)));
      return values;
    },
  };
}

/** A file records how far each spill reached, which is how Excel tells cached values from the GM's own. */
function writeSpill(sheet: Worksheet, { cell, formula, result }: Spill): void {
  const [table, { r, c }] = [result(), decodeCell(cell)];
  const ref = `${cell}:${encodeCell({ r: r + table.length - 1, c: c + (table[0]?.length ?? 1) - 1 })}`;
  const value = { formula, result: stored(table[0]?.[0]) ?? '', isDynamicArray: true, shareType: 'array', ref };
  sheet.getCell(cell).value = value;
}

/** Excel calls a file damaged unless each of a table's headers is text, and unlike the others. */
function tableColumns(header: readonly Cell[]): { name: string }[] {
  const taken = new Set<string>();
  return header.map((cell, at) => {
    let name = String(stored(cell) ?? `Column ${at + 1}`);
    while (taken.has(name.toLowerCase())) name += ' ';
    taken.add(name.toLowerCase());
    return { name };
  });
}

/** Draws a sheet but for its plain rows, which the grid has. A table is drawn as its header alone. */
export function drawSheet(workbook: Workbook, plan: SheetPlan): Grid {
  const { frozen, table, rows, names = [], spills = [] } = plan;
  let { title } = plan;
  for (let attempt = 2; workbook.getWorksheet(title); attempt++) title = `${plan.title} (${attempt})`;
  const sheet = workbook.addWorksheet(title, {
    views: [frozen ? { state: 'frozen', xSplit: frozen.columns, ySplit: frozen.rows } : { showGridLines: false }],
    pageSetup: { orientation: 'landscape', fitToPage: true, fitToHeight: 0 },
  });
  applyStyles(sheet, plan);
  for (const spill of spills) writeSpill(sheet, spill);
  const grid = gridOf(plan);
  for (let at = 0; at < grid.height; at++) {
    const row = sheet.findRow(at + 1);
    if (row) grid.row(at).forEach((value, across) => (row.getCell(across + 1).value ??= value));
  }
  if (table) {
    const style = { theme: 'TableStyleLight1', showRowStripes: true } as const;
    sheet.addTable({ name: table, ref: 'A1', style, columns: tableColumns(rows[0] ?? []), rows: [] });
  }
  for (const [name, address] of names)
    workbook.definedNames.add(`${title}!${address.replace(/([A-Z]+)(\d+)/g, '$$$1$$$2')}`, name);
  applyRules(sheet, plan);
  return grid;
}

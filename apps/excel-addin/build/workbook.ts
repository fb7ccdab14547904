import { Workbook, type Cell, type Style as CellStyle, type Worksheet } from '@cj-tech-master/excelts';
import type { RuleSetId, Value } from '@woundbook/engine';
import {
  campaignSheets,
  SAMPLES,
  SNAPSHOT_TITLE_ROWS,
  spillOf,
  startSheet,
  type Contents,
  type SheetPlan,
  type Style,
} from '@woundbook/workbook';
import { cellsIn, FILE_PREFIX, recalculate, register, spilling } from '@woundbook/testing/recalculate';
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import type { Identity } from './identity.ts';
import { bindToAddin } from './web-extension.ts';

export const WORKBOOK_FILES: Readonly<Record<RuleSetId, string>> = {
  wv: 'wounds-and-vigor.xlsx',
  war: 'wounds-and-armor.xlsx',
};

const FUNCTIONS_USED = ['WOUNDS_TRACK', 'WOUNDS_HISTORY'];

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
  const laid = new Map<Cell, Style>();
  for (const [address, style] of styles)
    for (const cell of cellsIn(sheet, address))
      laid.set(cell, { ...(laid.get(cell) ?? columns[cell.fullAddress.col - 1]?.style), ...style });
  for (const [cell, style] of laid) cell.style = cellStyle(style);
  for (const [first, last, height] of heights)
    for (let row = first; row <= last; row++) sheet.getRow(row).height = height;
}

function applyRules(sheet: Worksheet, { lists = [], highlights = [], bars = [] }: SheetPlan): void {
  for (const { address, choices, strict } of lists) {
    const source = typeof choices === 'string' ? choices : `"${choices.join(',')}"`;
    sheet.dataValidations.add(address, {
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

function addSheet(workbook: Workbook, plan: SheetPlan): Worksheet {
  const { title, frozen, table, names = [], spills = [] } = plan;
  const sheet = workbook.addWorksheet(title, {
    views: [frozen ? { state: 'frozen', xSplit: frozen.columns, ySplit: frozen.rows } : { showGridLines: false }],
    pageSetup: { orientation: 'landscape', fitToPage: true, fitToHeight: 0 },
  });
  applyStyles(sheet, plan);
  const rows = plan.rows.map((row) => row.map((value) => (value === '' ? null : value)));
  if (table) {
    sheet.addTable({
      name: table,
      ref: 'A1',
      style: { theme: 'TableStyleLight1', showRowStripes: true },
      columns: (rows[0] ?? []).map((name) => ({ name: String(name) })),
      rows: rows.slice(1),
    });
  } else write(sheet, 1, plan.rows);
  for (const [name, address] of names)
    workbook.definedNames.add(`${title}!${address.replace(/([A-Z]+)(\d+)/g, '$$$1$$$2')}`, name);
  for (const { cell, formula } of spills) sheet.getCell(cell).value = spilling(formula);
  applyRules(sheet, plan);
  return sheet;
}

function write(sheet: Worksheet, top: number, rows: SheetPlan['rows']): void {
  rows.forEach((row, down) =>
    row.forEach((value, across) => {
      if (value !== '') sheet.getCell(top + down, across + 1).value = value;
    }),
  );
}

/** A file records how far each spill reached, which is how Excel tells cached values from the GM's own. */
function recordSpill(sheet: Worksheet, anchor: Cell, height: number, width: number): void {
  const { row, col } = anchor.fullAddress;
  const ref = `${anchor.address}:${sheet.getCell(row + height - 1, col + width - 1).address}`;
  anchor.value = { ...spilling(anchor.formula ?? ''), result: anchor.result, shareType: 'array', ref };
}

/** Sorting a log would change what happened. ExcelTS can only hide a table's filter, in a way that Excel rejects. */
function dropFilters(parts: Unzipped): void {
  for (const [name, part] of Object.entries(parts))
    if (name.startsWith('xl/tables/'))
      parts[name] = strToU8(strFromU8(part).replace(/<autoFilter[^>]*\/>|<autoFilter.*<\/autoFilter>/, ''));
}

/** A campaign as an .xlsx file, with every formula's result cached so that it reads without the add-in. */
export async function campaignFile(
  rules: RuleSetId,
  identity: Identity,
  contents: Contents = SAMPLES[rules],
): Promise<Uint8Array> {
  const workbook = new Workbook();
  workbook.creator = workbook.lastModifiedBy = 'Woundbook';
  const prefix = FILE_PREFIX + (identity.namespace && `${identity.namespace}_`);
  const plans = campaignSheets(rules, prefix, contents);
  const sheets = [startSheet(rules, identity.site), ...Object.values(plans)].map(
    (plan) => [plan, addSheet(workbook, plan)] as const,
  );

  const results = new Map<string, Value[][]>();
  for (const id of FUNCTIONS_USED) {
    register(workbook, prefix + id, (args) => {
      const result = spillOf(id, args);
      if (result.ok) results.set(id, result.value);
      return result.ok ? result.value : [[]];
    });
  }
  recalculate(workbook);
  if (results.size < FUNCTIONS_USED.length) throw new Error(`The ${rules} workbook's formulas gave no result`);

  for (const [plan, sheet] of sheets) {
    if (plan === plans.snapshot) write(sheet, SNAPSHOT_TITLE_ROWS + 1, results.get('WOUNDS_TRACK') ?? []);
    for (const { cell, formula, rows = 1 } of plan.spills ?? []) {
      const table = results.get(FUNCTIONS_USED.find((id) => formula.includes(id)) ?? '');
      recordSpill(sheet, sheet.getCell(cell), table?.length ?? rows, table?.[0]?.length ?? 1);
    }
  }
  const parts = unzipSync(new Uint8Array(await workbook.xlsx.writeBuffer()));
  dropFilters(parts);
  bindToAddin(
    parts,
    identity,
    FUNCTIONS_USED.map((id) => prefix + id),
  );
  return zipSync(parts);
}

import {
  columnFor,
  columnLetters,
  extent,
  headerOf,
  LOG_KEYS,
  NAMES,
  TABLES,
  type ColumnKey,
  type SheetPlan,
  type Style,
} from '@woundbook/workbook';
import { inRequests, writeAt } from './cells.ts';

/** The width of a character of the default font, roughly. */
const POINTS_A_CHARACTER = 5.6;

export function applyStyle(range: Excel.Range, style: Style): void {
  const { format } = range;
  if (style.bold !== undefined) format.font.bold = style.bold;
  if (style.size) format.font.size = style.size;
  if (style.color) format.font.color = `#${style.color}`;
  if (style.fill) format.fill.color = `#${style.fill}`;
  if (style.wrap) format.wrapText = true;
  if (style.align) format.horizontalAlignment = style.align === 'left' ? 'Left' : 'Center';
  if (style.middle) format.verticalAlignment = 'Center';
  if (style.numberFormat) range.numberFormat = [[style.numberFormat]];
}

export function setWidth(range: Excel.Range, characters: number): void {
  range.format.columnWidth = characters * POINTS_A_CHARACTER;
}

/** Adds a sheet under a title that is free, so that none of the GM's is touched. */
async function addSheet(context: Excel.RequestContext, title: string): Promise<Excel.Worksheet> {
  const worksheets = context.workbook.worksheets.load('items/name');
  await context.sync();
  const taken = new Set(worksheets.items.map(({ name }) => name.toLowerCase()));
  let free = title;
  for (let attempt = 2; taken.has(free.toLowerCase()); attempt++) free = `${title} (${attempt})`;
  return worksheets.add(free);
}

export async function pointName(context: Excel.RequestContext, name: string, range: Excel.Range): Promise<void> {
  const old = context.workbook.names.getItemOrNullObject(name);
  await context.sync();
  if (!old.isNullObject) old.delete();
  context.workbook.names.add(name, range);
}

export function drawRules(sheet: Excel.Worksheet, rules: Pick<SheetPlan, 'lists' | 'highlights' | 'bars'>): void {
  const { lists = [], highlights = [], bars = [] } = rules;
  for (const { address, choices, strict = false } of lists) {
    const { dataValidation } = sheet.getRange(address);
    const source = typeof choices === 'string' ? `=${choices}` : choices.join(',');
    dataValidation.clear();
    dataValidation.rule = { list: { inCellDropDown: true, source } };
    dataValidation.errorAlert = {
      showAlert: strict,
      style: 'Stop',
      title: 'Woundbook',
      message: 'Choose from the list.',
    };
  }
  // Each new format goes on top of the others.
  for (const { address, formula, color, fill } of highlights.toReversed()) {
    const { custom } = sheet.getRange(address).conditionalFormats.add('Custom');
    custom.rule.formula = `=${formula}`;
    custom.format.font.color = `#${color}`;
    custom.format.fill.color = `#${fill}`;
  }
  for (const { address, color } of bars) {
    const { dataBar } = sheet.getRange(address).conditionalFormats.add('DataBar');
    dataBar.lowerBoundRule = { type: 'Number', formula: '0' };
    dataBar.upperBoundRule = { type: 'Number', formula: '1' };
    dataBar.positiveFormat.fillColor = `#${color}`;
    dataBar.positiveFormat.gradientFill = false;
  }
}

export function drawLooks(sheet: Excel.Worksheet, { columns, depth, styles, heights = [], frozen }: SheetPlan): void {
  columns.forEach(({ width, style = {} }, at) => {
    const column = sheet.getRange(`${columnLetters(at)}1:${columnLetters(at)}${depth}`);
    setWidth(column, width);
    applyStyle(column, style);
  });
  for (const [address, style] of styles) applyStyle(sheet.getRange(address), style);
  for (const [first, last, height] of heights) sheet.getRange(`A${first}:A${last}`).format.rowHeight = height;
  if (!frozen) sheet.showGridlines = false;
  else if (frozen.columns === 0) sheet.freezePanes.freezeRows(frozen.rows);
  else sheet.freezePanes.freezeAt(sheet.getRange(`A1:${columnLetters(frozen.columns - 1)}${frozen.rows}`));
}

async function drawCells(context: Excel.RequestContext, sheet: Excel.Worksheet, plan: SheetPlan): Promise<void> {
  let top = 0;
  for (const rows of inRequests(plan.rows)) {
    writeAt(sheet.getCell(top, 0), rows);
    top += rows.length;
    await context.sync();
  }
  drawLooks(sheet, plan);
  drawRules(sheet, { ...plan, lists: [] });
}

function drawTable(sheet: Excel.Worksheet, name: string, { rows }: SheetPlan): void {
  const table = sheet.tables.add(sheet.getRange(extent(rows)), true);
  table.style = 'TableStyleLight1';
  // Sorting a log would change what happened.
  table.showFilterButton = false;
  table.name = name;
}

/** Takes back sheets that were just added. If Excel cannot, they are no part of any campaign. */
export async function discard(context: Excel.RequestContext, sheets: readonly Excel.Worksheet[]): Promise<void> {
  for (const sheet of sheets) {
    sheet.delete();
    await context.sync().catch(() => {});
  }
}

/**
 * Builds each plan on a new sheet, or none of them. A part is found by its name, so names wait until every sheet is
 * drawn. Formulas and drop-downs come after the names that they use, and the format, which makes it a campaign, last.
 */
export async function drawSheets(
  context: Excel.RequestContext,
  plans: readonly SheetPlan[],
): Promise<Excel.Worksheet[]> {
  const drawn: [Excel.Worksheet, SheetPlan][] = [];
  const sheets = () => drawn.map(([sheet]) => sheet);
  const name = async (isFormat: boolean) => {
    for (const [sheet, { names = [] }] of drawn)
      for (const [it, address] of names)
        if ((it === NAMES.format) === isFormat) await pointName(context, it, sheet.getRange(address));
  };
  try {
    for (const plan of plans) {
      const sheet = await addSheet(context, plan.title);
      await context.sync();
      drawn.push([sheet, plan]);
      await drawCells(context, sheet, plan);
    }
    for (const [sheet, plan] of drawn) if (plan.table) drawTable(sheet, plan.table, plan);
    await name(false);
    for (const [sheet, { spills = [], lists }] of drawn) {
      for (const { cell, formula } of spills) sheet.getRange(cell).formulas = [[`=${formula}`]];
      drawRules(sheet, { lists });
    }
    await name(true);
    await context.sync();
  } catch (thrown) {
    await discard(context, sheets());
    throw thrown;
  }
  return sheets();
}

/** Queues new columns at the end of their tables, where they move none of the GM's. */
export function addColumns({ workbook }: Excel.RequestContext, keys: readonly ColumnKey[]): void {
  for (const key of keys) {
    const { width, style = {} } = columnFor(key);
    const table = workbook.tables.getItem(LOG_KEYS.some((it) => it === key) ? TABLES.log : TABLES.roster);
    const cells = table.columns.add(-1, undefined, headerOf(key)).getDataBodyRange();
    setWidth(cells, width);
    applyStyle(cells, style);
  }
}

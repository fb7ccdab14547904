import { columnLetters, extent, type SheetPlan, type Style } from '@woundbook/workbook';
import { writeAt } from './cells.ts';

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

/** Adds a sheet under the first of `title(1)`, `title(2)`… that is free, so that none of the GM's is touched. */
export async function addSheet(context: Excel.RequestContext, title: (attempt: number) => string) {
  const { worksheets } = context.workbook;
  const BATCH = 20;
  for (let first = 1; ; first += BATCH) {
    const titles = Array.from({ length: BATCH }, (_, at) => title(first + at));
    const sheets = titles.map((it) => worksheets.getItemOrNullObject(it));
    await context.sync();
    const free = titles.find((_, at) => sheets[at]?.isNullObject);
    if (free) return { sheet: worksheets.add(free), title: free };
  }
}

export async function pointName(context: Excel.RequestContext, name: string, range: Excel.Range): Promise<void> {
  const old = context.workbook.names.getItemOrNullObject(name);
  await context.sync();
  if (!old.isNullObject) old.delete();
  context.workbook.names.add(name, range);
}

function drawRules(sheet: Excel.Worksheet, { lists = [], highlights = [], bars = [] }: SheetPlan): void {
  for (const { address, choices, strict = false } of lists) {
    const { dataValidation } = sheet.getRange(address);
    const source = typeof choices === 'string' ? `=${choices}` : choices.join(',');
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

function drawLooks(sheet: Excel.Worksheet, { columns, depth, styles, heights = [], frozen }: SheetPlan): void {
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

/** Builds each plan on a new sheet. Formulas and drop-downs come last, as they refer to one another's names. */
export async function drawSheets(context: Excel.RequestContext, plans: readonly SheetPlan[]): Promise<void> {
  const drawn: [Excel.Worksheet, SheetPlan][] = [];
  for (const plan of plans) {
    const { sheet } = await addSheet(context, (attempt) => (attempt > 1 ? `${plan.title} ${attempt}` : plan.title));
    writeAt(sheet.getRange('A1'), plan.rows);
    if (plan.table) {
      const table = sheet.tables.add(sheet.getRange(extent(plan.rows)), true);
      table.name = plan.table;
      table.style = 'TableStyleLight1';
      // Sorting a log would change what happened.
      table.showFilterButton = false;
    }
    for (const [name, address] of plan.names ?? []) await pointName(context, name, sheet.getRange(address));
    drawn.push([sheet, plan]);
  }
  for (const [sheet, plan] of drawn) {
    for (const { cell, formula } of plan.spills ?? []) sheet.getRange(cell).formulas = [[`=${formula}`]];
    drawLooks(sheet, plan);
    drawRules(sheet, plan);
  }
  drawn[0]?.[0].activate();
  await context.sync();
}

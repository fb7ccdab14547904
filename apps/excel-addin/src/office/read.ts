import type { RuleSetId } from '@woundbook/engine';
import type { Stored } from '@woundbook/tracker/store';
import { Declined, FORMAT, NAMES, readFormat, readRules, TABLES, type Book } from '@woundbook/workbook';
import { namedRanges } from './cells.ts';

/** The workbook setting that keeps the tracker's note, which is how undo outlives a reload. */
export const NOTE_SETTING = 'WoundbookNote';

/** The parts that hold what the GM has entered. The others can be rebuilt from them. */
export const ENTERED = ['roster', 'log', 'rulings'] as const;
export type Entered = (typeof ENTERED)[number];

/** The workbook has no campaign, or only some of one. */
export class Incomplete extends Declined {
  readonly missing: readonly Entered[];
  readonly rules: RuleSetId | undefined;

  constructor(missing: readonly Entered[], rules: RuleSetId | undefined) {
    super('A part of the campaign is missing from the workbook.');
    this.missing = missing;
    this.rules = rules;
  }
}

/** The workbook is in an older format. */
export class Outdated extends Declined {
  /** The very cells, as that format has them. */
  readonly book: Book;
  readonly format: number;

  constructor(book: Book, format: number) {
    super('The workbook has to be upgraded first.');
    this.book = book;
    this.format = format;
  }
}

/** Queues a read of a table, and gives a way to get its rows after the next sync. A totals row is left out. */
function loadTable(table: Excel.Table) {
  const [header, body] = [table.getHeaderRowRange().load('values'), table.getDataBodyRange().load('values')];
  return (): Book['log'] => [...header.values, ...body.values];
}

export async function readCampaign(context: Excel.RequestContext): Promise<Stored> {
  const { tables, settings } = context.workbook;
  const found = [TABLES.roster, TABLES.log].map((name) => tables.getItemOrNullObject(name));
  const note = settings.getItemOrNullObject(NOTE_SETTING).load('value');
  const [formatCell, rulesCell, rulings] = await namedRanges(
    context,
    [NAMES.format, NAMES.rules, NAMES.rulings],
    ['values'],
  );
  const format = formatCell && readFormat(formatCell.values[0]?.[0]);
  const rules = rulesCell && readRules(rulesCell.values[0]?.[0]);
  const [roster, log] = found.map((table) => (table.isNullObject ? undefined : loadTable(table)));
  await context.sync();
  if (!roster || !log || !format || !rules || !rulings) {
    const present = { roster, log, rulings: format && rules && rulings };
    throw new Incomplete(
      ENTERED.filter((part) => !present[part]),
      rules,
    );
  }
  const book = { rules, rulings: rulings.values, roster: roster(), log: log() };
  if (format < FORMAT) throw new Outdated(book, format);
  return { book, note: note.isNullObject ? '' : String(note.value) };
}

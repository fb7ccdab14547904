import type { Cell, Range, RuleSetId } from '@woundbook/engine';
import { Declined, FORMAT, NAMES, RULE_SET_NAMES, TABLES, type Book } from '@woundbook/workbook';
import { namedRanges } from './cells.ts';

/** The parts that hold what the GM has entered. The others can be rebuilt from them. */
export const STORES = ['roster', 'log', 'rulings'] as const;
export type Store = (typeof STORES)[number];

export type Found =
  | { readonly book: Book }
  | { readonly book?: undefined; readonly missing: readonly Store[]; readonly rules: RuleSetId | undefined };

function checkFormat(cell: Cell): void {
  const format = typeof cell === 'string' || typeof cell === 'number' ? Number(cell) : NaN;
  if (!Number.isInteger(format) || format < 1)
    throw new Declined(
      `Format, on the Rulings sheet, is ${JSON.stringify(cell)}; expected a number such as ${FORMAT}.`,
    );
  if (format > FORMAT)
    throw new Declined(
      `This campaign was saved in format ${format} by a newer Woundbook; this one reads up to format ${FORMAT}. ` +
        'Update the add-in to open it. Nothing in the workbook has been changed.',
    );
}

function readRules(cell: Cell): RuleSetId {
  const text = typeof cell === 'string' ? cell.trim().toLowerCase() : '';
  const found = Object.entries(RULE_SET_NAMES).find(([id, name]) => text === id || text === name.toLowerCase());
  if (!found) throw new Declined(`Rule set, on the Rulings sheet, is ${JSON.stringify(cell)}; expected wv or war.`);
  return found[0] as RuleSetId;
}

/** Queues a read of a table, and gives a way to get its rows after the next sync. A totals row is left out. */
function loadTable(table: Excel.Table): () => Range {
  const [header, body] = [table.getHeaderRowRange().load('values'), table.getDataBodyRange().load('values')];
  return () => [...header.values, ...body.values];
}

export async function readCampaign(context: Excel.RequestContext): Promise<Found> {
  const tables = [TABLES.roster, TABLES.log].map((name) => context.workbook.tables.getItemOrNullObject(name));
  const [format, rules, rulings] = await namedRanges(context, [NAMES.format, NAMES.rules, NAMES.rulings], ['values']);
  if (format) checkFormat(format.values[0]?.[0]);
  const ruleSet = rules && readRules(rules.values[0]?.[0]);
  const [roster, log] = tables.map((table) => (table.isNullObject ? undefined : loadTable(table)));
  await context.sync();
  if (roster && log && format && ruleSet && rulings)
    return { book: { rules: ruleSet, rulings: rulings.values, roster: roster(), log: log() } };
  const present = { roster, log, rulings: format && rules && rulings };
  return { missing: STORES.filter((part) => !present[part]), rules: ruleSet };
}

/** The campaign as it is this instant, for a change that must not work from an earlier reading. */
export async function readBook(context: Excel.RequestContext): Promise<Book> {
  const { book } = await readCampaign(context);
  if (!book) throw new Declined('A part of the campaign is missing from the workbook.');
  return book;
}

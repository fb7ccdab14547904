import { logColumns, rosterColumns, track, type CampaignInput, type Cell, type Range } from '@woundbook/engine';
import { Declined, logRows, newBook, readRules, rosterRows, type Book } from '@woundbook/workbook';

const TABLES = {
  roster: { columnsOf: rosterColumns, rowsOf: rosterRows },
  log: { columnsOf: logColumns, rowsOf: logRows },
};

const isRange = (items: unknown): items is Range => Array.isArray(items) && Array.isArray(items[0]);

/** The GM's rows from their header down, with any of the `usual` columns that they lack. */
function fromRows(table: keyof typeof TABLES, rows: Range, usual: readonly Cell[]): Range {
  const { columnsOf } = TABLES[table];
  const top = rows.findIndex((row) => columnsOf(row).ok);
  const [found, all] = [columnsOf(rows[top] ?? []), columnsOf(usual)];
  if (!found.ok || !all.ok) return [usual];
  const lacking = Object.entries(found.value).flatMap(([key, at]) => (at < 0 ? [key as keyof typeof all.value] : []));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const header = Array.from({ length: width }, (_, at) => rows[top]?.[at]);
  return [[...header, ...lacking.map((key) => usual[all.value[key]])], ...rows.slice(top + 1)];
}

function tableOf(table: keyof typeof TABLES, given: CampaignInput['roster' | 'log'] = [], [usual = []]: Range): Range {
  const rows = isRange(given)
    ? fromRows(table, given, usual)
    : [usual, ...TABLES[table].rowsOf(usual, given as never[])];
  return rows.map((row) => rows[0]!.map((_, at) => row[at] ?? ''));
}

function rulingsOf(given: CampaignInput['rulings'] = {}, defaults: Range): Range {
  const letters = (cell: Cell) => (typeof cell === 'string' ? cell.toLowerCase().replaceAll(/[^a-z]/g, '') : '');
  const rows = isRange(given) ? given : Object.entries<Cell>(given as Record<string, Cell>);
  const values = new Map(rows.map(([name, value]) => [letters(name), value]));
  return defaults.map(([name, value], at) => [name, (at > 0 && values.get(letters(name))) || value]);
}

/** The engine's JSON for a campaign, with its tables as entries or as rows of cells. */
export function readJson(text: string): Book {
  let campaign: CampaignInput;
  try {
    campaign = JSON.parse(text) as CampaignInput;
  } catch (thrown) {
    throw new Declined(`This file is damaged, or is neither a workbook nor JSON. ${(thrown as Error).message}`);
  }
  const checked = track(campaign);
  if (!checked.ok) throw new Declined(`This JSON is not a Woundbook campaign. ${checked.error.message}`);
  const fresh = newBook(readRules(campaign.rules || 'wv'));
  return {
    rules: fresh.rules,
    rulings: rulingsOf(campaign.rulings, fresh.rulings),
    roster: tableOf('roster', campaign.roster, fresh.roster),
    log: tableOf('log', campaign.log, fresh.log),
  };
}

/** Rows of cells keep the GM's own columns, which entries cannot. Each row has a line to itself. */
export function writeJson({ rules, rulings, roster, log }: Book): string {
  const table = (rows: Range) => `[\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`;
  const parts = Object.entries({ rulings, roster, log }).map(([name, rows]) => `  "${name}": ${table(rows)}`);
  return `{\n  "rules": "${rules}",\n${parts.join(',\n')}\n}\n`;
}

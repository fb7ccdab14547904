import { track, type CampaignInput, type Cell, type LogEntry, type Range } from '@woundbook/engine';
import {
  Declined,
  FORMAT,
  inUse,
  laterSwitch,
  logRows,
  newBook,
  readFormat,
  DEFAULT_RULE_SET,
  readRules,
  rosterRows,
  shownFor,
  statusTable,
  switchKey,
  undecided,
  upgrade,
  withRenames,
  type Book,
  type Shown,
  type WholeCampaign,
} from '@woundbook/workbook';
import { completed } from './columns.ts';

type Saved = Pick<WholeCampaign, 'book' | 'shown'>;

const isRange = (items: unknown): items is Range => Array.isArray(items) && Array.isArray(items[0]);

function rulingsOf(given: CampaignInput['rulings'] = {}, defaults: Range): Range {
  const rows = isRange(given) ? given : Object.entries<Cell>(given as Record<string, Cell>);
  const values = new Map(
    rows.map((row) => row.filter((cell) => inUse([cell]))).map(([name, value]) => [switchKey(name), value]),
  );
  return defaults.map(([name, value], at) => [name, at > 0 ? (values.get(switchKey(name)) ?? value) : value]);
}

/** Format 2 did not name itself: it had three tables of rows, and the switches of its day. A program's JSON has none. */
function formatOf({ saved, roster, log, rulings }: CampaignInput): number {
  if (saved) return readFormat((saved as { format?: Cell }).format);
  if (!isRange(roster) || !isRange(log) || !isRange(rulings)) return FORMAT;
  return rulings.reduce((latest, row) => Math.max(latest, laterSwitch(row?.[0])?.since ?? 1), 1) === 2 ? 2 : FORMAT;
}

function shownIn({ saved }: CampaignInput): Shown | undefined {
  const { shown } = (saved ?? {}) as { shown?: Shown };
  return Array.isArray(shown?.table) && shown.table.every(Array.isArray) ? shown : undefined;
}

/** The engine's JSON for a campaign, with its tables as entries or as rows of cells. */
export async function readJson(text: string): Promise<Saved> {
  let campaign: CampaignInput;
  try {
    campaign = JSON.parse(text) as CampaignInput;
  } catch (thrown) {
    throw new Declined(`This file is damaged, or is neither a workbook nor JSON. ${(thrown as Error).message}`);
  }
  const format = formatOf(campaign ?? {});
  const { roster, log, rulings } = campaign ?? {};
  // An older roster may have a column of the GM's own that the engine would now read.
  const checked = track(
    format < FORMAT && isRange(roster) ? { ...campaign, roster: withRenames('roster', roster, format) } : campaign,
  );
  if (!checked.ok) throw new Declined(`This JSON is not a Woundbook campaign. ${checked.error.message}`);
  const fresh = newBook(readRules(campaign.rules || DEFAULT_RULE_SET));
  const [[rosterHeader = []], [logHeader = []]] = [fresh.roster, fresh.log];
  const book: Book = {
    rules: fresh.rules,
    rulings: isRange(rulings) && (campaign.saved || format < FORMAT) ? rulings : rulingsOf(rulings, fresh.rulings),
    roster: isRange(roster) ? roster : [rosterHeader, ...rosterRows(rosterHeader, roster)],
    log: isRange(log) ? log : [logHeader, ...logRows(logHeader, (log ?? []) as LogEntry[])],
  };
  const saved = format < FORMAT ? await upgrade(book, format) : { book, shown: shownIn(campaign) };
  return { ...saved, book: completed(saved.book) };
}

/** Rows of cells keep the GM's own columns, which entries cannot. Each row has a line to itself. */
export function writeJson({ book, shown }: Saved): string {
  const { rules, rulings, roster, log } = book;
  const table = (rows: Range) => `[\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`;
  const parts = Object.entries({ rulings, roster, log }).map(([name, rows]) => `  "${name}": ${table(rows)}`);
  const standing = track(book);
  const status = statusTable(standing.ok ? standing.value.creatures : []);
  const saved = { format: FORMAT, shown: undecided(book, shown, status) ?? shownFor(book, status) };
  return `{\n  "rules": "${rules}",\n${parts.join(',\n')},\n  "saved": ${JSON.stringify(saved)}\n}\n`;
}

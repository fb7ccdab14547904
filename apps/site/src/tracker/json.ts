import { listSwitches, track, type CampaignInput, type Cell, type LogEntry, type Range } from '@woundbook/engine';
import {
  Declined,
  FORMAT_1_RULING,
  inUse,
  logRows,
  newBook,
  readRules,
  rosterRows,
  switchKey,
  type Book,
} from '@woundbook/workbook';
import { completed } from './columns.ts';

const isRange = (items: unknown): items is Range => Array.isArray(items) && Array.isArray(items[0]);

function rulingsOf(given: CampaignInput['rulings'] = {}, defaults: Range): Range {
  const rows = isRange(given) ? given : Object.entries<Cell>(given as Record<string, Cell>);
  const values = new Map(
    rows.map((row) => row.filter((cell) => inUse([cell]))).map(([name, value]) => [switchKey(name), value]),
  );
  // Writing out every switch must not hide from the engine that these rulings are format 1's.
  const [later, asPlayed] = FORMAT_1_RULING;
  const names = listSwitches().map(({ name }) => name);
  const isGiven = (name: string) => values.has(switchKey(name));
  if (!isGiven(later) && names.every((name) => name === later || isGiven(name))) values.set(switchKey(later), asPlayed);
  return defaults.map(([name, value], at) => [name, at > 0 ? (values.get(switchKey(name)) ?? value) : value]);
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
  const { roster, log } = campaign;
  const [[rosterHeader = []], [logHeader = []]] = [fresh.roster, fresh.log];
  return completed({
    rules: fresh.rules,
    rulings: rulingsOf(campaign.rulings, fresh.rulings),
    roster: isRange(roster) ? roster : [rosterHeader, ...rosterRows(rosterHeader, roster)],
    log: isRange(log) ? log : [logHeader, ...logRows(logHeader, (log ?? []) as LogEntry[])],
  });
}

/** Rows of cells keep the GM's own columns, which entries cannot. Each row has a line to itself. */
export function writeJson({ rules, rulings, roster, log }: Book): string {
  const table = (rows: Range) => `[\n${rows.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`;
  const parts = Object.entries({ rulings, roster, log }).map(([name, rows]) => `  "${name}": ${table(rows)}`);
  return `{\n  "rules": "${rules}",\n${parts.join(',\n')}\n}\n`;
}

import { ROSTER_COLUMNS, type RosterEntry, type RosterKey } from '../roster/columns.ts';
import type { Cell, Range } from '../input/cell.ts';
import { toCell, type Column } from '../input/column.ts';
import { refuse } from '../input/refusal.ts';
import { keysOf, type Table } from '../input/table.ts';
import { list } from '../input/words.ts';
import { Ledger } from '../ledger/ledger.ts';
import { readLog } from '../ledger/log-table.ts';
import { LOG_COLUMNS, type LogEntry, type LogKey } from '../ledger/log-columns.ts';
import type { ReplayObserver } from '../ledger/observer.ts';
import { OpenLog } from '../ledger/open-log.ts';
import { readRoster } from '../ledger/roster-lines.ts';
import type { CheckedEvent, EventName } from '../rules/log/event-name.ts';
import { readRuleSet, type RuleSetId } from '../rules/rule-sets.ts';
import { readRulings, type Rulings } from '../rules/switches.ts';

/** Log entries, in which an event that is written out has to be spelt right. */
export type Entries<Event extends string> = readonly LogEntry<CheckedEvent<Event>>[];

/** A whole campaign as plain JSON, for a program to keep and add to. Everything else is worked out from it. */
export interface Campaign<Rules extends RuleSetId = RuleSetId, Event extends string = EventName> {
  /** `wv` if not given. */
  rules?: Rules;
  /** Switches that differ from their defaults. */
  rulings?: Partial<Rulings>;
  roster: RosterEntry[];
  log: LogEntry<Event>[];
}

/** What the functions take: a {@link Campaign}, or one without a log, or one whose parts are a sheet's rows. */
export interface CampaignInput<Rules extends RuleSetId = RuleSetId, Event extends string = string> {
  /** `wv` if not given. */
  readonly rules?: Rules;
  /** Switches that differ from their defaults, or a sheet's rows of switch and value. */
  readonly rulings?: Partial<Rulings> | Range;
  /** Entries, or a sheet's rows under their header. */
  readonly roster: readonly RosterEntry[] | Range;
  /** Entries, or a sheet's rows under their header. */
  readonly log?: readonly LogEntry<Event>[] | Range;
  /** What the tracker keeps in the JSON that it saves. The engine passes over it. */
  readonly saved?: unknown;
}

export const CAMPAIGN_KEYS = ['rules', 'rulings', 'roster', 'log', 'saved'] as const satisfies (keyof CampaignInput)[];

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A misspelt key would otherwise be a silent change of meaning. */
export function checkKeys(field: string, value: unknown, keys: readonly string[]): void {
  if (!isRecord(value)) refuse(field, value, `an object with ${list(keys, 'and')}`);
  for (const key in value) if (!keys.includes(key)) refuse(`A key of ${field}`, key, list(keys));
}

function toTable<Key extends string>(
  field: string,
  input: unknown,
  declared: Readonly<Record<Key, Column>>,
  read: (cells: Range) => Table<Key>,
): Table<Key> {
  if (!Array.isArray(input)) refuse(field, input, 'a list of entries, or rows of cells under a header');
  const items: readonly unknown[] = input;
  if (items.length > 0 && items.every(Array.isArray)) return read(items);
  const keys = keysOf(declared);
  const columns = new Map<string, [number, Column]>(keys.map((key, at) => [key, [at, declared[key]]]));
  const header = keys.map((key) => declared[key].headers[0]);
  const cells: Cell[][] = [header];
  const blank = header.map((): Cell => undefined);
  for (const item of items) {
    const row = blank.slice();
    if (!isRecord(item)) refuse(`${field}[${cells.length - 1}]`, item, 'an object');
    for (const key in item) {
      const column = columns.get(key) ?? refuse(`A key of ${field}[${cells.length - 1}]`, key, list(keys));
      row[column[0]] = toCell(column[1], item[key] as Cell);
    }
    cells.push(row);
  }
  // The header is ours, so the first entry is row 1.
  return { ...read(cells), firstRow: 0 };
}

export function rosterTable(roster: CampaignInput['roster'], field = 'roster'): Table<RosterKey> {
  return toTable(field, roster, ROSTER_COLUMNS, (cells) => readRoster(cells, field));
}

export function logTable(log: CampaignInput['log'], field = 'log'): Table<LogKey> {
  return toTable(field, log ?? [], LOG_COLUMNS, readLog);
}

export function toRulings(rulings: CampaignInput['rulings']): Rulings {
  if (Array.isArray(rulings) && rulings.every(Array.isArray)) return readRulings(rulings);
  if (rulings !== undefined && !isRecord(rulings)) refuse('rulings', rulings, 'an object of switches and their values');
  return readRulings(Object.entries<Cell>(rulings ?? {}));
}

/** Replays a campaign. */
export function open(campaign: CampaignInput, observer?: (ledger: Ledger) => ReplayObserver): OpenLog {
  checkKeys('campaign', campaign, CAMPAIGN_KEYS);
  const ledger = new Ledger(readRuleSet(campaign.rules), toRulings(campaign.rulings), rosterTable(campaign.roster));
  return new OpenLog(ledger, logTable(campaign.log), observer?.(ledger));
}

import {
  explain,
  LIMITS,
  type CampaignInput,
  type CreatureStatus,
  type HistoryLine,
  type LogEntry,
} from '@woundbook/engine';
import type { Problem, Value } from '@woundbook/engine';
import { LOG_COLUMNS, LOG_HEADERS } from '@woundbook/engine/sheet';
import type { Form } from './address.ts';
import { creatureKey, remindersOf } from './creature.ts';
import { toCells } from './formula.ts';
import type { Reading } from './reading.ts';

export const LOG_FIELDS = ['event', 'amount', 'dice', 'details', 'roll'] as const;

/** A log row, and the field that is to blame if it is refused. */
export interface Row {
  readonly entry: LogEntry<string>;
  readonly key: string;
}

export function logCells(entries: readonly LogEntry<string>[]): Value[][] {
  return toCells(LOG_HEADERS, entries, ['target', 'amount']);
}

/** A log entry as one row of a list. */
export function typedRow(entry: LogEntry<string>): Form {
  const row = { event: 'damage', ...entry };
  return Object.fromEntries(LOG_FIELDS.map((field) => [field, String(row[field] ?? '')]));
}

export function rowFields(prefix: string, entry: LogEntry<string>): Form {
  return Object.fromEntries(Object.entries(typedRow(entry)).map(([field, text]) => [`${prefix}.${field}`, text]));
}

export function readRow(reading: Reading, key: string, target: string): Row {
  const entry: LogEntry<string> = { target, event: 'damage' };
  for (const field of LOG_FIELDS) {
    const text = reading.cell(`${key}.${field}`, LOG_COLUMNS[field]);
    if (text !== '') entry[field] = text;
  }
  return { entry, key };
}

const LOST = 'lost';

export const LOSSES = ['lost.stamina', 'lost.wounds', 'lost.con'] as const;

/** The row that starts a creature off already hurt, if it is. */
export function readLosses(reading: Reading, status: CreatureStatus): Row[] {
  const drained = status.pools.map(({ key, header, value }, at, { length }) => {
    // With nothing behind it, a pool runs on below 0.
    const most = length > 1 ? value : LIMITS.amount;
    return [`${key} lost`, reading.whole(LOSSES[at]!, `${header} lost`, 0, most)] as const;
  });
  const losses = [...drained, ['con damage', reading.whole('lost.con', 'Con damage', 0, 200)] as const];
  const details = losses.flatMap(([words, points]) => (points > 0 ? `${words} ${points}` : [])).join(', ');
  return details ? [{ entry: { target: status.name, event: 'carry', details }, key: LOST }] : [];
}

function keyOf(problem: Problem, row: string, creature: string): string {
  if (problem.column === 'target') return `${creature}.name`;
  return (
    creatureKey(creature, problem) ??
    (LOG_FIELDS.some((it) => it === problem.column) ? `${row}.${problem.column}` : row)
  );
}

export interface Replay {
  readonly status: CreatureStatus;
  readonly others: readonly CreatureStatus[];
  readonly lines: readonly HistoryLine[];
  /** Numbered as the form numbers its rows. */
  readonly reminders: readonly string[];
}

/** Replays rows for the roster's first creature, whose fields are under `creature`. */
export function replay(
  reading: Reading,
  campaign: CampaignInput,
  rows: readonly Row[],
  creature: string,
): Replay | undefined {
  const explained = reading.take(explain({ ...campaign, log: rows.map(({ entry }) => entry) }), creature);
  for (const { row, remarks } of explained?.lines ?? [])
    for (const problem of remarks.filter(({ kind }) => kind === 'problem'))
      reading.fault(keyOf(problem, rows[row - 1]?.key ?? creature, creature), problem.message);
  const [status, ...others] = explained?.creatures ?? [];
  if (!explained || !status || reading.failed) return undefined;
  const reminders = remindersOf(status, rows.filter(({ key }) => key === LOST).length);
  return { status, others, lines: explained.lines, reminders };
}

import type { LogEntry } from '@woundbook/engine';
import { RULE_SET_IDS } from '../../rules/names.ts';
import type { Form } from '../form/address.ts';
import { LOG_FIELDS, typedRow } from '../form/log.ts';
import { answerAttack } from './answer.ts';

function entriesOf(form: Form): readonly LogEntry[] | undefined {
  const value = answerAttack(form).answer?.value;
  return value?.mode === 'attack' ? value.entries : undefined;
}

/** Under other rules the same d20s may call for other damage dice, which the typed total does not fit. */
function hitUnder(form: Form, rules: string): LogEntry | undefined {
  const d20s = Object.entries(form).filter(([key]) => !/^roll\.(?!attack|confirm)/.test(key));
  return (entriesOf({ ...form, rules }) ?? entriesOf({ ...Object.fromEntries(d20s), rules }))?.[0];
}

/**
 * An attack's rows for a series. Each rule set logs a hit in its own words, so the first row also keeps, in `elsewhere`,
 * the cells that differ between them, as `war.details=…`.
 */
export function seriesRows(form: Form, entries: readonly LogEntry[]): Form[] {
  const [hit, ...riders] = entries.map(typedRow);
  if (!hit) return [];
  const versions = RULE_SET_IDS.flatMap((rules) => {
    const entry = hitUnder(form, rules);
    return entry ? { rules, row: typedRow(entry) } : [];
  });
  const differing = LOG_FIELDS.filter((field) => versions.some(({ row }) => row[field] !== hit[field]));
  const cells = versions.flatMap(({ rules, row }) => differing.map((field) => [`${rules}.${field}`, row[field] ?? '']));
  return [{ ...hit, elsewhere: String(new URLSearchParams(cells)) }, ...riders];
}

/** A row in the words of `to`, where it was in those of `from`. A cell that the reader has changed stays as it is. */
export function reworded(row: Form, from: string, to: string): Form {
  const cells = new URLSearchParams(row.elsewhere);
  const unchanged = LOG_FIELDS.filter((field) => cells.get(`${from}.${field}`) === row[field]);
  return { ...row, ...Object.fromEntries(unchanged.map((it) => [it, cells.get(`${to}.${it}`) ?? row[it] ?? ''])) };
}

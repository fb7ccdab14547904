import type { Cell, Range, RuleSetId } from '@woundbook/engine';
import { defaultRulings } from '@woundbook/engine/sheet';
import { Declined, type Book } from './book.ts';
import { LOG_KEYS, ROSTER_KEYS, toRows } from './layout/columns.ts';
import { FORMAT } from './layout/plan.ts';
import { RULE_SET_LIST } from './rule-sets.ts';

export interface Contents {
  readonly roster?: Range;
  readonly log?: Range;
}

/** A campaign in the current format. It records every switch, so that a later change of default cannot reach it. */
export function newBook(rules: RuleSetId, { roster, log }: Contents = {}): Book {
  return {
    rules,
    rulings: [['Switch', 'Value'], ...defaultRulings(rules)],
    roster: roster ?? toRows(ROSTER_KEYS[rules], []),
    log: log ?? toRows(LOG_KEYS, []),
  };
}

/** The number in a workbook's Format cell, if this release can read that format. */
export function readFormat(cell: Cell): number {
  const format = typeof cell === 'string' || typeof cell === 'number' ? Number(cell) : NaN;
  if (!Number.isInteger(format) || format < 1)
    throw new Declined(
      `Format, on the Rulings sheet, is ${JSON.stringify(cell)}; expected a number such as ${FORMAT}.`,
    );
  if (format > FORMAT)
    throw new Declined(
      `This campaign was saved in format ${format} by a newer Woundbook; this one reads up to format ${FORMAT}. ` +
        'Update Woundbook to open it. Nothing in it has been changed.',
    );
  return format;
}

/** The rule set in a workbook's Rule set cell. */
export function readRules(cell: Cell): RuleSetId {
  const text = typeof cell === 'string' ? cell.trim().toLowerCase() : '';
  const found = RULE_SET_LIST.find((it) => [it.id, it.name, it.shortName].some((name) => text === name.toLowerCase()));
  if (found) return found.id;
  const expected = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(RULE_SET_LIST.map(({ id }) => id));
  throw new Declined(`Rule set, on the Rulings sheet, is ${JSON.stringify(cell)}; expected ${expected}.`);
}

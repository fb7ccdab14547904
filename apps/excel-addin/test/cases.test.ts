import { readdirSync, readFileSync } from 'node:fs';
import type { Cell, Value } from '@woundbook/engine';
import { describe, expect, test } from 'vitest';
import { loadBundle } from '../testing/bundle.ts';

type Fields = Record<string, Value>;
/** `true` is any text and `false` none. A list is of conditions, where one without brackets may have any time left. */
type Wanted = Value | boolean | string[] | Simulated | Worded;
interface Simulated {
  near: number;
  within: number;
}
/** Text whose wording is free. */
interface Worded {
  has?: string[];
  lacks?: string[];
}
type WantedRows = Record<string, Wanted> | Record<string, Wanted>[];

interface Case {
  name?: string;
  call?: string;
  args?: unknown[];
  refused?: string;
  rows?: WantedRows;
  rules?: string;
  rulings?: Fields;
  roster?: Fields | Fields[];
  log?: Fields[];
  problem?: string;
  /** The case also passes if a message names this word. */
  orNamed?: string;
  expect?: unknown;
  /** What `WOUNDS_GET` gives for each of these fields. */
  get?: Record<string, Wanted>;
}

const FOLDER = new URL('../../../packages/engine/cases/', import.meta.url);
const { call, metadata } = loadBundle({ isolated: true });

function rangeOf(records: Fields[], blank: Cell, always: string[] = []): Cell[][] {
  const header = [...new Set([...always, ...records.flatMap(Object.keys)])];
  return [header, ...records.map((record) => header.map((column) => record[column] ?? blank))];
}

const squeezed = (text: Value = '') => String(text).toLowerCase().replace(/\s/g, '');

function expectCell(got: Value | undefined, wanted: Wanted, where: string): void {
  if (typeof wanted === 'number') {
    expect(got, where).toBeTypeOf('number');
    expect(got, where).toBeCloseTo(wanted, 8);
  } else if (typeof wanted === 'boolean') expect(Boolean(got), `${where}: ${got}`).toBe(wanted);
  else if (typeof wanted === 'string') expect(String(got).toLowerCase(), where).toBe(wanted.toLowerCase());
  else if ('near' in wanted) expect(Math.abs(Number(got) - wanted.near), where).toBeLessThanOrEqual(wanted.within);
  else if (!Array.isArray(wanted)) {
    for (const part of wanted.has ?? []) expect(squeezed(got), where).toContain(squeezed(part));
    for (const part of wanted.lacks ?? []) expect(squeezed(got), where).not.toContain(squeezed(part));
  } else {
    const shown = String(got).split(', ').filter(Boolean);
    const asWanted = shown.map((condition) =>
      wanted.includes(condition) ? condition : condition.replace(/ \(.*/, ''),
    );
    expect(asWanted.toSorted(), where).toEqual(wanted.toSorted());
  }
}

function expectRows([header = [], ...rows]: Value[][], wanted: WantedRows, { problem, orNamed }: Case): void {
  const column = (name: string) => rows.map((row) => row[header.indexOf(name)]);
  const messages = ['Problems', 'Reminders', 'Notes'].flatMap(column).join(' ');
  if (orNamed && new RegExp(`\\b${orNamed}\\b`, 'i').test(messages)) return;
  const records = [wanted].flat();
  // A problem that belongs to no creature has a row of its own.
  expect(problem ? [0, 1] : [0]).toContain(rows.length - records.length);
  records.forEach((record, at) => {
    for (const [name, cell] of Object.entries(record)) expectCell(column(name)[at], cell, `row ${at + 1}, ${name}`);
  });
  if (problem) expect(column('Problems').join(' ').toLowerCase()).toContain(problem);
  else expect(column('Problems').filter((text, at) => text && !records[at]?.Problems)).toEqual([]);
}

async function runCampaign({ rules, rulings, roster = [], log = [], ...example }: Case, blank: Cell) {
  const tables = [
    rangeOf(
      [roster].flat().map((it) => ({ Name: 'Ash', ...it })),
      blank,
    ),
    rangeOf(
      log.map((it) => ({ Target: 'Ash', ...it })),
      blank,
      ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source'],
    ),
  ];
  const ruled = [rules ?? blank, rulings ? Object.entries(rulings) : blank];
  if (example.get) {
    const fields = Object.keys(example.get);
    expectRows([fields, ...(await call('WOUNDS_GET', ...tables, 'Ash', [fields], ...ruled))], example.get, {});
  }
  if (example.expect)
    expectRows(await call('WOUNDS_TRACK', ...tables, ...ruled), example.expect as WantedRows, example);
}

async function runCall({ call: id = '', args = [], refused, rows, ...example }: Case, blank: Cell) {
  const shape = (arg: unknown): Cell => {
    if (Array.isArray(arg)) return arg.map(shape);
    if (arg === undefined || arg === null || arg === '') return blank;
    if (typeof arg !== 'object') return arg;
    return rangeOf('table' in arg ? (arg.table as Fields[]) : [arg as Fields], blank);
  };
  const parameters = metadata.functions.find((it) => it.id === id)?.parameters ?? [];
  const answer = (async () => call(id, ...parameters.map((_, at) => shape(args[at]))))();
  if (refused) {
    const error = (await answer.catch((thrown: unknown) => thrown)) as { code?: string; message?: string };
    expect(error.code).toBe('#VALUE!');
    expect(error.message?.toLowerCase()).toContain(refused);
  } else if (rows) expectRows(await answer, rows, example);
  else {
    const [got, wanted] = [(await answer).flat(), [example.expect].flat(2) as Wanted[]];
    expect(got).toHaveLength(wanted.length);
    wanted.forEach((cell, at) => expectCell(got[at], cell, `cell ${at + 1}`));
  }
}

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith('.json')))('%s', (file) => {
  const cases = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8')) as Case[];
  for (const example of cases) {
    const title = example.name ?? `${example.call}(${JSON.stringify(example.args).slice(1, -1)})`;
    // Thousands of fights take a while, and their roster is read as any other is.
    for (const blank of example.call === 'WOUNDS_SIMULATE' ? [undefined, 0] : [undefined, null, '', 0])
      test(`${title}, with blanks as ${JSON.stringify(blank)}`, () =>
        (example.call ? runCall : runCampaign)(example, blank));
  }
});

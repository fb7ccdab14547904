import { listSwitches, type RuleSetId, type Value } from '@woundbook/engine';
import { headerOf, LOG_KEYS, ROSTER_KEYS, RULE_SET_NAMES, type ColumnKey } from './columns.ts';
import { eventsFor } from './events.ts';
import { ASIDE, HEADER, NUMBER, TEXT, TINTS, TITLE } from './palette.ts';
import { columnLetters, extent, FORMAT, NAMES, TABLES, type Column, type SheetPlan, type Style } from './plan.ts';
import { campaignCall, snapshotSheet, statusSheet } from './status.ts';

/** A table hands its formats and drop-downs on to new rows, so these need only a head start. */
const TABLE_DEPTH = 200;

const WIDTHS: Partial<Record<ColumnKey, number>> = {
  name: 18,
  side: 9,
  hitDice: 11,
  attack: 48,
  size: 9,
  type: 14,
  class: 12,
  level: 7,
  feats: 18,
  dr: 12,
  resist: 12,
  immune: 12,
  vulnerable: 12,
  regeneration: 15,
  race: 10,
  target: 24,
  event: 13,
  dice: 14,
  details: 22,
  source: 17,
};

function columnFor(key: ColumnKey): Column {
  const width = WIDTHS[key];
  return width ? { width, style: TEXT } : { width: Math.max(7, headerOf(key).length + 3), style: NUMBER };
}

/** A table ends in an empty row, ready to be typed in. */
function tableSheet(keys: readonly ColumnKey[], filled: readonly Value[][] = [keys.map(headerOf)]) {
  return {
    columns: keys.map(columnFor),
    rows: [...filled, keys.map(() => '')],
    depth: TABLE_DEPTH,
    heights: [[1, 1, 22]],
    styles: [[extent([keys]), HEADER]],
    frozen: { rows: 1, columns: 1 },
  } satisfies Partial<SheetPlan>;
}

function columnOf(keys: readonly ColumnKey[], key: ColumnKey): string {
  const letters = columnLetters(keys.indexOf(key));
  return `${letters}2:${letters}${TABLE_DEPTH}`;
}

/** An event's details as a GM would type them: a multiplier goes with `crit`. */
export function detailChoices(details: readonly string[]): string[] {
  const multipliers = ['x2', 'x3', 'x4'];
  return details.flatMap((word) => {
    if (word === 'crit' || word === 'threat') return multipliers.map((times) => `${word} ${times}`);
    if (word === 'x3') return details.includes('crit') ? [] : multipliers;
    return /\d/.test(word) ? [] : [word];
  });
}

function logSheet(rules: RuleSetId, prefix: string, rows?: Value[][]): SheetPlan {
  const table = tableSheet(LOG_KEYS, rows);
  const events = eventsFor(rules);
  // A table would swallow a formula in the very next column, and a spill cannot live in a table.
  const history = columnLetters(LOG_KEYS.length + 1);
  return {
    ...table,
    title: 'Log',
    table: TABLES.log,
    columns: [...table.columns, { width: 1.5 }, { width: 130, style: ASIDE }],
    styles: [...table.styles, [`${history}1`, HEADER]],
    names: [[NAMES.history, `${history}1`]],
    spills: [{ cell: `${history}1`, formula: campaignCall(prefix, 'WOUNDS_HISTORY') }],
    lists: [
      { address: columnOf(LOG_KEYS, 'target'), choices: NAMES.creatures },
      { address: columnOf(LOG_KEYS, 'event'), choices: events.map(({ name }) => name) },
      { address: columnOf(LOG_KEYS, 'details'), choices: detailChoices(events[0]?.details ?? []) },
      { address: columnOf(LOG_KEYS, 'source'), choices: NAMES.creatures },
    ],
    highlights: [
      {
        address: `${history}1:${history}2000`,
        formula: `OR(LEFT(${history}1,12)="Not applied:",ISNUMBER(FIND(" Problem: ",${history}1)))`,
        ...TINTS.hurt,
      },
      { address: `${history}1:${history}2000`, formula: `ISNUMBER(FIND(" To do: ",${history}1))`, ...TINTS.tired },
    ],
  };
}

function rosterSheet(rules: RuleSetId, rows?: Value[][]): SheetPlan {
  return { ...tableSheet(ROSTER_KEYS[rules], rows), title: 'Roster', table: TABLES.roster };
}

function rulingsSheet(rules: RuleSetId): SheetPlan {
  const switches = listSwitches().toSorted((a, b) => Number(b.ruleSet === rules) - Number(a.ruleSet === rules));
  const heading: Value[][] = [
    ['Rulings', '', '', '', ''],
    ['A change here replays the whole log. To keep what has happened so far, close the night first.', '', '', '', ''],
    ['Rule set', rules, RULE_SET_NAMES[rules], '', ''],
    ['Format', FORMAT, '', '', ''],
    ['', '', '', '', ''],
    ['Switch', 'Value', 'Choices', 'Rule set', 'Why'],
  ];
  const [first, last] = [heading.length + 1, heading.length + switches.length];
  const own = switches.filter(({ ruleSet }) => ruleSet === rules).length;
  const wrapped: Style = { wrap: true, middle: true };
  return {
    title: 'Rulings',
    columns: [{ width: 22 }, { width: 12, style: { align: 'left' } }, { width: 30 }, { width: 9 }, { width: 72 }],
    rows: [
      ...heading,
      ...switches.map(({ name, values, ruleSet, reason }) => [
        name,
        values[0] ?? '',
        values.join(', '),
        ruleSet,
        reason,
      ]),
    ],
    depth: last,
    heights: [
      [1, 1, 26],
      [first - 1, first - 1, 22],
      [first, last, 33],
    ],
    styles: [
      ['A1', TITLE],
      ['A2', ASIDE],
      ['A3:A4', { bold: true }],
      [`A${first - 1}:E${first - 1}`, HEADER],
      [`A${first}:E${last}`, { ...wrapped, ...ASIDE }],
      [`A${first}:B${first + own - 1}`, { bold: true, color: '000000' }],
      [`B${first}:B${first + own - 1}`, { fill: TINTS.tired.fill }],
    ],
    names: [
      [NAMES.rules, 'B3'],
      [NAMES.format, 'B4'],
      [NAMES.rulings, `A${first - 1}:B${last}`],
    ],
    lists: switches.map(({ values }, at) => ({ address: `B${first + at}`, choices: values, strict: true })),
  };
}

export interface Contents {
  readonly roster?: Value[][];
  readonly log?: Value[][];
}

/** A campaign's sheets, in the order of their tabs. */
export function campaignSheets(rules: RuleSetId, prefix: string, { roster, log }: Contents = {}) {
  return {
    status: statusSheet(rules, prefix),
    log: logSheet(rules, prefix, log),
    roster: rosterSheet(rules, roster),
    rulings: rulingsSheet(rules),
    snapshot: snapshotSheet(rules),
  };
}

export type Part = keyof ReturnType<typeof campaignSheets>;

import type {
  AttackOutcome,
  CampaignInput,
  CreatureStatus,
  HistoryLine,
  LogEntry,
  RosterEntry,
  Step,
} from '@woundbook/engine';
import { capitalized, describeStatus } from '@woundbook/ui/numbers';
import { allowsBlocking } from '@woundbook/workbook';
import type { Form } from '../form/address.ts';
import { attackerOf, readSwings } from '../form/attack.ts';
import { readCreature, remindersOf, rosterCells } from '../form/creature.ts';
import { formula } from '../form/formula.ts';
import { logCells, readLosses, readRow, replay, type Row } from '../form/log.ts';
import { Reading, type Answer, type Choices, type Outcome } from '../form/reading.ts';
import { readRules, type Table } from '../form/rules.ts';
import { HITS, MODES } from './fields.ts';
import { faces, rollOut, type Die, type Face } from './swing.ts';

interface Aftermath {
  readonly rules: Table['rules'];
  readonly status: CreatureStatus;
  readonly reminders: readonly string[];
}

export interface OneAttack extends Aftermath {
  readonly mode: 'attack';
  readonly outcome: AttackOutcome;
  readonly scatter: number | undefined;
  readonly bystander: CreatureStatus | undefined;
  readonly steps: readonly Step[];
  /** The log rows of a hit on the target, and of its riders. */
  readonly entries: readonly LogEntry[];
}

export interface Series extends Aftermath {
  readonly mode: 'series';
  readonly lines: readonly HistoryLine[];
  /** How many of the rows `status` comes after. */
  readonly step: number;
}

/** What the form itself needs to know of the attack, even while a field is at fault. */
export interface Asked {
  swings: Choices;
  dice: readonly Die[];
  faces: readonly Face[];
}

interface Target {
  readonly table: Table;
  readonly entry: RosterEntry;
  readonly losses: readonly Row[];
}

function trackFormula({ rules, rulings }: Table, roster: readonly RosterEntry[], rows: readonly Row[]) {
  return formula('WOUNDS_TRACK', rosterCells(roster), logCells(rows.map(({ entry }) => entry)), rules, rulings);
}

function series(reading: Reading, { table, entry, losses }: Target): Answer<Series> | undefined {
  const hits = reading.rows(HITS).map((key) => readRow(reading, key, entry.name));
  const step = reading.text('step') === '' ? hits.length : Math.min(hits.length, reading.whole('step', 'Step', 0, 100));
  const campaign = { ...table, roster: rosterCells([entry]) };
  const whole = replay(reading, campaign, [...losses, ...hits], 'creature');
  const rows = [...losses, ...hits.slice(0, step)];
  const shown = whole && step < hits.length ? replay(reading, campaign, rows, 'creature') : whole;
  if (!whole || !shown) return undefined;
  return {
    value: {
      mode: 'series',
      rules: table.rules,
      status: shown.status,
      reminders: shown.reminders,
      lines: whole.lines.slice(losses.length),
      step,
    },
    headline: describeStatus(shown.status),
    formula: trackFormula(table, [entry], rows),
  };
}

function oneAttack(reading: Reading, { table, entry, losses }: Target, asked: Asked): Answer<OneAttack> | undefined {
  const blocks = allowsBlocking(table.rules);
  const beside =
    blocks && reading.flag('bystander', 'Bystander') ? readCreature(reading, 'bystander', table) : undefined;
  const attacker = attackerOf(reading.text('attack'));
  const { swings, choices, reminders } = readSwings(reading, 'attack');
  asked.swings = choices;
  const swing = swings[swings.length > 1 ? Number(reading.choice('swing', 'Swing', choices)) - 1 : 0];
  const request = {
    attacker: attacker.name,
    target: entry.name,
    weapon: swing?.weapon,
    bonus: swing?.bonus ?? 0,
    flatFooted: reading.flag('flat-footed', 'Flat-footed'),
    coupDeGrace: reading.flag('coup-de-grace', 'Coup de grace'),
    block: blocks && reading.flag('block', 'Block'),
    bystander: beside?.entry.name,
  };
  if (request.block && entry.blockHp === undefined)
    reading.fault('creature.blockHp', 'Block HP is blank; expected the hit points of what it blocks with.');
  if (!swing || reading.failed) return undefined;

  const roster = beside ? [entry, beside.entry] : [entry];
  const campaign: CampaignInput = { ...table, roster: [...roster, attacker], log: losses.map((row) => row.entry) };
  const { dice, done } = rollOut(reading, campaign, request);
  asked.dice = dice;
  if (dice[0]?.key === 'roll.attack') asked.faces = faces(campaign, request, swing.threat);
  if (!done) return undefined;

  // The row stands without its Source, so the formula's roster can do without the attacker.
  const hits = done.entries.map((hit) => ({ entry: { ...hit, source: undefined }, key: 'attack' }));
  const rows = [...losses, ...hits];
  const after = replay(reading, { ...table, roster: rosterCells(roster) }, rows, 'creature');
  if (!after) return undefined;
  const effects = after.lines.slice(losses.length).flatMap(({ targets }) => targets.flatMap(({ steps }) => steps));
  const { outcome, scatter } = done;
  const [bystander] = after.others;
  const strayed = outcome === 'stray' ? bystander : undefined;
  return {
    value: {
      mode: 'attack',
      rules: table.rules,
      status: after.status,
      reminders: [...reminders, ...remindersOf(strayed ?? after.status)],
      outcome,
      scatter,
      bystander,
      steps: [...done.steps, ...effects],
      entries: strayed ? [] : hits.map((hit) => hit.entry),
    },
    headline: `${capitalized(outcome)}. ${describeStatus(strayed ?? after.status)}`,
    formula: trackFormula(table, roster, rows),
  };
}

export function answerAttack(form: Form): Outcome<OneAttack | Series> & { readonly asked: Asked } {
  const reading = new Reading(form);
  const asked: Asked = { swings: {}, dice: [], faces: [] };
  const mode = reading.choice('mode', 'Mode', MODES);
  const table = readRules(reading);
  const { entry, status } = readCreature(reading, 'creature', table);
  const target = status && { table, entry, losses: readLosses(reading, status) };
  const answer = target && (mode === 'series' ? series(reading, target) : oneAttack(reading, target, asked));
  return { ...reading.outcome<OneAttack | Series>(answer), asked };
}

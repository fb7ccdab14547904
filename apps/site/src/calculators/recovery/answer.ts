import { listEvents, orThrow, planRecovery } from '@woundbook/engine';
import type { CreatureStatus, HistoryLine, PoolStatus, RecoveryPlan, RuleSetId } from '@woundbook/engine';
import { capitalized, counted, rounded } from '@woundbook/ui/numbers';
import { RULE_SETS } from '@woundbook/workbook';
import { hasWounds } from '../../rules/names.ts';
import { pen, type Curves } from '../chart/drawing.ts';
import type { Form } from '../form/address.ts';
import { readCreature, rosterCells } from '../form/creature.ts';
import { formula } from '../form/formula.ts';
import { logCells, readLosses, readRow, replay } from '../form/log.ts';
import { Reading, type Answer, type Outcome } from '../form/reading.ts';
import { readRules } from '../form/rules.ts';
import type { FigureTable } from '../frame/Figures.tsx';
import type { Told } from '../frame/Steps.tsx';
import { courses, goesByChecks, innermost } from './course.ts';
import { CARE } from './fields.ts';

export interface Convalescence {
  /** After the healing given now. */
  readonly status: CreatureStatus;
  readonly reminders: readonly string[];
  readonly healing: readonly HistoryLine[];
  readonly plans: readonly RecoveryPlan[];
  readonly steps: readonly Told[];
  readonly drawing: Curves;
  readonly table: FigureTable;
}

function days(count: number | null): string {
  return count === null ? 'never' : counted(rounded(count), 'day');
}

function tell({ key, threshold }: PoolStatus, plan: RecoveryPlan): Told {
  const { note, daysWounded, daysToWhole } = plan;
  const milestone =
    threshold !== undefined ? 'It is above its threshold' : key === 'wounds' ? 'Every wound is back' : 'It is above 0';
  const first = daysWounded && daysWounded !== daysToWhole ? ` ${milestone} in ${days(daysWounded)}.` : '';
  const whole = daysToWhole === null ? 'That never makes it whole.' : `It is whole in ${days(daysToWhole)}.`;
  return { rule: plan.rule, text: `${note}${first} ${whole}` };
}

/** The rule for a night's rest, where no plan goes by it. */
function restApart(rules: RuleSetId, plans: readonly RecoveryPlan[]): Told[] {
  const rule = `${rules}.rest` as const;
  const { summary } = orThrow(listEvents(rules)).find(({ name }) => name === 'rest')!;
  return plans.some((it) => it.rule === rule) ? [] : [{ rule, text: summary }];
}

function convalesce(reading: Reading): Answer<Convalescence> | undefined {
  const table = readRules(reading);
  const { rules, rulings } = table;
  const magic = (hasWounds(rules) && reading.whole('magic', 'Magic a day', 0, 1_000)) || undefined;
  const { entry, status: unhurt } = readCreature(reading, 'creature', table);
  if (!unhurt) return undefined;
  const losses = readLosses(reading, unhurt);
  const rows = [...losses, ...reading.rows(CARE).map((key) => readRow(reading, key, entry.name))];
  const campaign = { ...table, roster: rosterCells([entry]), log: rows.map((row) => row.entry) };
  const now = replay(reading, campaign, rows, 'creature');
  const planned = now && reading.take(planRecovery(campaign, { magic }), 'magic');
  const plans = planned?.[0]?.plans.filter(({ method }) => magic || method !== 'magic');
  if (!now || !plans) return undefined;

  const { status } = now;
  const pool = innermost(status);
  const unit = pool.key === 'wounds' ? 'Wound points' : RULE_SETS[rules].pools.at(-1)!.name;
  const lines = courses({ campaign, status, magic }, plans);
  const series = plans.map(({ method }, at) => ({ name: capitalized(method), ...pen(at), points: lines[at] ?? [] }));
  const ends = lines.map((points) => points.at(-1)?.[0] ?? 0).filter(Boolean);
  const stretch = Math.max(0, ...ends) > 20 * Math.min(...ends);
  return {
    value: {
      status,
      reminders: now.reminders,
      healing: now.lines.slice(losses.length),
      plans,
      steps: [...plans.map((plan) => tell(pool, plan)), ...restApart(rules, plans)],
      drawing: {
        kind: 'lines',
        series,
        x: `Days${goesByChecks(rules) ? ', on average' : ''}${stretch ? ' (the first are stretched)' : ''}`,
        y: unit,
        top: Math.max(1, pool.max, innermost(unhurt).max),
        stretch,
        guide: status.threshold === undefined ? undefined : { axis: 'y', at: status.threshold, label: 'threshold' },
      },
      table: {
        header: ['Method', 'Day', unit],
        rows: series.flatMap(({ name, points }) => points.map(([day, left]) => [name, rounded(day), left])),
      },
    },
    headline: `Whole in: ${plans.map(({ method, daysToWhole }) => `${method} ${days(daysToWhole)}`).join(', ')}`,
    formula: formula('WOUNDS_RECOVERY', campaign.roster, logCells(campaign.log), rules, rulings, magic),
  };
}

export function answerRecovery(form: Form): Outcome<Convalescence> {
  const reading = new Reading(form);
  return reading.outcome(convalesce(reading));
}

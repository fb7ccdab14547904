import { LIMITS, planRecovery, track } from '@woundbook/engine';
import type { CampaignInput, CreatureStatus, LogEntry, RecoveryPlan, RuleSetId } from '@woundbook/engine';
import { eventsFor } from '@woundbook/workbook';
import type { Point } from '../chart/drawing.ts';

export interface Patient {
  readonly campaign: CampaignInput & { readonly rules: RuleSetId; readonly log: readonly LogEntry<string>[] };
  /** After the campaign's log. */
  readonly status: CreatureStatus;
  /** Wounds that spells heal each day. */
  readonly magic: number | undefined;
}

export const innermost = ({ pools }: CreatureStatus) => pools.at(-1)!;

export const goesByChecks = (rules: RuleSetId) => eventsFor(rules).some(({ name }) => name === 'recover');

/** More points than this show nothing new at a chart's size. */
const MOST_POINTS = 24;

/** The whole numbers from 1 to `last`, or an even spread of them. */
function spread(last: number): number[] {
  const count = Math.min(last, MOST_POINTS);
  return Array.from({ length: count }, (_, at) => Math.ceil(((at + 1) * last) / count));
}

function withRows({ campaign, status }: Patient, rows: readonly LogEntry[]): CampaignInput {
  return { ...campaign, log: [...campaign.log, ...rows.map((row) => ({ target: status.name, ...row }))] };
}

/** As many rows as it takes to spend so many dice on wounds. */
function healing(dice: number): LogEntry[] {
  return Array.from({ length: Math.ceil(dice / LIMITS.dice) }, (_, at) => ({
    event: 'heal',
    details: 'wounds',
    dice: Math.min(LIMITS.dice, dice - at * LIMITS.dice),
  }));
}

/** Where nothing is left to chance, the days are simply played out. */
function playedOut(patient: Patient, { method, daysToWhole }: RecoveryPlan): Point[] {
  const { status, magic = 0 } = patient;
  return spread(daysToWhole ?? 0).flatMap((day): Point[] => {
    const spells = healing(Math.min(magic * day, status.maxWounds ?? 0));
    const rest: LogEntry = { event: 'rest', amount: day, ...(method === 'bed rest' && { details: 'bed' }) };
    const later = track(withRows(patient, method === 'magic' ? [...spells, rest] : [rest]));
    const [then] = later.ok ? later.value.creatures : [];
    return !then?.readable || then.problems.length > 0 ? [] : [[day, Math.max(0, innermost(then).value)]];
  });
}

/** Where checks decide, each point is the day on which that many wounds are back, on average. */
function onAverage(patient: Patient, plans: readonly RecoveryPlan[]): Point[][] {
  const { wounds = 0, maxWounds = 0 } = patient.status;
  const waits = spread(wounds > 0 ? maxWounds - wounds : 0).map((regained) => {
    const short = withRows(patient, [{ event: 'set', details: 'wounds', amount: maxWounds - regained }]);
    const planned = planRecovery(short, { magic: patient.magic });
    return { regained, plans: planned.ok ? planned.value[0]?.plans : undefined };
  });
  return plans.map(({ daysWounded }, at) => {
    const byDay = new Map<number, number>();
    for (const { regained, plans } of daysWounded === null ? [] : waits) {
      const day = plans?.[at]?.daysWounded;
      if (day) byDay.set(day, wounds + regained);
    }
    return [...byDay];
  });
}

/** For each plan, its innermost pool by day. A plan that never gets anywhere has only its first point. */
export function courses(patient: Patient, plans: readonly RecoveryPlan[]): Point[][] {
  const later = goesByChecks(patient.campaign.rules)
    ? onAverage(patient, plans)
    : plans.map((plan) => playedOut(patient, plan));
  return later.map((points) => [[0, Math.max(0, innermost(patient.status).value)], ...points]);
}

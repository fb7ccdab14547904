import { readWhole } from '../input/cell.ts';
import { attempt, Refusal, type Result } from '../input/refusal.ts';
import { carryRows } from '../ledger/carry.ts';
import { eventsOf } from '../ledger/events.ts';
import { Historian, type HistoryLine } from '../ledger/history.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import { MAGIC_A_DAY, recoveries, type Recovery } from '../ledger/recovery.ts';
import { statuses, type CreatureStatus } from '../ledger/status.ts';
import type { EventInfo } from '../rules/log/event.ts';
import { readRuleSet, type RuleSetId } from '../rules/rule-sets.ts';
import { checkKeys, logTable, open, type Campaign } from './input.ts';

/** Everyone's state after a log. */
export interface Standing {
  /** In roster order. */
  readonly creatures: readonly CreatureStatus[];
  /** Bad log rows that belong to no one creature, such as an unknown name. */
  readonly problems: readonly string[];
}

/** A {@link Standing}, with what some rows did on the way to it. */
export interface Explained extends Standing {
  readonly lines: readonly HistoryLine[];
}

function standing(ledger: Ledger): Standing {
  return { creatures: statuses(ledger), problems: ledger.problems.list() };
}

/** Replays a campaign. A bad row changes nothing and is listed among the problems; the rest still apply. */
export function track(campaign: Campaign): Result<Standing> {
  return attempt(() => standing(open(campaign).ledger));
}

/** As {@link track}, with a line for each log row that says what it did and why. */
export function explain(campaign: Campaign): Result<Explained> {
  return attempt(() => {
    const lines: HistoryLine[] = [];
    const { ledger } = open(campaign, ({ rules }) => new Historian(rules, true, (line) => lines.push(line)));
    return { ...standing(ledger), lines };
  });
}

export function applyEntries(ledger: Ledger, next: number, entries: readonly LogEntry[]): Explained {
  const lines: HistoryLine[] = [];
  const table = { ...logTable(entries, 'entries'), firstRow: next - 1 };
  ledger.replay(table, new Historian(ledger.rules, true, (line) => lines.push(line)));
  const error = lines.find((line) => line.error)?.error;
  if (error) throw new Refusal(error);
  return { ...standing(ledger), lines };
}

/** What some entries would do if they were added to the log. If one of them is bad, the result is its error. */
export function preview(campaign: Campaign, entries: readonly LogEntry[]): Result<Explained> {
  return attempt(() => {
    const { ledger, next } = open(campaign);
    return applyEntries(ledger, next, entries);
  });
}

/**
 * The opening rows of a new log that leave everyone exactly as this one does.
 * They record losses, so a creature that then gains a level keeps its injuries and gains the new points.
 * A campaign with a problem is refused, since mending it later could no longer change the outcome.
 */
export function carryForward(campaign: Campaign): Result<LogEntry[]> {
  return attempt(() => {
    const { ledger } = open(campaign);
    const members = [...ledger.members.values()];
    const broken = statuses(ledger).filter(({ wounds }) => wounds === undefined);
    const [problem] = [
      ...broken.flatMap((it) => it.problems),
      ...members.flatMap((it) => it.problems.list()),
      ...ledger.problems.list(),
    ];
    if (problem === undefined) return members.flatMap((member) => carryRows(ledger, member));
    const message = `Put this right first, or what it should have done is lost. ${problem}`;
    throw new Refusal({ field: 'campaign', received: problem, expected: 'a campaign without problems', message });
  });
}

/** How long each creature needs to get better, by each means. `magic` is the wounds that spells heal in a day. */
export function planRecovery(campaign: Campaign, options: { readonly magic?: number } = {}): Result<Recovery[]> {
  return attempt(() => {
    checkKeys('options', options, ['magic']);
    return recoveries(open(campaign).ledger, readWhole('magic', options.magic ?? MAGIC_A_DAY, { min: 1 }));
  });
}

/** The events that a rule set's log takes, with their details. */
export function listEvents(rules: RuleSetId): Result<EventInfo[]> {
  return attempt(() => eventsOf(readRuleSet(rules)));
}

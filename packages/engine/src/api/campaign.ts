import { readWhole, readYesNo } from '../input/cell.ts';
import { attempt, type Result } from '../input/refusal.ts';
import { checkClosable, openingRows } from '../ledger/close-night.ts';
import { eventsOf } from '../ledger/events.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import { MAGIC_A_DAY, recoveries, type Recovery } from '../ledger/recovery.ts';
import type { StatusUnder } from '../ledger/status.ts';
import type { CheckedEvent } from '../rules/log/event-name.ts';
import type { EventInfo } from '../rules/log/event.ts';
import { readRuleSet, type RuleSetId } from '../rules/rule-sets.ts';
import { checkKeys, open, type CampaignInput, type Entries } from './input.ts';
import { previewEntries, recorder, standing, type Explained, type Standing } from './standing.ts';

export interface CarryOptions {
  /** Closes the night though some row still lacks its roll, which is then never made. */
  readonly skipRolls?: boolean;
}

export interface RecoveryOptions {
  /** The wounds that spells heal in a day. */
  readonly magic?: number;
}

export function carryFrom(ledger: Ledger, options: CarryOptions): LogEntry[] {
  checkKeys('options', options, ['skipRolls']);
  checkClosable(ledger, readYesNo('skipRolls', options.skipRolls));
  return openingRows(ledger);
}

export function recoveryFrom(ledger: Ledger, options: RecoveryOptions): Recovery[] {
  checkKeys('options', options, ['magic']);
  return recoveries(ledger, readWhole('magic', options.magic ?? MAGIC_A_DAY, { min: 1 }));
}

/** Replays a campaign. A bad row changes nothing and is listed among the problems; the rest still apply. */
export function track<Rules extends RuleSetId = 'wv', Event extends string = string>(
  campaign: CampaignInput<Rules, CheckedEvent<Event>>,
): Result<Standing<StatusUnder<Rules>>> {
  return attempt(() => standing(open(campaign)) as Standing<StatusUnder<Rules>>);
}

/** As {@link track}, with a line for each log row that says what it did and why. */
export function explain<Rules extends RuleSetId = 'wv', Event extends string = string>(
  campaign: CampaignInput<Rules, CheckedEvent<Event>>,
): Result<Explained<StatusUnder<Rules>>> {
  return attempt(() => {
    let lines: Explained['lines'] = [];
    const log = open(campaign, (ledger) => ({ lines } = recorder(ledger)).historian);
    return { ...standing(log), lines } as Explained<StatusUnder<Rules>>;
  });
}

/** What some entries would do if they were added to the log. If one of them is bad, the result is its error. */
export function preview<Rules extends RuleSetId = 'wv', Event extends string = string>(
  campaign: CampaignInput<Rules>,
  entries: Entries<Event>,
): Result<Explained<StatusUnder<Rules>>> {
  return attempt(() => previewEntries(open(campaign), entries) as Explained<StatusUnder<Rules>>);
}

/**
 * The opening rows of a new log that leave everyone, and any fight that is on, exactly as this one does.
 * They record losses, so a creature that then gains a level keeps its injuries and gains the new points.
 * A campaign with a problem or a missing roll is refused, since mending it later could no longer change the outcome.
 */
export function carryForward(campaign: CampaignInput, options: CarryOptions = {}): Result<LogEntry[]> {
  return attempt(() => carryFrom(open(campaign).ledger, options));
}

/** How long each creature needs to get better, by each means. */
export function planRecovery(campaign: CampaignInput, options: RecoveryOptions = {}): Result<Recovery[]> {
  return attempt(() => recoveryFrom(open(campaign).ledger, options));
}

/** The events that a rule set's log takes, with their details. */
export function listEvents(rules: RuleSetId): Result<EventInfo[]> {
  return attempt(() => eventsOf(readRuleSet(rules)));
}

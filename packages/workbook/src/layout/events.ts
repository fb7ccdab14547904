import { listEvents, orThrow, type EventInfo, type RuleSetId } from '@woundbook/engine';

/** The events that a GM logs by choice. Only closing a night writes `carry`. */
export function eventsFor(rules: RuleSetId): EventInfo[] {
  return orThrow(listEvents(rules)).filter(({ name }) => name !== 'carry');
}

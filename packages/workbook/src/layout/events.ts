import { listEvents, orThrow, type EventInfo, type RuleSetId } from '@woundbook/engine';

/** The events that a GM logs by choice. Only closing a night writes `carry`. */
export function eventsFor(rules: RuleSetId): EventInfo[] {
  return orThrow(listEvents(rules)).filter(({ name }) => name !== 'carry');
}

export function allowsBlocking(rules: RuleSetId): boolean {
  return eventsFor(rules).some(({ details }) => details.includes('block'));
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

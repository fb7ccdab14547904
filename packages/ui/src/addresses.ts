import type { Rule, RuleId } from '@woundbook/engine';

export function functionPage(site: string, id: string): string {
  return `${site}functions/${id.toLowerCase()}/`;
}

export function manualPage(site: string, page: string): string {
  return `${site}manual/${page}/`;
}

/** Each rule set's name in an address. */
export const RULE_SLUGS = { wv: 'wounds-and-vigor', war: 'wounds-and-armor', hp: 'hit-points', common: 'common' };

export function ruleSetOf(id: RuleId): Rule['ruleSet'] {
  return id.slice(0, id.indexOf('.')) as Rule['ruleSet'];
}

export function rulePage(site: string, id: RuleId): string {
  return `${site}rules/${RULE_SLUGS[ruleSetOf(id)]}/#${id}`;
}

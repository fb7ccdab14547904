import type { Rule } from '@woundbook/engine';

export function functionPage(site: string, id: string): string {
  return `${site}functions/${id.toLowerCase()}/`;
}

export function manualPage(site: string, page: string): string {
  return `${site}manual/${page}/`;
}

/** Each rule set's name in an address. */
export const RULE_SLUGS = { wv: 'wounds-and-vigor', war: 'wounds-and-armor', hp: 'hit-points', common: 'common' };

export function rulePage(site: string, { id, ruleSet }: Pick<Rule, 'id' | 'ruleSet'>): string {
  return `${site}rules/${RULE_SLUGS[ruleSet]}/#${id}`;
}

import type { Rule } from '@woundbook/engine';

/** Where the site is hosted until `WOUNDBOOK_URL` says otherwise. */
export const DEFAULT_SITE = 'https://localhost:4321/';

/** The address of the site, ending in a slash. Excel loads add-ins over HTTPS only. */
export function readSite(address = DEFAULT_SITE): string {
  const url = URL.parse(address);
  if (url?.protocol !== 'https:' || url.search || url.hash)
    throw new Error(`WOUNDBOOK_URL is "${address}"; expected an HTTPS address such as ${DEFAULT_SITE}`);
  return url.href.endsWith('/') ? url.href : `${url.href}/`;
}

export function functionPage(site: string, id: string): string {
  return `${site}functions/${id.toLowerCase()}/`;
}

export function manualPage(site: string, page: string): string {
  return `${site}manual/${page}/`;
}

/** Each rule set's name in an address. */
export const RULE_SLUGS = { wv: 'wounds-and-vigor', war: 'wounds-and-armor', common: 'common' };

export function rulePage(site: string, { id, ruleSet }: Pick<Rule, 'id' | 'ruleSet'>): string {
  return `${site}rules/${RULE_SLUGS[ruleSet]}/#${id}`;
}

import type { Rule, RuleId } from '@woundbook/engine';

export const RULE_PAGES: Readonly<Record<Rule['ruleSet'], string>> = {
  wv: 'rules/wounds-and-vigor/',
  war: 'rules/wounds-and-armor/',
  common: 'rules/common/',
};

/** The address of a page or file, given from the site's root: `href('calculators/dice/')`. */
export function href(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path.replace(/^\//, '')}`;
}

export function ruleSetOf(id: RuleId): Rule['ruleSet'] {
  return id.slice(0, id.indexOf('.')) as Rule['ruleSet'];
}

export function ruleHref(id: RuleId): string {
  return href(`${RULE_PAGES[ruleSetOf(id)]}#${id}`);
}

export function functionHref(id: string): string {
  return href(`functions/${id.toLowerCase()}/`);
}

/** Opens the playground with the formula entered. */
export function formulaHref(formula: string): string {
  return href(`playground/#formula=${encodeURIComponent(formula)}`);
}

/** The anchor of a heading. */
export function slugOf(heading: string): string {
  return heading.toLowerCase().replaceAll(/\W+/g, '-').replace(/-$/, '');
}

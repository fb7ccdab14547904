import type { Rule, RuleId } from '@woundbook/engine';
import { functionPage, RULE_SLUGS, rulePage } from '@woundbook/ui/addresses';

/** The address of a page or file, given from the site's root: `href('calculators/dice/')`. */
export function href(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path.replace(/^\//, '')}`;
}

export function ruleSetHref(set: Rule['ruleSet']): string {
  return href(`rules/${RULE_SLUGS[set]}/`);
}

export function ruleHref(id: RuleId): string {
  return rulePage(href(''), id);
}

export function functionHref(id: string): string {
  return functionPage(href(''), id);
}

/** Opens the playground with the formula entered. */
export function formulaHref(formula: string): string {
  return href(`playground/#formula=${encodeURIComponent(formula)}`);
}

/** The anchor of a heading. */
export function slugOf(heading: string): string {
  return heading.toLowerCase().replaceAll(/\W+/g, '-').replace(/-$/, '');
}

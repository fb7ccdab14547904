import type { Rule } from '@woundbook/engine';
import { byRuleSet } from '@woundbook/workbook';
import { RULE_SLUGS } from '@woundbook/ui/addresses';

interface RuleSetPage {
  readonly slug: string;
  readonly name: string;
  readonly lead: string;
  readonly credit: string;
}

export const RULE_SETS: Readonly<Record<Rule['ruleSet'], RuleSetPage>> = {
  ...byRuleSet((id, { name, summary, credit }) => ({ slug: RULE_SLUGS[id], name, lead: summary, credit })),
  common: {
    slug: RULE_SLUGS.common,
    name: 'Common rules',
    lead: 'What every rule set takes from the d20 core rules: attack rolls, defences and the limits of healing.',
    credit: 'Each example below can be run under each rule set that it bears on.',
  },
};

export type Origin = NonNullable<Rule['origin']> | 'printed';

export const ORIGINS = {
  printed: { label: 'Printed rule', means: 'What the variant’s text says, in our words.' },
  core: { label: 'Core rule', means: 'From the d20 rules that it builds on.' },
  ruling: { label: 'Our ruling', means: 'Woundbook’s answer where the text is silent.' },
  erratum: { label: 'Erratum', means: 'Where the text disagrees with itself.' },
} as const;

export function originOf(rule: Rule): Origin {
  return rule.origin ?? 'printed';
}

import type { Rule } from '@woundbook/engine';
import { RULE_SET_NAMES } from '@woundbook/workbook';
import { RULE_SLUGS } from '@woundbook/ui/addresses';

interface RuleSetPage {
  readonly slug: string;
  readonly name: string;
  readonly lead: string;
  readonly credit: string;
}

export const RULE_SETS: Readonly<Record<Rule['ruleSet'], RuleSetPage>> = {
  wv: {
    slug: RULE_SLUGS.wv,
    name: RULE_SET_NAMES.wv,
    lead: 'Hit points split in two. Vigor is luck and stamina, and is back by morning. Wounds are the body, and take days.',
    credit: "Wounds and Vigor is from Paizo's Ultimate Combat (2011).",
  },
  war: {
    slug: RULE_SLUGS.war,
    name: RULE_SET_NAMES.war,
    lead: 'Hit points stay, as stamina. Criticals and surprise go straight to the body, armor takes a beating, and healing takes weeks.',
    credit: 'Wounds and Armor Reconsidered is by Spazalicious Chaos (23 February 2011).',
  },
  hp: {
    slug: RULE_SLUGS.hp,
    name: RULE_SET_NAMES.hp,
    lead: 'The core rules, for a table that has yet to switch. One pool: disabled at 0, dying below it, and dead at minus Con.',
    credit: "Plain hit points are from Paizo's Core Rulebook (2009).",
  },
  common: {
    slug: RULE_SLUGS.common,
    name: 'Rules common to both',
    lead: 'What both variants take from the d20 core rules: attack rolls, defences and the limits of healing.',
    credit: 'Each example below can be run under either rule set.',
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

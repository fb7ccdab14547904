import { listRules } from '@woundbook/engine';
import { ruleHref } from '../../links.ts';
import type { Listed } from '../../rules/find.ts';
import { RULE_SETS } from '../../rules/rule-sets.ts';
import { tableWords } from '../../rules/table-words.ts';

export function GET(): Response {
  return Response.json(
    listRules().map((rule): Listed => ({
      title: rule.title,
      words: tableWords(rule),
      ruleSet: RULE_SETS[rule.ruleSet].name,
      text: rule.text,
      href: ruleHref(rule.id),
    })),
  );
}

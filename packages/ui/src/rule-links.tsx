import { listRules, type RuleId } from '@woundbook/engine';
import { rulePage } from './addresses.ts';

const RULES = new Map(listRules().map((rule) => [rule.id, rule]));

interface Props {
  readonly rules: readonly RuleId[];
  /** Where the reference is, ending in a slash. */
  readonly site: string;
  /** For a screen that must stay where it is. */
  readonly newTab?: boolean;
}

/** The rules behind an explanation, each linked once to its place in the reference. */
export function RuleLinks({ rules, site, newTab }: Props) {
  const cited = [...new Set(rules)].flatMap((id) => RULES.get(id) ?? []);
  if (cited.length === 0) return null;
  return (
    <span class="wb-cited">
      {cited.map((rule) => (
        <a key={rule.id} href={rulePage(site, rule)} {...(newTab && { target: '_blank', rel: 'noreferrer' })}>
          {rule.title}
        </a>
      ))}
    </span>
  );
}

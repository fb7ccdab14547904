import type { RuleId } from '@woundbook/engine';
import TITLES from '@woundbook/engine/rule-titles.json' with { type: 'json' };
import { rulePage } from './addresses.ts';

interface Props {
  readonly rules: readonly RuleId[];
  /** Where the reference is, ending in a slash. */
  readonly site: string;
  /** For a screen that must stay where it is. */
  readonly newTab?: boolean;
}

/** The rules behind an explanation, each linked once to its place in the reference. */
export function RuleLinks({ rules, site, newTab }: Props) {
  if (rules.length === 0) return null;
  return (
    <span class="wb-cited">
      {[...new Set(rules)].map((id) => (
        <a key={id} href={rulePage(site, id)} {...(newTab && { target: '_blank', rel: 'noreferrer' })}>
          {TITLES[id]}
        </a>
      ))}
    </span>
  );
}

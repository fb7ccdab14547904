import { listRules, type RuleId } from '@woundbook/engine';
import { ruleHref } from '../links.ts';

const TITLES = new Map(listRules().map(({ id, title }) => [id, title]));

/** The rules behind an explanation, each linked to its place in the reference. */
export function RuleLinks({ rules }: { readonly rules: readonly RuleId[] }) {
  return (
    <span class="wb-cited">
      {rules.map((id) => (
        <a key={id} href={ruleHref(id)}>
          {TITLES.get(id)}
        </a>
      ))}
    </span>
  );
}

import type { RuleId } from '@woundbook/engine';
import { RuleLinks as Cited } from '@woundbook/ui';
import { href } from '../links.ts';

/** The shared links, pointed at this site's own pages. */
export function RuleLinks({ rules }: { readonly rules: readonly RuleId[] }) {
  return <Cited rules={rules} site={href('')} />;
}

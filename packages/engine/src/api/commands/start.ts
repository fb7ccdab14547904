import { CARRY } from '../../ledger/carry.ts';
import { shortfallOf } from '../../ledger/current-hp.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import type { Member } from '../../ledger/member.ts';
import { POOL_HEADERS } from '../../rules/pool-values.ts';

/** What a creature has lost with that share of all its points left, as a `carry` row says it. Outer pools go first. */
function losses({ body, pools }: Member, share: number): string {
  const { drained } = body.rules;
  const values = body.rules.values(pools, body);
  const total = drained.reduce((sum, { max }) => sum + (values[max] ?? 0), 0);
  // Hit points may go below 0, but one who is only dying must not start with an inner pool empty, which is death.
  let lost = total - Math.max(Math.round(total * share), drained.length > 1 ? 1 : -Infinity);
  return drained
    .flatMap(({ key, max }, at) => {
      const taken = at === drained.length - 1 ? lost : Math.min(lost, values[max] ?? 0);
      lost -= taken;
      return taken > 0 ? `${POOL_HEADERS[key].toLowerCase()} lost ${taken}` : [];
    })
    .join(', ');
}

export function startingRows({ everyone, roster, names }: Ledger): LogEntry[] {
  return everyone.flatMap((member) => {
    const { current, max } = (member.logged ? undefined : shortfallOf(roster, member)) ?? {};
    if (current === undefined || max === undefined) return [];
    const details = losses(member, current / max);
    return {
      target: names.list.spell(member.name),
      event: CARRY.name as LogEntry['event'],
      ...(details && { details }),
    };
  });
}

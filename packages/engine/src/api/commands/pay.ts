import { parseDice } from '../../dice/index.ts';
import type { Member } from '../../ledger/member.ts';
import { forbidding, type ActionType } from '../../rules/conditions.ts';
import { conditionsOf } from '../../rules/rule-set.ts';
import type { Rolling } from '../rolling.ts';
import { withEntries } from '../standing.ts';

/** Adds the `act` row to what has been rolled, and asks for its die, if acting costs the creature anything now. */
export function payForTurn(rolling: Rolling, member: Member, action: ActionType): void {
  const { log, entries, chance } = rolling;
  const { order, names, rules } = log.ledger;
  // An attack of opportunity is no turn, and a readied action was paid for in one.
  if (order.round > 0 && !order.acting.includes(member)) return;
  const entry = { target: names.list.spell(member.name), event: 'act', details: action } as const;
  const needs = withEntries(log, entries, () => {
    if (forbidding(conditionsOf(member), action)) return undefined;
    const before = rules.points(member.pools);
    return withEntries(log, [entry], ([line]) => (rules.points(member.pools) < before ? line!.needs : undefined));
  });
  if (!needs) return;
  rolling.begins('turn', []);
  entries.push(needs[0] ? { ...entry, roll: chance.total(needs[0], parseDice(needs[0].dice)) } : entry);
}

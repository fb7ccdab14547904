import { parseDice } from '../../dice/index.ts';
import type { LogEntry } from '../../ledger/log-columns.ts';
import type { Member } from '../../ledger/member.ts';
import type { OpenLog } from '../../ledger/open-log.ts';
import { forbidding, type ActionType } from '../../rules/conditions.ts';
import { conditionsOf } from '../../rules/rule-set.ts';
import type { Rolling } from '../rolling.ts';
import { withEntries } from '../standing.ts';

/** The `act` row and the dice that it needs, if after some entries acting costs the creature anything. */
export function costOfActing(log: OpenLog, entries: readonly LogEntry[], member: Member, action: ActionType) {
  const { order, names, rules } = log.ledger;
  // An attack of opportunity is no turn, and a readied action was paid for in one.
  if (order.round > 0 && !order.acting.includes(member)) return undefined;
  const entry = { target: names.list.spell(member.name), event: 'act', details: action } as const;
  return withEntries(log, entries, () => {
    if (forbidding(conditionsOf(member), action)) return undefined;
    const before = rules.points(member.pools);
    return withEntries(log, [entry], ([line]) =>
      rules.points(member.pools) < before ? { entry, needs: line!.needs } : undefined,
    );
  });
}

/** Adds that row to what has been rolled, and asks for its die. */
export function payForTurn(rolling: Rolling, member: Member, action: ActionType): void {
  const { log, entries, chance } = rolling;
  const cost = costOfActing(log, entries, member, action);
  if (!cost) return;
  const [die] = cost.needs;
  rolling.begins('turn', []);
  entries.push(die ? { ...cost.entry, roll: chance.total(die, parseDice(die.dice)) } : cost.entry);
}

import { effectKey } from '../creature/effect.ts';
import { readText, readYesNo } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { list } from '../input/words.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { dutiesAt, type Owed } from '../ledger/owed.ts';
import { perform } from '../rules/action/duties.ts';
import { payForTurn } from './commands/pay.ts';
import { checkKeys } from './input.ts';
import { Rolling, type ActionDone, type AttackWaiting, type Rolls } from './rolling.ts';

/** One of a fight's `owed`, with its dice. */
export type SettleRequest = Pick<Owed, 'creature' | 'name'> & Partial<Owed> & Rolls;

export function settleIn(log: OpenLog, request: SettleRequest): AttackWaiting | ActionDone {
  checkKeys('request', request, ['creature', 'name', 'text', 'when', 'takes', 'source', 'rolls', 'seed', 'pay']);
  const { ledger } = log;
  const member = ledger.names.one(readText('creature', request.creature), 'creature');
  const owner = request.source ? ledger.names.one(readText('source', request.source), 'source') : member;
  const rolling = new Rolling(log, request, owner);
  const duties = dutiesAt(ledger, (it) => rolling.copyOf(it))(member).filter(
    ({ of }) => (of ?? member).body === owner.body,
  );
  const key = effectKey(readText('name', request.name));
  const duty =
    duties.find(({ name }) => effectKey(name) === key) ??
    refuse(
      'name',
      request.name,
      duties.length > 0 ? list(duties.map(({ name }) => name)) : `something that ${member.name} owes`,
      { code: 'unknown-name' },
    );
  return rolling.run(() => {
    perform(duty, rolling.copyOf(member), rolling.context);
    if (duty.takes && readYesNo('pay', request.pay)) payForTurn(rolling, member, duty.takes);
    return {};
  });
}

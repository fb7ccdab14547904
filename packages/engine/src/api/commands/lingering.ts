import type { Ledger } from '../../ledger/ledger.ts';
import type { Owed } from '../../ledger/owed.ts';
import { dutiesOf } from '../../rules/action/duties.ts';

/** With no turns to bring them up, a poison's saves and a dying check are all owed at once. */
export function lingering({ everyone, presence }: Ledger): Owed[] {
  return everyone.flatMap((member) =>
    (presence.isHere(member) ? dutiesOf(member) : []).flatMap((duty): Owed[] =>
      'settle' in duty ? [{ creature: member.name, name: duty.name, text: duty.text, when: 'start' }] : [],
    ),
  );
}

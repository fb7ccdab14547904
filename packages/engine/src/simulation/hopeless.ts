import { someOf } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import type { Combatant } from './combatant.ts';
import { Encounter } from './encounter.ts';
import { proofAgainstWeapons } from './policy.ts';

/** Names the foes whom the party's weapons, or all that it has, cannot hurt: it stands and dies where players would run. */
export function hopelessNotes(members: readonly Member[], party: string): string[] {
  const { field, policies } = new Encounter(members, { targeting: 'random', ready: true });
  const ours = policies.filter((_, place) => members[place]!.side === party);
  const proof = proofAgainstWeapons(
    field,
    policies,
    field.sides.find(({ name }) => name === party)!,
  );
  const untouchable = proof.filter((foe) => !ours.some((policy) => policy.canHarm(foe)));
  const note = (what: string, some: readonly Combatant[], then: string) =>
    some.length > 0
      ? [`${what} can hurt ${someOf([...new Set(some.map(({ member }) => member.group))])}, ${then}.`]
      : [];
  return [
    ...note(`Nothing on the side of ${party}`, untouchable, 'so the fight cannot be won'),
    ...note(
      `No weapon on the side of ${party}`,
      proof.filter((foe) => !untouchable.includes(foe)),
      'so all rests on its actions',
    ),
  ];
}

import { someOf } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import type { Tally } from './simulation.ts';

/** What one creature, and any copies of it, can do that no fight ran. */
export interface LeftOut {
  readonly creature: string;
  readonly side: string;
  readonly what: readonly string[];
  /** It would help a side that still has something to gain, so it could change the headline. */
  readonly matters: boolean;
}

/** A chance this near to certain has nowhere left to go. */
const SETTLED = 0.95;

export function notRun({ body: { creature } }: Member): string[] {
  const idle =
    creature.attacks.length + creature.actions.length === 0 ? ['any attack, since the roster gives none'] : [];
  const [usual = []] = creature.attacks;
  const written = creature.leftOut.split(/[;,](?![^(]*\))/).map((it) => it.trim());
  return [...new Set([...written.filter(Boolean), ...usual.flatMap((weapon) => weapon.leftOut), ...idle])];
}

export function leftOutOf(members: readonly Member[], { sides }: Tally, party: string): LeftOut[] {
  const { wins, anyDead } = sides.find(({ side }) => side === party)!;
  const couldGoBetter = wins < SETTLED || anyDead > 1 - SETTLED;
  const couldGoWorse = wins > 1 - SETTLED || anyDead < SETTLED;
  return members.flatMap((member, at) => {
    const { group: creature, side, row } = member;
    const what = row === members[at - 1]?.row ? [] : notRun(member);
    return what.length > 0 ? [{ creature, side, what, matters: side === party ? couldGoBetter : couldGoWorse }] : [];
  });
}

/** For beside the headline. */
export function caveatOf(leftOut: readonly LeftOut[], party: string): string {
  const clause = (ours: boolean, way: string) => {
    const names = leftOut.filter((it) => it.matters && (it.side === party) === ours).map((it) => it.creature);
    return names.length > 0 ? [`${way} with what was left out of ${someOf(names)}`] : [];
  };
  const clauses = [...clause(false, 'harder'), ...clause(true, 'easier')];
  return clauses.length > 0 ? `This fight could be ${clauses.join(', or ')}.` : '';
}

export function leftOutNotes(leftOut: readonly Pick<LeftOut, 'creature' | 'what'>[]): string[] {
  return leftOut.map(({ creature, what }) => `Left out of ${creature}: ${what.join(', ')}.`);
}

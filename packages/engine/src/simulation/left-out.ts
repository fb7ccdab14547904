import { leftOutOf as listLeftOut } from '../creature/left-out.ts';
import { someOf } from '../input/words.ts';
import type { Member } from '../ledger/member.ts';
import { featFor, mayPower } from '../mechanics/power-attack.ts';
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

/** `others` are those whom it fights. */
export function notRun({ body: { creature } }: Member, others: readonly Member[] = []): string[] {
  const { attacks, actions, cells } = creature;
  const idle = attacks.length + actions.length === 0 ? ['any attack, since the roster gives none'] : [];
  const lacking =
    cells.cmb === undefined
      ? 'it has no CMB'
      : others.some(({ body }) => body.creature.cells.cmd === undefined) && 'a foe has no CMD';
  const riders = (attacks[0] ?? []).flatMap((weapon) => weapon.riders);
  const manoeuvres = riders.flatMap((it) =>
    lacking && it.event === 'deed' && /^(?:grab|trip)$/.test(it.name) ? `${it.name} (${lacking})` : [],
  );
  return [...new Set([...listLeftOut(creature), ...manoeuvres, ...idle])];
}

/** What a simulation chooses for them that a GM might not. */
export function choiceNotes(members: readonly Member[]): string[] {
  return (['Power Attack', 'Deadly Aim'] as const).flatMap((feat) => {
    const uses = ({ body: { creature } }: Member) =>
      creature.attacks[0]?.some((it) => featFor(it) === feat && mayPower(creature, it));
    const names = [...new Set(members.filter(uses).map(({ group }) => group))];
    return names.length > 0 ? [`${feat} is used by ${someOf(names)} where it deals more.`] : [];
  });
}

export function leftOutOf(members: readonly Member[], { sides }: Tally, party: string): LeftOut[] {
  const { wins, anyDead } = sides.find(({ side }) => side === party)!;
  const couldGoBetter = wins < SETTLED || anyDead > 1 - SETTLED;
  const couldGoWorse = wins > 1 - SETTLED || anyDead < SETTLED;
  return members.flatMap((member, at) => {
    const { group: creature, side, row } = member;
    const what =
      row === members[at - 1]?.row
        ? []
        : notRun(
            member,
            members.filter((it) => it.side !== side),
          );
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

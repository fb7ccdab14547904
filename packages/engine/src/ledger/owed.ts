import { dutiesOf } from '../rules/action/duties.ts';
import { forbidding } from '../rules/conditions.ts';
import type { Duty } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { Ledger } from './ledger.ts';
import type { Member } from './member.ts';
import { settledMark } from './turn-order.ts';

/** Something that a creature's turn brings, or offers. */
export interface Owed {
  readonly creature: string;
  /** `venom`, `stench`, `hold on`. */
  readonly name: string;
  /** For the GM: `Fort DC 17, or 1d4 Con damage, each round (4 to go)`. */
  readonly text: string;
  /** As its turn begins or ends, or if it chooses. */
  readonly when: 'start' | 'end' | 'choice';
  /** What a choice costs. */
  readonly takes?: 'standard' | 'move';
  /** Whose aura it is. */
  readonly source?: string;
}

/** `copyOf` gives those whom the duties are to act on. */
export function dutiesAt(ledger: Ledger, member: Member, copyOf = (it: Member): Fighter => it): Duty[] {
  const matters = (it: Member) =>
    it.pools.modifiers.hooks.some((hooks) => 'owes' in hooks) ||
    member.pools.effects.some(({ source }) => source === it.name);
  const others = ledger.everyone.filter((it) => it !== member && matters(it) && ledger.presence.isHere(it));
  const copies = others.map(copyOf);
  return dutiesOf(
    copyOf(member),
    copies,
    copies.filter((_, at) => others[at]!.side !== member.side),
  );
}

export function owedNow(ledger: Ledger): Owed[] {
  const { acting, settled } = ledger.order;
  const marks = [...settled];
  const isSettled = (name: string, what: string) => {
    const at = marks.indexOf(settledMark(name, what));
    return at >= 0 && marks.splice(at, 1).length > 0;
  };
  return acting.flatMap((member) =>
    dutiesAt(ledger, member).flatMap(({ name, text, when, takes, of }): Owed[] => {
      const source = of?.body.creature.name;
      if (when === 'later' || isSettled(source ?? member.name, name)) return [];
      if (takes && forbidding(conditionsOf(member), takes)) return [];
      return [{ creature: member.name, name, text, when, ...(takes && { takes }), ...(source && { source }) }];
    }),
  );
}

import { effectKey } from '../creature/effect.ts';
import { appendTo } from '../input/append-to.ts';
import { remembered } from '../input/remembered.ts';
import { dutiesOf } from '../rules/action/duties.ts';
import { forbidding } from '../rules/conditions.ts';
import type { Duty } from '../rules/hooks.ts';
import { conditionsOf, type Fighter } from '../rules/rule-set.ts';
import type { Ledger } from './ledger.ts';
import type { Member } from './member.ts';
import type { Settled } from './turn-order.ts';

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

const mayBeOwed = ({ pools }: Member) => pools.modifiers.hooks.some((hooks) => 'owes' in hooks);

/** Gives a creature's duties. `copyOf` gives those whom they are to act on. */
export function dutiesAt({ everyone, presence, names }: Ledger, copyOf = (it: Member): Fighter => it) {
  const owners = everyone.filter((it) => mayBeOwed(it) && presence.isHere(it));
  const foesOf = remembered((side) => owners.filter((it) => it.side !== side).map(copyOf));
  return (member: Member): Duty[] => {
    const sources = member.pools.effects.flatMap(({ source }) => (source && names.source(source)) || []);
    const others = sources.filter((it) => it !== member && presence.isHere(it));
    return dutiesOf(copyOf(member), others.map(copyOf), foesOf(member.side));
  };
}

const markOf = (name: string, what: string) => `${name}\n${effectKey(what.split(':')[0]!)}`;

export function owedNow(ledger: Ledger): Owed[] {
  const { acting, settled } = ledger.order;
  const rows = new Map<string, Settled[]>();
  for (let row = settled; row; row = row.earlier)
    for (const { name } of row.targets) appendTo(rows, markOf(name, row.details), row);
  const duties = dutiesAt(ledger);
  return acting.flatMap((member) =>
    duties(member).flatMap(({ name, text, when, takes, of }): Owed[] => {
      const source = of?.body.creature.name;
      if (when === 'later' || rows.get(markOf(source ?? member.name, name))?.pop()) return [];
      if (takes && forbidding(conditionsOf(member), takes)) return [];
      return [{ creature: member.name, name, text, when, ...(takes && { takes }), ...(source && { source }) }];
    }),
  );
}

/** With no turns to bring them up, a poison's saves and a dying check are all owed at once. */
export function lingering({ everyone, presence }: Ledger): Owed[] {
  return everyone.flatMap((member) =>
    (presence.isHere(member) ? dutiesOf(member) : []).flatMap((duty): Owed[] =>
      'settle' in duty ? [{ creature: member.name, name: duty.name, text: duty.text, when: 'start' }] : [],
    ),
  );
}

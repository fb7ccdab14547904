import type { RuleSet } from '../rules/rule-set.ts';
import type { Member } from './member.ts';

/** Those whom time can change, so that a row of time costs nothing for the rest of a large roster. */
export class Unsettled {
  readonly #rules: RuleSet;
  #members: Member[] = [];

  constructor(rules: RuleSet, everyone: readonly Member[]) {
    this.#rules = rules;
    this.#keep(everyone);
  }

  /** Call it after a row has changed the member. */
  note(member: Member): void {
    if (member.listed || this.#rules.isSettled(member.pools, member.body)) return;
    member.listed = true;
    this.#members.splice(this.#members.findLastIndex(({ place }) => place < member.place) + 1, 0, member);
  }

  /** In roster order. */
  list(): readonly Member[] {
    return this.#keep(this.#members);
  }

  /** The first member is always listed, so that a row of time is read and checked even when it changes nobody. */
  #keep(members: readonly Member[]): Member[] {
    return (this.#members = members.filter(
      (member) => (member.listed = member.place === 0 || !this.#rules.isSettled(member.pools, member.body)),
    ));
  }
}

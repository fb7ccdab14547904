import { isSettled, passTime } from '../rules/effects/time.ts';
import type { Member } from './member.ts';

/**
 * Lets a row of time cost the same however large the roster is. Ten rounds do the same as ten single ones, so a
 * creature can be left behind and brought up to date in one step, when a row or a reader next needs it.
 */
export class PassingTime {
  /** Those whom time may change, in roster order. */
  readonly #unsettled: Member[];
  #now = 0;

  constructor(everyone: readonly Member[]) {
    this.#unsettled = [...everyone];
    for (const member of everyone) [member.listed, member.roundsSeen] = [true, 0];
  }

  /** Call it before a row looks at the member. */
  catchUp(member: Member): void {
    const behind = this.#now - member.roundsSeen;
    if (behind > 0 && member.listed) passTime(member.pools, member.body, behind);
    member.roundsSeen = this.#now;
  }

  /** Call it after a row has changed the member. */
  note(member: Member): void {
    if (member.listed || isSettled(member.pools, member.body)) return;
    member.listed = true;
    this.#unsettled.splice(this.#unsettled.findLastIndex(({ place }) => place < member.place) + 1, 0, member);
  }

  /**
   * Lets some rounds pass. `visit` is handed each creature that they may change, to apply them itself, until it
   * returns false; the rest are left behind. Returns how many it was handed.
   */
  pass(rounds: number, visit: (member: Member) => boolean): number {
    const members = this.#unsettled;
    let [at, kept, more] = [0, 0, true];
    while (more && at < members.length) {
      const member = members[at++]!;
      this.catchUp(member);
      // The first is always visited, so that a row of time is checked even when it changes nobody.
      member.listed = member.place === 0 || !isSettled(member.pools, member.body);
      if (!member.listed) continue;
      members[kept++] = member;
      more = visit(member);
      member.roundsSeen += rounds;
    }
    if (kept < at) members.splice(kept, at - kept);
    this.#now += rounds;
    return kept;
  }

  /** Brings everyone up to date. */
  settle(): void {
    this.pass(0, () => true);
  }
}

import type { Member } from './member.ts';
import type { Reach } from './names.ts';

export type Move = 'join' | 'leave';

/** Whom a `Target` reaches, as things stand. */
export interface Reached {
  readonly targets: readonly Member[];
  /** Those of its sides who are away. */
  readonly passedOver: readonly Member[];
}

/** Who is here. It depends on the rows so far, and also on a later one: a first `join` reaches back. */
export class Presence {
  /** For each of the party, its first `join` or `leave` anywhere in the log. In the order of their rows. */
  readonly #firstMoves = new Map<Member, { readonly row: number; readonly move: Move }>();
  #lastFirstRow = -Infinity;
  #reached = new WeakMap<Reach, Reached>();

  isHere(member: Member): boolean {
    if (member.moved) return member.moved === 'join';
    return member.encounter === '' && this.#firstMoves.get(member)?.move !== 'join';
  }

  move(member: Member, move: Move): void {
    member.moved = move;
    this.changed();
  }

  /** Call it when anyone may have come or gone. */
  changed(): void {
    this.#reached = new WeakMap();
  }

  /** For a `Target` with `all` or a side in it. */
  reach(reach: Reach, row: number): Reached {
    let reached = this.#reached.get(reach);
    if (reached) return reached;
    const [targets, passedOver]: [Member[], Member[]] = [[], []];
    for (const member of reach.members) {
      const isNamed = reach.named.size > 0 && reach.named.has(member);
      if (!isNamed) member.firstGroupRow ??= row;
      (isNamed || this.isHere(member) ? targets : passedOver).push(member);
    }
    reached = { targets, passedOver };
    this.#reached.set(reach, reached);
    return reached;
  }

  /** Learns of a row before it is applied. Returns the first row whose meaning that changes, or Infinity. */
  expect({ members, grouped, named }: Reach, move: Move, row: number): number {
    // A side reaches only those present, so it can see them off but brings nobody in.
    const movers = members.filter(
      (it) => it.encounter === '' && !this.#firstMoves.has(it) && (move === 'leave' || !grouped || named.has(it)),
    );
    for (const member of movers) this.#firstMoves.set(member, { row, move });
    if (movers.length > 0) this.#lastFirstRow = row;
    return move === 'join' ? this.#reachBack(movers) : Infinity;
  }

  /** Forgets the rows from `row` on. Returns the first row whose meaning that changes, or Infinity. */
  forget(row: number): number {
    if (row > this.#lastFirstRow) return Infinity;
    const forgotten = [...this.#firstMoves].filter(([, first]) => first.row >= row);
    for (const [member] of forgotten) this.#firstMoves.delete(member);
    this.#lastFirstRow = row - 1;
    return this.#reachBack(forgotten.flatMap(([member, { move }]) => (move === 'join' ? [member] : [])));
  }

  #reachBack(newcomers: readonly Member[]): number {
    this.changed();
    return newcomers.reduce((first, { firstGroupRow = Infinity }) => Math.min(first, firstGroupRow), Infinity);
  }
}

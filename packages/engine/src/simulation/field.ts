import { D20, rollDie, type Random } from '../dice/index.ts';
import type { Member } from '../ledger/member.ts';
import { Combatant, type Side } from './combatant.ts';

/** The higher total goes first, then the better modifier, and then the coin decides. */
function goesBefore(one: Combatant, other: Combatant): boolean {
  const lead = one.initiative - other.initiative || one.body.creature.init - other.body.creature.init;
  return lead === 0 ? one.coin > other.coin : lead > 0;
}

/** Who is in a fight, in what order, and who still stands. */
export class Field {
  readonly sides: Side[] = [];
  /** In roster order. */
  readonly combatants: readonly Combatant[];
  /** In order of initiative. */
  readonly order: Combatant[];
  sidesStanding = 0;
  #standing = 0;

  constructor(members: readonly Member[]) {
    this.combatants = members.map((member, place) => {
      let side = this.sides.find(({ name }) => name === member.side);
      if (!side) this.sides.push((side = { name: member.side, members: [], ranks: [], standing: 0, foe: undefined }));
      const combatant = new Combatant(member, side, place);
      side.members.push(combatant);
      side.ranks.push(combatant);
      return combatant;
    });
    this.order = [...this.combatants];
  }

  /** Puts everyone back as they entered, and rolls initiative. */
  begin(flatFooted: boolean, random: Random): void {
    const { order } = this;
    this.sidesStanding = this.#standing = 0;
    for (const side of this.sides) {
      side.standing = 0;
      side.foe = undefined;
    }
    for (let count = 0; count < order.length; count++) {
      const combatant = this.combatants[count]!;
      combatant.enter(flatFooted);
      this.review(combatant);
      combatant.initiative = rollDie(D20.max, random) + combatant.quickness;
      combatant.coin = random.next();
      let at = count;
      for (; at > 0 && goesBefore(combatant, order[at - 1]!); at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
  }

  /** Call it whenever the combatant may have fallen, or got up. */
  review(combatant: Combatant): void {
    if (combatant.isOut() === combatant.out) return;
    if (combatant.out) this.#rise(combatant);
    else this.#fall(combatant);
  }

  #rise(combatant: Combatant): void {
    const { side } = combatant;
    combatant.out = false;
    combatant.rank = side.standing;
    side.ranks[side.standing++] = combatant;
    this.#standing++;
    if (side.standing === 1) this.sidesStanding++;
  }

  /** The last in the ranks takes its place. */
  #fall(combatant: Combatant): void {
    const { side, rank } = combatant;
    combatant.out = true;
    (side.ranks[rank] = side.ranks[--side.standing]!).rank = rank;
    this.#standing--;
    if (side.standing === 0) this.sidesStanding--;
  }

  anyFoe(side: Side, random: Random): Combatant {
    const { sides } = this;
    let rank = rollDie(this.#standing - side.standing, random) - 1;
    for (let at = 0; ; at++) {
      const foes = sides[at]!;
      if (foes === side) continue;
      if (rank < foes.standing) return foes.ranks[rank]!;
      rank -= foes.standing;
    }
  }

  /** Of equals it is the first to act, so that no place in the roster draws the attacks. */
  weakestFoe(side: Side, among?: readonly Combatant[]): Combatant {
    let chosen: Combatant | undefined;
    let fewest = Infinity;
    for (const foe of among ?? this.order) {
      if (foe.side === side || foe.out) continue;
      const { points } = foe;
      if (points >= fewest) continue;
      chosen = foe;
      fewest = points;
    }
    return chosen!;
  }
}

import { D20, rollDie, type Random } from '../dice/index.ts';
import type { Member } from '../ledger/member.ts';
import { HARD_PRESSED, HELPLESS } from '../rules/conditions.ts';
import { Combatant, type Side } from './combatant.ts';

const WITHDRAWS = 'withdraws when wounded';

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
    const partyHasFoes = members.some(({ inParty }) => !inParty);
    this.combatants = members.map((member, place) => {
      let side = this.sides.find(({ name }) => name === member.side);
      if (!side)
        this.sides.push(
          (side = {
            name: member.side,
            members: [],
            ranks: [],
            standing: 0,
            fit: 0,
            anyWithdraws: false,
            anyHelpless: false,
            foe: undefined,
          }),
        );
      const combatant = new Combatant(member, side, place);
      const morale = member.body.creature.cells.morale ?? (member.inParty && partyHasFoes && WITHDRAWS);
      combatant.withdraws = morale === WITHDRAWS;
      side.anyWithdraws ||= combatant.withdraws;
      side.members.push(combatant);
      side.ranks.push(combatant);
      return combatant;
    });
    this.order = [...this.combatants];
  }

  /** Puts everyone back as they entered. */
  begin(flatFooted: boolean, apart = false): void {
    this.sidesStanding = this.#standing = 0;
    for (const side of this.sides) {
      side.standing = side.fit = 0;
      side.anyHelpless = false;
      side.foe = undefined;
    }
    for (const combatant of this.combatants) combatant.enter(flatFooted);
    for (const combatant of this.combatants) {
      combatant.engaged = !apart;
      this.#place(combatant);
    }
  }

  rollInitiative(random: Random): void {
    const { order } = this;
    for (let count = 0; count < order.length; count++) {
      const combatant = this.combatants[count]!;
      combatant.initiative = rollDie(D20.max, random) + combatant.quickness;
      combatant.coin = random.next();
      let at = count;
      for (; at > 0 && goesBefore(combatant, order[at - 1]!); at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
  }

  /** Call it whenever the combatant's pools may have changed. */
  review(combatant: Combatant): void {
    if (combatant.review()) this.#place(combatant);
  }

  #place(combatant: Combatant): void {
    const fallen = combatant.hasFallen;
    if (combatant.conditions & HELPLESS) combatant.side.anyHelpless = true;
    if (combatant.side.anyWithdraws) this.#reviewCover(combatant, fallen);
    if ((fallen || combatant.withdrawn) === combatant.out) return;
    if (combatant.out) this.#rise(combatant);
    else this.#fall(combatant);
  }

  /** Those who are hard pressed leave as the first ally is fit to cover them, and come back as the last no longer is. */
  #reviewCover(combatant: Combatant, fallen: boolean): void {
    const { side, pools } = combatant;
    const pressed = !fallen && (combatant.conditions & HARD_PRESSED) !== 0;
    const fit = !fallen && !pressed && !(pools.modifiers.conditions & HELPLESS);
    const wasCovered = side.fit > 0;
    side.fit += Number(fit) - Number(combatant.fit);
    combatant.fit = fit;
    combatant.withdrawn = pressed && combatant.withdraws && side.fit > 0 && !pools.modifiers.given.includes('grappled');
    if (wasCovered !== side.fit > 0) for (const ally of side.members) if (ally !== combatant) this.#place(ally);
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

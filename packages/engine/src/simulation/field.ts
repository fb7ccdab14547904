import { D20, fraction, rollDie, type Random } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import { initiativeScore } from '../rules/initiative.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { Appraisal, type Trial } from './appraisal.ts';
import { Combatant, type Side } from './combatant.ts';

/** Too small to outweigh any other difference in initiative. */
const COIN = 2 ** -12;

/** Who is in a fight, in what order, and who still stands. */
export class Field {
  readonly sides: Side[] = [];
  /** In roster order. */
  readonly combatants: readonly Combatant[];
  /** In order of initiative. */
  readonly order: Combatant[];
  sidesStanding = 0;
  readonly #rules: CombatRules;
  #standing = 0;
  #appraisals = 0;

  constructor(rules: CombatRules, entrants: readonly Entrant[]) {
    this.#rules = rules;
    this.combatants = entrants.map((entrant, place) => {
      let side = this.sides.find(({ name }) => name === entrant.side);
      if (!side) this.sides.push((side = { name: entrant.side, members: [], ranks: [], standing: 0, foe: undefined }));
      const combatant = new Combatant(rules, entrant, side, place);
      side.members.push(combatant);
      side.ranks.push(combatant);
      return combatant;
    });
    this.order = [...this.combatants];
  }

  appraise(trial: Trial): Appraisal {
    return new Appraisal(this.#rules, this.#appraisals++, trial);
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
      this.#place(combatant);
      const { init } = combatant.body.creature;
      // One draw is both the d20 and, in what is left over, the coin.
      const drawn = fraction(random) * D20.max;
      combatant.initiative = (drawn | 0) + 1 + init;
      const score = initiativeScore(combatant.initiative, init) + (drawn - (drawn | 0)) * COIN;
      combatant.initiativeScore = score;
      let at = count;
      for (; at > 0 && order[at - 1]!.initiativeScore < score; at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
  }

  /** Call it whenever the combatant's pools may have changed. */
  review(combatant: Combatant): void {
    if (combatant.review()) this.#place(combatant);
  }

  #place(combatant: Combatant): void {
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

import type { Chance } from '../chance/chance.ts';
import { D20, rollDie, type Random } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import { initiativeScore } from '../rules/initiative.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { Combatant, type Side } from './combatant.ts';

/** Too small to outweigh any other difference in initiative. */
const COIN = 2 ** -44;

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

  constructor(rules: CombatRules, entrants: readonly Entrant[]) {
    this.#rules = rules;
    this.combatants = entrants.map((entrant, place) => {
      let side = this.sides.find(({ name }) => name === entrant.side);
      if (!side) this.sides.push((side = { name: entrant.side, members: [], standing: 0, foe: undefined }));
      const combatant = new Combatant(rules, entrant, side, place);
      side.members.push(combatant);
      return combatant;
    });
    this.order = [...this.combatants];
  }

  /** Puts everyone back as they entered, and rolls initiative. */
  begin(flatFooted: boolean, random: Random, chance: Chance): void {
    const { order } = this;
    for (let count = 0; count < order.length; count++) {
      const combatant = this.combatants[count]!;
      combatant.enter(flatFooted);
      combatant.side.foe = undefined;
      this.review(combatant);
      const { init } = combatant.body.creature;
      combatant.initiative = chance.total('initiative', D20) + init;
      const score = initiativeScore(combatant.initiative, init) + random.next() * COIN;
      combatant.initiativeScore = score;
      let at = count;
      for (; at > 0 && order[at - 1]!.initiativeScore < score; at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
  }

  /** Call it whenever the combatant's pools may have changed. */
  review(combatant: Combatant): void {
    const out = combatant.review();
    if (out === combatant.out) return;
    const { side } = combatant;
    const change = out ? -1 : 1;
    if (side.standing === 0 || side.standing + change === 0) this.sidesStanding += change;
    combatant.out = out;
    side.standing += change;
    this.#standing += change;
  }

  /** Any standing foe of a side or, if some are given, any of those. */
  anyFoe(side: Side, random: Random, among?: readonly Combatant[]): Combatant {
    let skip = rollDie(among?.length ?? this.#standing - side.standing, random);
    for (const foe of among ?? this.order) if (foe.side !== side && !foe.out && --skip === 0) return foe;
    throw new Error('Nobody is left to fight');
  }

  /** In order of initiative, so that no place in the roster draws the attacks on equals. */
  weakestFoe(side: Side, among: readonly Combatant[] = this.order): Combatant {
    let chosen: Combatant | undefined;
    let fewest = Infinity;
    for (const foe of among) {
      if (foe.side === side || foe.out) continue;
      const points = this.#rules.points(foe.pools);
      if (points >= fewest) continue;
      chosen = foe;
      fewest = points;
    }
    return chosen!;
  }
}

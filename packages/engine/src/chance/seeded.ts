import { D20, rollDice, rollDie, seededRandom, type Dice, type Random } from '../dice/index.ts';
import type { Chance, Roll } from './chance.ts';

export class SeededChance implements Chance {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  total(_: Roll, dice: Dice): number {
    return rollDice(dice, this.#random);
  }

  check(_: Roll, need: number, die = D20): boolean {
    return rollDie(die.max, this.#random) >= need;
  }
}

/** Rolls every die from one stream, so the same seed and the same questions always give the same answers. */
export function seededChance(seed: number | string): Chance {
  return new SeededChance(seededRandom(seed));
}

import { rollDice, rollDie, seededRandom, type Dice, type Random } from '../dice/index.ts';
import type { Chance } from './chance.ts';

export class SeededChance implements Chance {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  total(_name: string, dice: Dice): number {
    return rollDice(dice, this.#random);
  }

  check(_name: string, need: number): boolean {
    return rollDie(20, this.#random) >= need;
  }
}

/** Rolls every die from one stream, so the same seed and the same questions always give the same answers. */
export function seededChance(seed: number | string): Chance {
  return new SeededChance(seededRandom(seed));
}

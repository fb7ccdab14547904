import { D20, distribution, type Dice } from '../dice/index.ts';
import type { Chance, Roll } from './chance.ts';

/** Runs a rule once for each way that its dice can fall, turning them over like an odometer. */
export class EnumeratedChance implements Chance {
  readonly #known = new Map<Dice, Float64Array>();
  /** For each roll of the current run, the outcome it shows and how many it has. */
  readonly #shown: number[] = [];
  readonly #sizes: number[] = [];
  #at = 0;
  #chance = 1;

  /** `rule` must ask for the same dice whenever the earlier ones fell the same. Ways that cannot happen are not seen. */
  each<T>(rule: () => T, see: (result: T, chance: number) => void): void {
    const shown = this.#shown;
    shown.length = 0;
    do {
      this.#at = 0;
      this.#chance = 1;
      const result = rule();
      if (this.#chance > 0) see(result, this.#chance);
      while (shown.length > 0 && ++shown[shown.length - 1]! === this.#sizes[shown.length - 1]) shown.pop();
    } while (shown.length > 0);
  }

  #choose(chances: ArrayLike<number>): number {
    this.#sizes[this.#at] = chances.length;
    const outcome = (this.#shown[this.#at++] ??= 0);
    this.#chance *= chances[outcome]!;
    return outcome;
  }

  total(_: Roll, dice: Dice): number {
    if (!this.#known.has(dice)) this.#known.set(dice, distribution(dice).chances);
    return dice.min + this.#choose(this.#known.get(dice)!);
  }

  check(_: Roll, need: number, { max: faces } = D20): boolean {
    const failing = Math.min(faces, Math.max(0, need - 1));
    return this.#choose([failing / faces, (faces - failing) / faces]) === 1;
  }
}

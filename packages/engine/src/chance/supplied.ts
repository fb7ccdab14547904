import { D20, type Dice } from '../dice/index.ts';
import { readWhole, toNumber, type Cell } from '../input/cell.ts';
import { SAVE, type Chance, type Roll } from './chance.ts';
import { readSaveWord } from './save-words.ts';

/** Stops a rule at the first die that nobody has rolled, so that its driver can ask for it. */
export class Unrolled extends Error {
  readonly roll: Roll;
  readonly dice: Dice;

  constructor(roll: Roll, dice: Dice) {
    super(`${dice.text} is needed to ${roll.name}`);
    this.roll = roll;
    this.dice = dice;
  }
}

/** The GM's own dice, in order, and then another source if there is one. */
export class SuppliedChance implements Chance {
  /** Every total handed out. */
  readonly used: (number | 'saved' | 'failed')[] = [];
  readonly #rolls: readonly Cell[];
  readonly #then: Chance | undefined;

  constructor(rolls: readonly Cell[], then?: Chance) {
    this.#rolls = rolls;
    this.#then = then;
  }

  total(roll: Roll, dice: Dice): number {
    const at = this.used.length;
    // The other source is drawn from either way, so that supplying its earlier rolls leaves its later ones alone.
    const drawn = this.#then?.total(roll, dice);
    const total =
      at < this.#rolls.length ? readWhole(`Roll ${at + 1} (${roll.name}, ${dice.text})`, this.#rolls[at], dice) : drawn;
    if (total === undefined) throw new Unrolled(roll, dice);
    this.used.push(total);
    return total;
  }

  save(): number | boolean {
    const given = this.#rolls[this.used.length];
    if (typeof given !== 'string' || toNumber(given) !== undefined) return this.total(SAVE, D20);
    this.#then?.total(SAVE, D20);
    const saved = readSaveWord(`Roll ${this.used.length + 1} (save)`, given);
    this.used.push(saved ? 'saved' : 'failed');
    return saved;
  }

  check(roll: Roll, need: number, die = D20): boolean {
    return this.total(roll, die) >= need;
  }
}

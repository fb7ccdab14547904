import type { PendingChance, Roll } from '../chance/chance.ts';
import { readSaveWord } from '../chance/save-words.ts';
import { D20, type Dice } from '../dice/index.ts';
import { isBlank, readText, readWhole, toNumber, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { counted } from '../input/words.ts';

export const NO_ROLLS: readonly Cell[] = [];

/** Holds the place of a target that has not rolled yet, as does nothing at all between two commas. */
const GAP = /^[-–—?]$/;

const isGap = (roll: Cell) => typeof roll === 'string' && GAP.test(roll);

export function splitRolls(cell: Cell): readonly Cell[] {
  if (isBlank(cell)) return NO_ROLLS;
  if (typeof cell !== 'string') return [cell];
  return readText('Roll', cell)
    .replace(/\bnat(?:ural)?\.? ?(?=\d)|\band\b|(?<=\b(?:failed|made|passed) )(?:save|it)\b/gi, '')
    .replace(/(?<=[,;])\s*(?=[,;][\s,;]*\w)/g, '-')
    .split(/[\s,;/]+/)
    .filter(Boolean);
}

export function saysSaved(roll: string): boolean {
  return /\b(?:saved?|made|pass(?:ed)?|success|half)\b/i.test(roll);
}

/**
 * Hands a row's `Roll` out to its targets. A full list has a place for each target, needed or not.
 * A shorter one goes, in order, to those who need a roll.
 */
export class LoggedRolls implements PendingChance {
  readonly #ask: (roll: Roll, dice: Dice, need?: number) => void;
  #rolls = NO_ROLLS;
  #next = 0;
  #end = 0;
  /** Rolls for each target if the list is full, else 0. */
  #each = 0;

  /** `ask` hears of each roll that is needed and missing. */
  constructor(ask: (roll: Roll, dice: Dice, need?: number) => void) {
    this.#ask = ask;
  }

  open(rolls: readonly Cell[], targets: number, each: number): void {
    this.#rolls = rolls;
    this.#next = 0;
    this.#end = rolls.length;
    this.#each = rolls.length === targets * each ? each : 0;
  }

  turnTo(target: number): void {
    if (this.#each === 0) return;
    this.#next = target * this.#each;
    this.#end = this.#next + this.#each;
  }

  /** Spare rolls mean that the list was not meant the way it was read. */
  close(targets: number, each: number): void {
    const given = this.#rolls.length;
    if (this.#each > 0 || this.#next >= given || this.#next === 0 || (targets === 1 && given <= each)) return;
    const fewer = this.#next < targets * each ? `, or just the ${this.#next} needed` : '';
    refuse('The number of rolls in Roll', given, counted(targets * each, 'roll') + fewer);
  }

  total(roll: Roll, dice: Dice, need?: number): number | undefined {
    const given = this.#next < this.#end ? this.#rolls[this.#next++] : undefined;
    if (given !== undefined && !isGap(given)) return readWhole(`The ${dice.text} in Roll`, given, dice);
    this.#ask(roll, dice, need);
    return undefined;
  }

  save(roll: Roll, need: number | undefined): number | boolean | undefined {
    const given = this.#next < this.#end ? this.#rolls[this.#next] : undefined;
    if (typeof given !== 'string' || isGap(given) || toNumber(given) !== undefined) return this.total(roll, D20, need);
    this.#next += 1;
    return readSaveWord('A save in Roll', given);
  }

  check(roll: Roll, need: number, die = D20): boolean | undefined {
    const natural = this.total(roll, die, need);
    return natural === undefined ? undefined : natural >= need;
  }
}

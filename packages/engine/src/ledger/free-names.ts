import { toNumber, type Cell } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { nameKey } from './roster-lines.ts';

/** `Goblin` for `Goblin 3` and for `Goblin (3)`. */
export function kindOf(name: string): string {
  return name.replace(/(?<=\S) (?:\d+|\(\d+\))$/, '');
}

/** How many names a `Count` takes up. */
export function copiesIn(count: Cell): number {
  return Math.min(Math.max(Math.floor(toNumber(count) ?? 1), 1), LIMITS.creatures);
}

/** The key that `Goblin 3` shares with the other goblins, and its number. */
function numberIn(key: string): [kind: string, number: number] {
  const [, kind = key, number = 0] = /^(.*?),?([1-9]\d{0,8})$/s.exec(key) ?? [];
  return [kind, Number(number)];
}

/** The numbers that are in use among creatures of one kind. */
interface Numbers {
  /** A `Count` has all from 1 to this. */
  copies: number;
  lowest: number;
  highest: number;
}

/** The names that a roster has, compared as the log compares them, and new ones that it lacks. */
export class FreeNames {
  readonly #taken = new Set<string>();
  readonly #reserved = new Set<string>();
  readonly #numbers = new Map<string, Numbers>();

  /** For a word that is kept for another, such as a side. */
  reserve(label: string): void {
    this.#reserved.add(nameKey(label));
  }

  /** For a roster row with this name and `Count`. */
  take(name: string, count = 1): void {
    const key = nameKey(name);
    const [kind, number] = numberIn(key);
    this.#taken.add(key);
    const own = this.#numbersOf(key);
    own.highest = Math.max(own.highest, count);
    if (count > 1) own.copies = Math.max(own.copies, count);
    if (number === 0) return;
    const numbers = this.#numbersOf(kind);
    numbers.lowest = Math.min(numbers.lowest, number);
    numbers.highest = Math.max(numbers.highest, number);
  }

  isFree(name: string, count = 1, isOwner = false): boolean {
    const key = nameKey(name);
    if (this.#taken.has(key) || (this.#reserved.has(key) && !isOwner)) return false;
    const [kind, number] = numberIn(key);
    const isCopy = number > 0 && number <= (this.#numbers.get(kind)?.copies ?? 0);
    return !isCopy && (count === 1 || count < (this.#numbers.get(key)?.lowest ?? Infinity));
  }

  /** Takes the names for a row that is added: its own, or one for each copy that goes on from the last of its kind. */
  numberOn(name: string, count = 1): string[] {
    const [kind, isFirst] = [kindOf(name), this.isFree(name, count) && !this.#numbers.has(nameKey(name))];
    if (!isFirst) return Array.from({ length: count }, () => this.#next(kind, 1, (number) => `${kind} ${number}`));
    this.take(name, count);
    return [name];
  }

  /** Takes a name for a row that has to stay one row, whatever its `Count`: its own, or `Ogre (2)`. */
  setApart(name: string, count = 1): string {
    if (!this.isFree(name, count, true)) return this.#next(name, count, (number) => `${name} (${number})`);
    this.take(name, count);
    return name;
  }

  #next(kind: string, count: number, numbered: (number: number) => string): string {
    const numbers = this.#numbersOf(nameKey(kind));
    do numbers.highest++;
    while (!this.isFree(numbered(numbers.highest), count));
    const name = numbered(numbers.highest);
    this.take(name, count);
    return name;
  }

  #numbersOf(kind: string): Numbers {
    if (!this.#numbers.has(kind)) this.#numbers.set(kind, { copies: 0, lowest: Infinity, highest: 0 });
    return this.#numbers.get(kind)!;
  }
}

import { parseAction } from '../roster/action.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { fold } from '../input/words.ts';

/** What a creature can do, sorted into the `Actions` cell and the `Left Out` cell. */
export class Repertoire {
  #actions: string;
  readonly #names = new Set<string>();
  readonly #leftOut = new Map<string, string>();

  /** A table may have both cells already. */
  constructor(actions = '', leftOut = '') {
    this.#actions = actions;
    if (leftOut) this.#leftOut.set('', leftOut);
  }

  /** Adds an action, or leaves it out if a roster could not read or hold it. Gives whether it is run. */
  run(name: string, parts: readonly (string | false | undefined)[]): boolean {
    let own = name;
    for (let nth = 2; this.#names.has(fold(own)); nth++) own = `${name} ${nth}`;
    const action = `${own} (${parts.filter(Boolean).join(', ')})`;
    const cell = this.#actions ? `${this.#actions}; ${action}` : action;
    const runs = cell.length <= LIMITS.cellText && attempt(() => parseAction(action)).ok;
    if (runs) {
      this.#actions = cell;
      this.#names.add(fold(own));
    } else this.leaveOut(name);
    return runs;
  }

  /** Of two mentions of one thing, the fuller is kept. */
  leaveOut(text: string): void {
    const key = fold(text.replace(/ ?[([].*/, '')) || text;
    if (text.length > (this.#leftOut.get(key)?.length ?? 0)) this.#leftOut.set(key, shorten(text, 400));
  }

  cells(): { actions: string; leftOut: string } {
    const entries = [...this.#leftOut.values()];
    let leftOut = entries.join(', ');
    if (leftOut.length > LIMITS.cellText) leftOut = leftOut.replace(/ \([^()]*\)/g, '');
    if (leftOut.length > LIMITS.cellText)
      leftOut = `${leftOut.slice(0, leftOut.lastIndexOf(', ', LIMITS.cellText - 40))}, and more in its stat block`;
    return { actions: this.#actions, leftOut };
  }
}

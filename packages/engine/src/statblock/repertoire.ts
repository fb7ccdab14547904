import { parseAction } from '../roster/action.ts';
import { spellNamed } from '../roster/spells.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, shorten } from '../input/refusal.ts';
import { fold } from '../input/words.ts';
import { abilityKey } from './paragraphs.ts';
import type { Printed } from './printed.ts';
import { degreeOf, withGist } from './threats.ts';

export type Parts = readonly (string | false | undefined)[];

const fits = (actions: readonly string[]) => actions.join('; ').length <= LIMITS.cellText;

/** What a creature can do, sorted into the `Actions`, `Uses` and `Left Out` cells. */
export class Repertoire {
  readonly #actions: { full: string; short: string }[] = [];
  #uses: string;
  readonly #printed: Printed;
  readonly #names = new Set<string>();
  readonly #pools = new Set<string>();
  readonly #leftOut = new Map<string, string>();
  readonly #settled = new Set<string>();

  /** A table may have these cells already. */
  constructor(printed: Printed) {
    this.#printed = printed;
    const { actions } = printed.fields;
    if (actions) this.#actions.push({ full: actions, short: actions });
    this.#uses = printed.fields.uses ?? '';
  }

  /** Adds an ability that is no spell. A spell's name would bring it that spell's rules. */
  run(name: string, parts: Parts): boolean {
    const runs = this.#add(this.#freeName(spellNamed(name) ? `${name} ability` : name), parts);
    if (runs) this.settle(name);
    return runs;
  }

  /**
   * Adds a known spell, or leaves it out. Its `numbers` alone serve if the cell is too small for all the dice. Under
   * any name but its own it has to spell out what kind of thing it is.
   */
  cast(name: string, spell: string, parts: Parts, numbers?: Parts): boolean {
    const own = this.#freeName(name);
    const runs = spellNamed(own)
      ? this.#add(own, parts, numbers)
      : this.#add(own, [...parts, spellNamed(spell)?.marks]);
    if (!runs) this.leaveOut(name);
    return runs;
  }

  /** Adds a pool of uses, unless it is there already, and gives the part that draws on it. */
  pool(name: string, size: string): string {
    const cell = [this.#uses, `${name} (${size})`].filter(Boolean).join('; ');
    if (!this.#pools.has(name) && cell.length <= LIMITS.cellText) this.#uses = cell;
    this.#pools.add(name);
    return `uses ${name}`;
  }

  /** Marks an ability as dealt with, so that it is not named for its entry or its paragraph. */
  settle(name: string): void {
    this.#settled.add(abilityKey(name));
  }

  isSettled(name: string): boolean {
    return this.#settled.has(abilityKey(name));
  }

  /** Of two mentions of one thing, the fuller is kept. */
  leaveOut(text: string): void {
    const key = abilityKey(text) || text;
    const named = withGist(shorten(text, 400), this.#printed.paragraphs?.get(key)?.text);
    if (named.length > (this.#leftOut.get(key)?.length ?? 0)) this.#leftOut.set(key, named);
  }

  cells(): { actions: string; uses: string; leftOut: string } {
    const threats = [...this.#leftOut.values()].map((text) => ({ text, degree: degreeOf(text) }));
    const entries = threats.sort((one, other) => one.degree - other.degree).map(({ text }) => text);
    let leftOut = [this.#printed.fields.leftOut, ...entries].filter(Boolean).join(', ');
    if (leftOut.length > LIMITS.cellText) leftOut = leftOut.replace(/ \([^()]*\)/g, '');
    if (leftOut.length > LIMITS.cellText)
      leftOut = `${leftOut.slice(0, leftOut.lastIndexOf(', ', LIMITS.cellText - 40))}, and more in its stat block`;
    const actions = this.#actions.map(({ full }) => full);
    for (let at = actions.length - 1; at >= 0 && !fits(actions); at--) actions[at] = this.#actions[at]!.short;
    return { actions: actions.join('; '), uses: this.#uses, leftOut };
  }

  #freeName(name: string): string {
    let own = name;
    for (let nth = 2; this.#names.has(fold(own)); nth++) own = `${name} ${nth}`;
    return own;
  }

  /** Whether a roster could read and hold it. */
  #add(name: string, parts: Parts, numbers = parts): boolean {
    const [full = '', brief = ''] = [parts, numbers].map((it) => `${name} (${it.filter(Boolean).join(', ')})`);
    const short = brief.length < full.length ? brief : full;
    if (!fits([...this.#actions.map((it) => it.short), short]) || !attempt(() => parseAction(full)).ok) return false;
    this.#actions.push({ full, short });
    this.#names.add(fold(name));
    return true;
  }
}

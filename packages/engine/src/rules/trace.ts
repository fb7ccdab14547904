import type { RuleId } from './catalogue/index.ts';

/** One thing a rule can do, and how to put it in words. */
export interface Reason<Operands extends unknown[]> {
  readonly rule: RuleId;
  readonly say: (...operands: Operands) => string;
}

export function reason<Operands extends unknown[]>(
  rule: RuleId,
  say: (...operands: Operands) => string,
): Reason<Operands> {
  return { rule, say };
}

/** A pool or counter that a step moved. A flag counts as 0 or 1. */
export interface Change {
  readonly pool: string;
  readonly from: number;
  readonly to: number;
}

/** One step of an explanation. A step that changes nothing says why. */
export interface Step {
  readonly rule: RuleId;
  readonly text: string;
  readonly changes: readonly Change[];
}

const NO_CHANGES: readonly Change[] = [];

/** Collects what the rules did. Rules call it as `trace?.cite(…)`, so without one an explanation costs nothing. */
export class Trace {
  title = '';
  readonly steps: Step[] = [];
  readonly #pools: object | undefined;
  readonly #last: Record<string, unknown>;

  /** Given the pools that the rules are about to change, each step also lists its changes. */
  constructor(pools?: object) {
    this.#pools = pools;
    this.#last = { ...pools };
  }

  /** Names what is being resolved: `Critical ×3 for 31`. */
  open(title: string): void {
    this.title = title;
  }

  /** Call it after making the change. */
  cite<Operands extends unknown[]>({ rule, say }: Reason<Operands>, ...operands: Operands): void {
    this.steps.push({ rule, text: say(...operands), changes: this.#changes() });
  }

  #changes(): readonly Change[] {
    if (!this.#pools) return NO_CHANGES;
    const changes: Change[] = [];
    const pools = this.#pools as Record<string, unknown>;
    const last = this.#last;
    for (const pool in pools) {
      const value = pools[pool];
      if (value === last[pool] || typeof value === 'object') continue;
      changes.push({ pool, from: Number(last[pool]), to: Number(value) });
      last[pool] = value;
    }
    return changes.length > 0 ? changes : NO_CHANGES;
  }

  /** `27 vigor and 4 wounds, then 3 more wounds` */
  clauses(): string {
    return this.steps.map(({ text }) => text).join(', then ');
  }
}

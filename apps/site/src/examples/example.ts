import type { ActionRequest, AttackRequest, LogEntry, RosterEntry } from '@woundbook/engine';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export interface Field {
  readonly label: string;
  readonly initial: string;
  /** What the reader sees, and the value behind it. A field without choices is typed in. */
  readonly choices?: Readonly<Record<string, string>>;
  /** For a field that takes a whole number. */
  readonly bounds?: Bounds;
  /** Takes the place of `bounds`, where they depend on what is chosen in another field. */
  readonly boundsFor?: (values: Values) => Bounds;
}

/** A little campaign. A log row without a target is aimed at the first creature. */
export interface Scene {
  readonly roster: readonly RosterEntry[];
  readonly log?: readonly LogEntry<string>[];
  /** Made after the log. `d20` is its natural roll; other dice whose purpose is not in `dice` roll their average. */
  readonly attack?: AttackRequest & { readonly d20: string; readonly dice?: Readonly<Record<string, string>> };
  /** Likewise, in place of an attack. */
  readonly action?: ActionRequest & { readonly dice?: Readonly<Record<string, string>> };
  /** For a rule that no log row cites: what the pools were worked out from, what the wounds lost look like, the order of turns, what the players see, or how the party fares in many fights. */
  readonly tell?: 'notes' | 'picture' | 'order' | 'players' | 'risk';
}

export type Values = Readonly<Record<string, string>>;

export interface Example {
  /** Sets the scene, with the figures that the fields do not show. */
  readonly says: string;
  readonly fields: Readonly<Record<string, Field>>;
  scene(values: Values): Scene;
  /** For a common rule: it is offered only under the rule sets that have them. */
  readonly needsWounds?: true;
}

export const withWounds = (it: Example): Example => ({ ...it, needsWounds: true });

export function example<Name extends string>(
  says: string,
  fields: Record<Name, Field>,
  scene: (values: Record<Name, string>) => Scene,
): Example {
  return { says, fields, scene };
}

/** More than any table rolls. */
const POINTS: Bounds = { min: 0, max: 999 };

export const D20: Bounds = { min: 1, max: 20 };

/** A number keeps within `bounds`, so that an example never shows what cannot happen. */
export function typed(label: string, initial: number | string, bounds: Partial<Bounds> = {}): Field {
  return { label, initial: String(initial), ...(typeof initial === 'number' && { bounds: { ...POINTS, ...bounds } }) };
}

/** What a field says of text that it cannot use. The engine would speak of cells and columns that are not in view. */
export function refusal({ label, initial, bounds }: Field, text: string): string {
  const expected = bounds ? `a whole number from ${bounds.min} to ${bounds.max}` : `something like ${initial}`;
  return `${label} is ${text.trim() ? `"${text}"` : 'blank'}; expected ${expected}.`;
}

/** As the engine is to read it, or `undefined` if it is out of bounds. In a cell a 0 would be a blank. */
export function meant({ bounds }: Field, text: string): string | undefined {
  if (!bounds) return text;
  const value = /^\s*\+?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  return value >= bounds.min && value <= bounds.max ? String(value || 'zero') : undefined;
}

/** The first choice is the initial one. */
export function pick(label: string, choices: readonly string[] | Readonly<Record<string, string>>): Field {
  const named: Record<string, string> = Array.isArray(choices)
    ? Object.fromEntries(choices.map((choice: string) => [choice, choice]))
    : { ...(choices as Record<string, string>) };
  return { label, initial: Object.values(named)[0] ?? '', choices: named };
}

/** A correction that puts a pool where the example starts. */
export function startAt(pool: string, amount: number): LogEntry {
  return { event: 'set', amount, details: pool };
}

export function effect(details: string, amount?: string | number, source?: string): LogEntry {
  return { event: 'effect', details, amount, source };
}

import type { AttackRequest, LogEntry, RosterEntry } from '@woundbook/engine';

export interface Field {
  readonly label: string;
  readonly initial: string;
  /** What the reader sees, and the value behind it. A field without choices is typed in. */
  readonly choices?: Readonly<Record<string, string>>;
  readonly numeric?: boolean;
}

/** A little campaign. A log row without a target is aimed at the first creature. */
export interface Scene {
  readonly roster: readonly RosterEntry[];
  readonly log?: readonly LogEntry[];
  /** Made after the log. `d20` is its natural roll; other dice not named in `dice` roll their average. */
  readonly attack?: AttackRequest & { readonly d20: string; readonly dice?: Readonly<Record<string, string>> };
  /** For a rule that no log row cites: what the pools were worked out from, or what the wounds lost look like. */
  readonly tell?: 'notes' | 'picture';
}

export type Values = Readonly<Record<string, string>>;

export interface Example {
  /** Sets the scene, with the figures that the fields do not show. */
  readonly says: string;
  readonly fields: Readonly<Record<string, Field>>;
  scene(values: Values): Scene;
}

export function example<Name extends string>(
  says: string,
  fields: Record<Name, Field>,
  scene: (values: Record<Name, string>) => Scene,
): Example {
  return { says, fields, scene };
}

export function typed(label: string, initial: number | string): Field {
  return { label, initial: String(initial), numeric: typeof initial === 'number' };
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

/** The engine reads a 0 in a cell as a blank, and blank nights as 1. In a field, a 0 is meant. */
export function meantNumber(text: string): string {
  return text.trim() !== '' && Number(text) === 0 ? 'zero' : text;
}

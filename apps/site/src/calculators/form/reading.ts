import type { InputError, Result } from '@woundbook/engine';
import { toCell, type Column } from '@woundbook/engine/sheet';
import { capitalized } from '@woundbook/ui/numbers';
import type { Form } from './address.ts';
import type { Formula } from './formula.ts';

/** A message for each field that is at fault, by its key. */
export type Problems = Readonly<Record<string, string>>;

/** Each value of a field, with its label. */
export type Choices<Value extends string = string> = Readonly<Record<Value, string>>;

export interface Answer<Value> {
  readonly value: Value;
  /** The whole answer in a line. */
  readonly headline: string;
  readonly formula: Formula;
}

export interface Outcome<Value> {
  /** Missing whenever there is a problem. */
  readonly answer?: Answer<Value>;
  readonly problems: Problems;
}

export interface List {
  /** The key that holds the number of rows. A row's fields are `hit.2.amount` and the like. */
  readonly key: string;
  /** What one row is called. */
  readonly noun: string;
  readonly fields: readonly string[];
  readonly least: number;
  readonly most: number;
}

export function listPattern({ key, fields }: List): string {
  return `^${key}\\.[1-9]\\d{0,2}\\.(?:${fields.join('|')})$`;
}

export function badChoice(label: string, text: string, choices: Choices): string | undefined {
  if (Object.hasOwn(choices, text)) return undefined;
  return `${label} is ${text ? `"${text}"` : 'blank'}; expected one of: ${Object.keys(choices).join(', ')}.`;
}

/** Reads a form's fields, and gathers what is wrong with them instead of stopping at the first fault. */
export class Reading {
  readonly problems: Record<string, string> = {};
  readonly #form: Form;

  constructor(form: Form) {
    this.#form = form;
  }

  get failed(): boolean {
    return Object.keys(this.problems).length > 0;
  }

  fault(key: string, message: string): undefined {
    this.problems[key] ??= capitalized(message);
    return undefined;
  }

  raw(key: string): string {
    return this.#form[key] ?? '';
  }

  text(key: string): string {
    return this.raw(key).trim();
  }

  /** As a sheet's cell would have it. A number's 0 is meant, if only to be refused, where a cell's 0 is a blank. */
  cell(key: string, column: Column): string {
    return String(toCell({ ...column, realZero: column.realZero || column.kind !== 'text' }, this.text(key)));
  }

  /** A bad value reads as the first choice, so that the other fields can still be checked. */
  choice<Value extends string>(key: string, label: string, choices: Choices<Value>): Value {
    const problem = badChoice(label, this.raw(key), choices);
    if (problem) this.fault(key, problem);
    return (problem ? Object.keys(choices)[0] : this.raw(key)) as Value;
  }

  flag(key: string, label: string): boolean {
    return this.raw(key) !== '' && this.choice(key, label, { no: 'No', yes: 'Yes' }) === 'yes';
  }

  /** A blank reads as 0, where that is allowed. A bad value reads as `min`. */
  whole(key: string, label: string, min: number, max: number): number {
    const text = this.text(key);
    const digits = text.replace(/^[−–]/, '-');
    const value = /^(?:[+-]?(?:\d+|[1-9]\d{0,2}(?:[, ]\d{3})+))?$/.test(digits)
      ? Number(digits.replace(/[, ]/g, ''))
      : NaN;
    if (value >= min && value <= max) return value;
    this.fault(key, `${label} is ${text ? `"${text}"` : 'blank'}; expected a whole number from ${min} to ${max}.`);
    return min;
  }

  /** The prefix of each row's fields: `hit.1`, `hit.2`. */
  rows({ key, least, most }: List): string[] {
    const count = this.whole(key, 'The number of rows', least, most);
    return Array.from({ length: count }, (_, at) => `${key}.${at + 1}`);
  }

  /** The engine's value, or its refusal laid at a field's door. */
  take<Value>(result: Result<Value>, key: string | ((error: InputError) => string)): Value | undefined {
    if (result.ok) return result.value;
    return this.fault(typeof key === 'string' ? key : key(result.error), result.error.message);
  }

  outcome<Value>(answer: Answer<Value> | undefined): Outcome<Value> {
    return answer && !this.failed ? { answer, problems: {} } : { problems: this.problems };
  }
}

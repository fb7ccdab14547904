import type { Cell, Range, Value } from '@woundbook/engine';
import { href } from '../links.ts';

/** What the playground uses of a function's entry in functions.json. */
export interface Declaration {
  readonly id: string;
  readonly description: string;
  readonly parameters: readonly { readonly name: string; readonly description: string; readonly optional?: boolean }[];
  readonly options?: { readonly cancelable?: boolean };
}

export type Spill = Value[][];

export interface AddInFunction extends Declaration {
  /** Takes a range for each parameter, or `null` for one left out, and throws a {@link CellError} to refuse them. */
  readonly call: (args: readonly (Range | null)[]) => Spill | Promise<Spill>;
}

export class CellError extends Error {
  readonly code: string;

  constructor(code: string, message?: string) {
    super(message);
    this.code = code;
  }
}

type Bound = (...args: readonly (Cell | Range)[]) => Spill | Promise<Spill>;

function runScript(address: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: address, onload: resolve, onerror: reject });
    document.head.append(script);
  });
}

/** Loads the very script that Excel does, standing in for the one global of Office that it needs. */
export async function loadAddIn(): Promise<AddInFunction[]> {
  const bound = new Map<string, Bound>();
  Object.assign(globalThis, {
    CustomFunctions: {
      associate: (id: string, run: Bound) => bound.set(id, run),
      Error: CellError,
      ErrorCode: { invalidValue: '#VALUE!', notAvailable: '#N/A' },
    },
  });
  const [response] = await Promise.all([fetch(href('addin/functions.json')), runScript(href('addin/functions.js'))]);
  const { functions } = (await response.json()) as { functions: Declaration[] };
  return functions.flatMap((declared) => {
    const run = bound.get(declared.id);
    // Excel hands over an invocation after the last argument.
    return run ? { ...declared, call: (args) => run(...args, {}) } : [];
  });
}

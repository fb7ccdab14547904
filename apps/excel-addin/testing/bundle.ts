import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction, constants, createContext } from 'node:vm';
import type { Cell, Range, Value } from '@woundbook/engine';
import type { FunctionsMetadata } from '../build/metadata.ts';

export const DIST = fileURLToPath(new URL('../dist/', import.meta.url));

/** `CustomFunctions.Error`: what a function throws, and what an error cell arrives as. */
export class CellError extends Error {
  readonly code: string;

  constructor(code: string, message?: string) {
    super(message);
    this.code = code;
  }
}

type Answer = Value[][] | Promise<Value[][]>;

export interface Bundle {
  readonly metadata: FunctionsMetadata;
  /** As they were associated. Each takes a range or `null` for every parameter, then an invocation. */
  readonly functions: ReadonlyMap<string, (...args: unknown[]) => Answer>;
  /** Calls a function as Excel would: a lone cell is a range of one, and an omitted argument is `null`. */
  readonly call: (id: string, ...args: (Cell | Range)[]) => Answer;
}

/** A context with no globals of Node's or a browser's. One made from an object is ten times slower to find `Math` in. */
const bareContext = () => Object.assign(createContext(constants.DONT_CONTEXTIFY), { setTimeout });

/** Runs the built functions.js, in a bare context when `isolated`. */
export function loadBundle({ isolated = false } = {}): Bundle {
  const functions = new Map<string, (...args: unknown[]) => Answer>();
  const host = {
    associate: functions.set.bind(functions),
    Error: CellError,
    ErrorCode: { invalidValue: '#VALUE!', notAvailable: '#N/A' },
  };
  const filename = join(DIST, 'functions.js');
  const parsingContext = isolated ? bareContext() : undefined;
  compileFunction(readFileSync(filename, 'utf8'), ['CustomFunctions'], { filename, parsingContext })(host);

  const metadata = JSON.parse(readFileSync(join(DIST, 'functions.json'), 'utf8')) as FunctionsMetadata;
  const parameters = new Map(metadata.functions.map((it) => [it.id, it.parameters]));
  const call: Bundle['call'] = (id, ...args) => {
    const [run, declared] = [functions.get(id), parameters.get(id)];
    if (!run || !declared) throw new Error(`${id} is not both declared and associated`);
    const ranges = declared.map((_, at) =>
      args[at] === undefined ? null : Array.isArray(args[at]) ? args[at] : [[args[at]]],
    );
    return run(...ranges, {});
  };
  return { metadata, functions, call };
}

import { FunctionType, type BaseFunction } from '@univerjs/preset-sheets-core';
import type { FUniver } from '@univerjs/presets';
import type { Cell, Range } from '@woundbook/engine';
import { CellError, type AddInFunction, type Spill } from './add-in.ts';
import type { Anchor, OnResult } from './chances.ts';

/** Why a cell shows an error, which Univer has no place for. */
export interface Refusal extends Anchor {
  readonly message: string;
}

function toRanges({ id, parameters }: AddInFunction, args: readonly unknown[]): (Range | null)[] {
  if (args.length > parameters.length)
    throw new CellError('#VALUE!', `${id} takes at most ${parameters.length} arguments, and was given ${args.length}.`);
  return parameters.map(({ name, optional }, at) => {
    if (at < args.length) return Array.isArray(args[at]) ? (args[at] as Range) : [[args[at] as Cell]];
    // Excel would not let the formula be entered.
    if (!optional) throw new CellError('#VALUE!', `${id} needs its ${name} argument.`);
    return null;
  });
}

/** Univer reads a result's text as if it were typed, making a date of `1/2`, unless it is quoted. */
function toUniver(spill: Spill) {
  const cells = spill.map((row) => row.map((it) => (typeof it === 'string' ? `"${it.replaceAll('"', '""')}"` : it)));
  return cells.length === 1 && cells[0]?.length === 1 ? (cells[0][0] ?? '') : cells;
}

function describe({ id, description, parameters }: AddInFunction) {
  return {
    functionName: id,
    functionType: FunctionType.User,
    description,
    abstract: description,
    functionParameter: parameters.map(({ name, description, optional }) => ({
      name,
      detail: description,
      example: name,
      require: optional ? 0 : 1,
      repeat: 0,
    })),
  };
}

export function registerFunctions(
  api: FUniver,
  functions: readonly AddInFunction[],
  onResult: OnResult,
  refuse: (it: Refusal) => void,
) {
  for (const declared of functions) {
    // Univer calls it as a method of an object that knows which cell is being worked out.
    const endings = ({ subUnitId, row, column }: BaseFunction) => {
      const anchor = { sheet: subUnitId ?? '', row, column };
      const give = (spill: Spill) => {
        onResult(declared.id, anchor, spill);
        return toUniver(spill);
      };
      const fail = (thrown: unknown) => {
        if (!(thrown instanceof CellError)) throw thrown;
        refuse({ ...anchor, message: thrown.message });
        return thrown.code;
      };
      return [give, fail] as const;
    };
    const options = { description: describe(declared) };
    const call = (args: unknown[]) => declared.call(toRanges(declared, args));

    function quick(this: BaseFunction, ...args: unknown[]) {
      const [give, fail] = endings(this);
      try {
        return give(call(args) as Spill);
      } catch (thrown) {
        return fail(thrown);
      }
    }

    function long(this: BaseFunction, ...args: unknown[]) {
      return Promise.resolve(args)
        .then(call)
        .then(...endings(this));
    }

    if (declared.options?.cancelable) api.getFormula().registerAsyncFunction(declared.id, long, options);
    else api.getFormula().registerFunction(declared.id, quick, options);
  }
}

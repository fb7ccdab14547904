import { FunctionType, type BaseFunction } from '@univerjs/preset-sheets-core';
import type { FUniver } from '@univerjs/presets';
import type { Cell, Range, Value } from '@woundbook/engine';
import { CellError, type AddInFunction, type Spill } from './add-in.ts';

/** Why a cell shows an error, which Univer has no place for. */
export interface Refusal {
  readonly sheet: string;
  readonly row: number;
  readonly column: number;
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

/** The headers of columns that hold chances, and the one function whose whole result is one. */
const CHANCES =
  /^(?:(?:Plain )?(?:Wins|(?:Any )?Dead)|Wounded|Unconscious|Draw|Chance|At Least|(?:Wins |Risk )?Margin)$/;
const CHANCE_FUNCTION = 'DICE_CHANCE';

/** Univer reads a result's text as if it were typed: it makes a date of `1/2` unless that is quoted, and formats `50%`. */
function toUniver(id: string, spill: Spill) {
  const isChance = (column: number) => id === CHANCE_FUNCTION || CHANCES.test(String(spill[0]?.[column]));
  const written = (value: Value, column: number) => {
    if (typeof value === 'string') return `"${value.replaceAll('"', '""')}"`;
    return isChance(column) ? `${(value * 100).toFixed(13)}%` : value;
  };
  const cells = spill.map((row) => row.map(written));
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

export function registerFunctions(api: FUniver, functions: readonly AddInFunction[], refuse: (it: Refusal) => void) {
  for (const declared of functions) {
    // Univer calls it as a method of an object that knows which cell is being worked out.
    const refusing = ({ subUnitId = '', row, column }: BaseFunction) => {
      return (thrown: unknown) => {
        if (!(thrown instanceof CellError)) throw thrown;
        refuse({ sheet: subUnitId ?? '', row, column, message: thrown.message });
        return thrown.code;
      };
    };
    const options = { description: describe(declared) };
    const call = (args: unknown[]) => declared.call(toRanges(declared, args));

    function quick(this: BaseFunction, ...args: unknown[]) {
      try {
        return toUniver(declared.id, call(args) as Spill);
      } catch (thrown) {
        return refusing(this)(thrown);
      }
    }

    function long(this: BaseFunction, ...args: unknown[]) {
      return Promise.resolve(args)
        .then(call)
        .then((spill) => toUniver(declared.id, spill), refusing(this));
    }

    if (declared.options?.cancelable) api.getFormula().registerAsyncFunction(declared.id, long, options);
    else api.getFormula().registerFunction(declared.id, quick, options);
  }
}

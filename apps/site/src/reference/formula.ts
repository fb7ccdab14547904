import type { Cell, Range, SheetFunction } from '@woundbook/engine/sheet';
import { formula as withItsData } from '../calculators/form/formula.ts';
import { formulaHref } from '../links.ts';

const isRange = (argument: Cell | Range): argument is Range => Array.isArray(argument);

export function signature({ id, params }: SheetFunction): string {
  return `=${id}(${params.map(({ name, optional }) => (optional ? `[${name}]` : name)).join(', ')})`;
}

/** A cell as Excel would show it. */
export function cellText(cell: Cell): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(4)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' ? cell : '';
}

/** Text of several lines is better seen in a cell of its own than inside a formula. */
export function inOwnCells(argument: Cell | Range): Range | undefined {
  if (isRange(argument)) return argument;
  return typeof argument === 'string' && argument.includes('\n') ? [[argument]] : undefined;
}

/** A call as a GM would type it. A range goes by its parameter's name. */
export function formula({ id, params }: SheetFunction, args: readonly (Cell | Range)[]): string {
  const typed = args.map((argument, at) => {
    if (inOwnCells(argument)) return params[at]?.name;
    return typeof argument === 'string' ? `"${argument.replaceAll('"', '""')}"` : cellText(argument);
  });
  return `=${id}(${typed.join(', ')})`;
}

/** Opens the call in the playground, with its ranges written into it. */
export function playgroundHref({ id }: SheetFunction, args: readonly (Cell | Range)[]): string {
  const value = (cell: Cell) => (typeof cell === 'number' ? cell : cellText(cell));
  const { text = '' } = withItsData(
    id,
    ...args.map((it) => (isRange(it) ? it.map((row) => row.map(value)) : value(it))),
  );
  return formulaHref(text);
}

import { isBlank, type Cell, type Range } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { list } from '../input/words.ts';
import { RULE_SETS } from '../rules/rule-sets.ts';
import type { Parameter } from './declaration.ts';

function isRange(argument: Cell | Range): argument is Range {
  return Array.isArray(argument);
}

export function toRange(argument: Cell | Range): Range {
  return isRange(argument) ? argument : [[argument]];
}

/** An argument of a table function that takes one value. */
export function singleCell(field: string, argument: Cell | Range): Cell {
  const [cell, another] = toRange(argument)
    .flat()
    .filter((it) => !isBlank(it));
  return another === undefined ? cell : refuse(field, cell, 'a single cell', 'with more beside it');
}

export function required(name: string, help: string): Parameter {
  return { name, help, optional: false };
}

export function optional(name: string, help: string): Parameter {
  return { name, help, optional: true };
}

export const ROSTER = required(
  'roster',
  'The roster with its header row. A creature needs a Name, Con, and Hit Dice or HP.',
);
export const LOG = required('log', 'The log with its header row: Target, Event, Amount, Dice, Details, Roll, Source.');
export const RULES = optional(
  'rules',
  `${list(RULE_SETS.map(({ id, name }) => `${id} for ${name}`))}. Blank is the first.`,
);
export const RULINGS = optional(
  'rulings',
  'Two columns, switch and value. A switch that is left out keeps its default.',
);

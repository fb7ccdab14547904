import { isBlank, type Cell, type Range } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { keysOf } from '../input/table.ts';
import { fold, list, Vocabulary } from '../input/words.ts';

/** Each switch's values. The first is the default. */
export const SWITCH_VALUES = {
  'extra-hit-points': ['keep', 'drop'],
  'bleed-dazes': ['on', 'off'],
  'no-con-at-zero': ['destroyed', 'fights-on'],
  'combat-fee': ['off', 'on'],
  'spell-fatigue': ['off', 'd4', 'd6', 'd8', 'd10', 'd12'],
  'stray-surprise': ['off', 'on'],
  'extra-dice': ['multiplied', 'added', 'ignored'],
  'resistance-vs-wounds': ['divide', 'subtract'],
  'raise-low-resistance': ['on', 'off'],
  'regeneration-and-death': ['holds-off', 'dies'],
  'enhancement-vs-dr': ['on', 'off'],
  'rage-when-unconscious': ['ends', 'lasts'],
  'no-con-wounds': ['score', 'none'],
} as const;

export type SwitchName = keyof typeof SWITCH_VALUES;

/** A value for every switch. */
export type Rulings = { readonly [Name in SwitchName]: (typeof SWITCH_VALUES)[Name][number] };

/**
 * Each switch that came after format 1: the format that brought it, and how play went before. Upgrading a saved
 * campaign writes that value out.
 */
export const LATER_SWITCHES: { readonly [Name in SwitchName]?: { since: number; older: Rulings[Name] } } = {
  'regeneration-and-death': { since: 2, older: 'dies' },
  'enhancement-vs-dr': { since: 3, older: 'off' },
  'rage-when-unconscious': { since: 3, older: 'lasts' },
  'no-con-wounds': { since: 3, older: 'score' },
};

const NAMES = new Vocabulary(keysOf(SWITCH_VALUES));

export const DEFAULT_RULINGS = Object.fromEntries(NAMES.words.map((name) => [name, SWITCH_VALUES[name][0]])) as Rulings;

const SPELLINGS = new Map([
  ['true', 'on'],
  ['yes', 'on'],
  ['false', 'off'],
  ['no', 'off'],
]);

function readValue(name: SwitchName, cell: Cell): string {
  const values: readonly string[] = SWITCH_VALUES[name];
  const word = typeof cell === 'object' ? '' : fold(String(cell)).replace(/^1d/, 'd');
  return (
    values.find((value) => fold(value) === (SPELLINGS.get(word) ?? word)) ??
    refuse(`The ruling ${name}`, cell, list(values))
  );
}

function isHeading(name: Cell, value: Cell): boolean {
  return (
    isBlank(value) || (typeof name === 'string' && /^(?:switch(?:es)?|rulings?|name|setting|option)$/.test(fold(name)))
  );
}

/** Reads rows of switch and value. A title or header above them is passed over, and a blank value is the default. */
export function readRulings(cells: Range): Rulings {
  const chosen: Partial<Record<SwitchName, string>> = {};
  for (const row of cells) {
    const at = row.findIndex((cell) => !isBlank(cell));
    if (at < 0) continue;
    const [cell, value] = [row[at], row[at + 1]];
    const known = typeof cell === 'string' && NAMES.find(cell);
    if (!known && Object.keys(chosen).length === 0 && (cells.length > 1 || row.length > 1) && isHeading(cell, value))
      continue;
    const name = NAMES.read('A switch in rulings', cell);
    if (row.length < 2) refuse('rulings', cell, 'two columns, switch and value', 'with no value beside it');
    const choice = isBlank(value) ? DEFAULT_RULINGS[name] : readValue(name, value);
    if ((chosen[name] ?? choice) !== choice)
      refuse(`The ruling ${name}`, value, 'one value', `but also ${chosen[name]}`);
    chosen[name] = choice;
  }
  return { ...DEFAULT_RULINGS, ...chosen } as Rulings;
}

import { isBlank, readText, readWhole, toNumber, type Cell } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { plain } from '../input/words.ts';
import type { Creature, HitDice } from './creature.ts';
import { parseHitDice } from './hit-dice.ts';

const NPC_CLASS = /^\W*(?:adept|aristocrat|commoner|expert|warrior)(?![a-z])/i;

/** `1/2` and `0.5` as well as whole numbers, or `undefined` if the cell is something else. */
function toLevel(field: string, cell: Cell): number | undefined {
  const fraction = typeof cell === 'string' ? /^'?1 ?\/ ?([2-9]|10)$/.exec(plain(cell).trim()) : null;
  if (fraction) return 1 / Number(fraction[1]);
  const value = toNumber(cell);
  if (value === undefined) return undefined;
  return value > 0 && value < 1 ? value : readWhole(field, cell, { min: 1 });
}

/** Hit Dice may be dice or a bare count, and a character sheet's lone `d10` stands for one die a level. */
export function readHitDiceAndLevel(
  diceCell: Cell,
  levelCell: Cell,
  field = 'Hit Dice',
): { hitDice?: HitDice; level?: number } {
  const stated = isBlank(levelCell)
    ? undefined
    : (toLevel('Level', levelCell) ?? refuse('Level', levelCell, 'a number'));
  if (isBlank(diceCell)) return { level: stated };
  const count = toLevel(field, diceCell);
  if (count !== undefined) return { level: Math.max(count, stated ?? 0) };

  const hitDice = parseHitDice(readText(field, diceCell), field);
  const [die] = hitDice.terms;
  if (stated === undefined || stated <= hitDice.count) return { hitDice, level: hitDice.count };
  if (hitDice.count !== 1 || !die) return { hitDice, level: stated };
  if (hitDice.bonus !== undefined)
    refuse(field, diceCell, `all of its dice, such as ${stated}d${die.sides}`, `but Level is ${stated}`);
  return { hitDice: { terms: [{ count: stated, sides: die.sides }], count: stated, bonus: undefined }, level: stated };
}

/** True for a PC class whose levels leave no room for racial Hit Dice. */
export function hasFullFirstDie(classes: string, level: number | undefined): boolean {
  if (classes === '' || NPC_CLASS.test(classes)) return false;
  const classLevels = classes.match(/\d+/g)?.reduce((sum, levels) => sum + Number(levels), 0);
  return classLevels === undefined || classLevels >= (level ?? 0);
}

/** The level of a creature that `purpose` cannot do without. */
export function levelFor(creature: Pick<Creature, 'name' | 'level'>, purpose: string): number {
  return (
    creature.level ??
    refuse(`${creature.name}'s Hit Dice`, '', `Hit Dice or a Level in the roster, which ${purpose} needs`)
  );
}

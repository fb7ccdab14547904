import { readText, readWhole, toNumber, type Cell } from '../input/cell.ts';
import type { CellNotes } from '../input/cell-notes.ts';
import { refuse } from '../input/refusal.ts';
import { plain, signed, Vocabulary, wordsOf } from '../input/words.ts';
import type { Creature, HitDice } from './creature.ts';
import { figure } from './figures.ts';
import { parseHitDice } from './hit-dice.ts';

/** `1/2` and `0.5` as well as whole numbers, or `undefined` if the cell is something else. */
function toLevel(field: string, cell: Cell): number | undefined {
  const fraction = typeof cell === 'string' ? /^'?1 ?\/ ?([2-9]|10)$/.exec(plain(cell).trim()) : null;
  if (fraction) return 1 / Number(fraction[1]);
  const value = toNumber(cell);
  if (value === undefined) return undefined;
  return value > 0 && value < 1 ? value : readWhole(field, cell, { min: 1 });
}

export function readLevel(cell: Cell, notes: CellNotes): number {
  return (
    toLevel(notes.field, cell) ?? figure({ min: 1, units: /^(?:lvl?|l|hd|(?:st|nd|rd|th)(?:level)?)$/ })(cell, notes)
  );
}

/** What a cell of Hit Dice holds. */
export interface DiceCell {
  readonly count: number;
  /** Absent for a bare count. */
  readonly hitDice?: HitDice;
  readonly hp?: number;
}

/** Dice, a bare count, or dice with their hit points: `4d8+11 (29 hp)`. */
export function readDiceCell(field: string, cell: Cell): DiceCell {
  const count = toLevel(field, typeof cell === 'string' ? cell.replace(/(?<=\d) ?(?:hd|hit dice)$/i, '') : cell);
  if (count !== undefined) return { count };
  const text = readText(field, cell);
  const [, dice = text, hp] = /^(.*\d) ?\((\d+) ?hp\)$/i.exec(text) ?? [];
  const hitDice = parseHitDice(dice, field);
  return { count: hitDice.count, hitDice, hp: hp === undefined ? undefined : readWhole('HP', hp, { min: 1 }) };
}

/** What a `Class` says of a creature's Hit Dice. */
export interface Classes {
  /** Its first class is not one of the five for NPCs. */
  readonly heroic: boolean;
  /** The sum of its class levels, if they are written. */
  readonly levels: number | undefined;
}

const NPC_CLASSES = new Vocabulary(['adept', 'aristocrat', 'commoner', 'expert', 'warrior'], {
  adept: ['adp'],
  aristocrat: ['ari', 'aristo'],
  commoner: ['com'],
  expert: ['exp'],
  warrior: ['war', 'warr'],
});

/** 9 for `fighter 4/rogue 5`. */
export function sumOfLevels(text: string): number | undefined {
  return text.match(/\d+/g)?.reduce((sum, levels) => sum + Number(levels), 0);
}

/** `fighter 4/rogue 5`, `orc warrior 5`, `War5`, `5th-level expert`. */
export function readClasses(cell: Cell, notes: CellNotes): Classes {
  const text = plain(readText(notes.field, cell)).toLowerCase();
  const [first = ''] = text.replace(/^\W*(?:level|lvl)? ?\d+/, '').split(/[\d/,;]/);
  // `war priest` and `psychic warrior` are classes of their own.
  const words = wordsOf(first.replace(/\bwar\b(?=[ -][a-z])(?! l(?:eve|v)l)|psychic warrior/, ''));
  const heroic = !words.some((word) => NPC_CLASSES.find(word));
  for (const word of heroic ? words : []) {
    const meant = word === 'npc' ? 'warrior' : word.length > 3 && NPC_CLASSES.guess(word);
    if (meant && !/^(?:ward|warp|wary|wars)$/.test(word)) notes.nearMiss(word, meant);
  }
  return { heroic, levels: sumOfLevels(text) };
}

/** The level is the larger of the two, and a character sheet's lone `d10` stands for one die a level. */
export function levelAndDice(
  dice: DiceCell | undefined,
  stated: number | undefined,
  classLevels: number | undefined,
): { hitDice?: HitDice; level?: number } {
  if (!dice) return { level: stated };
  const { count, hitDice } = dice;
  const lone = count === 1 ? hitDice?.terms[0] : undefined;
  const level = Math.max(count, stated ?? (lone && hitDice?.bonus === undefined ? classLevels : 0) ?? 0);
  if (!lone || level === 1) return { hitDice, level };
  if (hitDice?.bonus !== undefined) {
    const particulars = { cause: `but Level is ${level}`, code: 'contradiction', column: 'hitDice' } as const;
    const written = `1d${lone.sides}${signed(hitDice.bonus)}`;
    refuse('Hit Dice', written, `all of its dice, such as ${level}d${lone.sides}`, particulars);
  }
  return { hitDice: { terms: [{ count: level, sides: lone.sides }], count: level, bonus: undefined }, level };
}

/** The level of a creature that `purpose` cannot do without. */
export function levelFor(creature: Pick<Creature, 'name' | 'level'>, purpose: string): number {
  return (
    creature.level ??
    refuse(`${creature.name}'s Hit Dice`, '', `Hit Dice or a Level in the roster, which ${purpose} needs`)
  );
}

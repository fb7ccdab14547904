export { DiceBatch } from './batch.ts';
export { addDice, constant, D20, die, plusBonus, repeatDice } from './build.ts';
export type { Dice } from './dice.ts';
export { chanceAtLeast, chancesAtLeast, distribution, type Distribution } from './distribution.ts';
export { mean } from './mean.ts';
export { parseDice } from './parse.ts';
export { seededRandom, type Random } from './random.ts';
export { fraction, rollDice, rollDie } from './roll.ts';

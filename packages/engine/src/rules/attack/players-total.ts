import type { Chance, Roll } from '../../chance/chance.ts';
import { D20, plusBonus } from '../../dice/index.ts';
import { LIMITS } from '../../input/limits.ts';

/** How far a player's real bonus may be from the expected one, for flanking, Power Attack and the like. */
const SLACK = 5;

const NATURAL: Roll = { purpose: 'natural', name: 'the natural die' };

/** A natural roll that does what the real one did. That one is asked for only if the total leaves it open. */
export function naturalBehind(
  total: number,
  expectedBonus: number,
  ac: number,
  threat: number,
  chance: Chance,
): number {
  const likely = total - expectedBonus;
  const open = total >= ac ? likely + SLACK >= threat || likely - SLACK <= 1 : likely + SLACK >= 20;
  return open ? chance.total(NATURAL, D20) : Math.max(2, likely);
}

/** A player's rolls, which come as totals: the confirmation with `bonus` in it, and damage with anything. */
export function asTotals(chance: Chance, natural: number, bonus: number): Chance {
  return {
    check: (roll, need, die) => chance.check(roll, need, die),
    save: chance.save?.bind(chance),
    total(roll, dice) {
      if (roll.purpose === 'attack') return natural;
      if (roll.purpose === 'confirm') return chance.total(roll, plusBonus(dice, bonus)) - bonus;
      const anything = { ...dice, text: dice.text, min: 0, max: LIMITS.amount };
      return chance.total(roll, roll.purpose === 'damage' ? anything : dice);
    },
  };
}

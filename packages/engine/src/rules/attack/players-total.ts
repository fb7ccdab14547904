import type { Chance } from '../../chance/chance.ts';
import { purposeOf } from '../../chance/purpose.ts';
import { D20, plusBonus, type Dice } from '../../dice/index.ts';
import { LIMITS } from '../../input/limits.ts';

/** How far a player's real bonus may be from the expected one, for flanking, Power Attack and the like. */
const SLACK = 5;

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
  return open ? chance.total('the natural die', D20) : Math.max(2, likely);
}

/** The rest of a player's rolls, which come as totals too: the confirmation with `bonus` in it, and damage with anything. */
export function asTotals(chance: Chance, bonus: number): Chance {
  return {
    check: (name, need) => chance.check(name, need),
    total(name: string, dice: Dice): number {
      const purpose = purposeOf(name);
      if (purpose === 'confirm') return chance.total(name, plusBonus(dice, bonus)) - bonus;
      return chance.total(name, purpose === 'damage' ? { ...dice, text: dice.text, min: 0, max: LIMITS.amount } : dice);
    },
  };
}

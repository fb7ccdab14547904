import { isCompound, type Compound, type Dice, type Selection } from './dice.ts';
import { distribution } from './distribution.ts';
import { highestMeans } from './pools.ts';

function selectedMean({ left, right: { bonus: selected }, sides }: Compound, selection: Selection): number {
  const highest = highestMeans(left.max, sides, selected);
  const meanOf = (rolled: number): number => {
    // Turned upside down, the highest dice are the lowest.
    const lowest = Math.min(selected, rolled) * (sides + 1) - highest[rolled]!;
    const all = (rolled * (sides + 1)) / 2;
    return { kh: highest[rolled]!, kl: lowest, dh: all - highest[rolled]!, dl: all - lowest }[selection];
  };
  // The mean of a selection is not linear in the size of its pool, so a rolled size needs its distribution.
  return distribution(left).chances.reduce((sum, chance, at) => sum + chance * meanOf(left.min + at), 0);
}

export function mean(dice: Dice): number {
  if (!isCompound(dice)) return dice.bonus + (dice.count * (dice.sides + 1)) / 2;
  switch (dice.kind) {
    case 'sum':
      return dice.bonus + mean(dice.left) + mean(dice.right);
    case 'negative':
    case 'product':
    case 'repeat':
      return dice.bonus + mean(dice.left) * mean(dice.right);
    default:
      return dice.bonus + selectedMean(dice, dice.kind);
  }
}

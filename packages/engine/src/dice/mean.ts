import { isCompound, keepsHighest, keptOf, type Compound, type Dice, type Selection } from './dice.ts';
import { distribution } from './distribution.ts';
import { highestMeans } from './pools.ts';

function selectedMean({ left, right: { bonus: selected }, sides }: Compound, selection: Selection): number {
  const highest = highestMeans(left.max, sides, selected);
  // A rolled count is the one place where the mean is not linear.
  return distribution(left).chances.reduce((sum, chance, index) => {
    const rolled = left.min + index;
    const drops = selection === 'dh' || selection === 'dl';
    // Whichever dice are dropped, those left are the lowest or, turned upside down, the highest.
    const keptHighest = drops
      ? keptOf(selection, selected, rolled) * (sides + 1) - ((rolled * (sides + 1)) / 2 - highest[rolled]!)
      : highest[rolled]!;
    const kept = keepsHighest(selection)
      ? keptHighest
      : keptOf(selection, selected, rolled) * (sides + 1) - keptHighest;
    return sum + chance * kept;
  }, 0);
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

import { attack, diceMean, orThrow, type LogEntry, type RollNeeded } from '@woundbook/engine';
import { rollThrough } from '@woundbook/ui/roll-through';
import { ASH } from './cast.ts';

const HITTING_D20 = 10;

/**
 * The Amount of typed dice that roll their average, type by type. An attack with them has the engine read them.
 * Anything but dice gives an Amount that the log refuses.
 */
export function averageAmount(dice: string): LogEntry['amount'] {
  let fraction = 0;
  // Only the total is rounded down.
  function average(needs: RollNeeded): number {
    const mean = orThrow(diceMean(needs.dice)) + fraction;
    fraction = mean - Math.floor(mean);
    return Math.floor(mean);
  }
  const request = { target: ASH.name, weapon: `hit +20 (${dice})` };
  const { result } = rollThrough((rolls) => attack({ roster: [ASH] }, { ...request, rolls }), average, [HITTING_D20]);
  // A log takes a bare number in Dice for a count of dice, which has no average.
  return (result.ok && result.value.done && /d/i.test(dice) ? result.value.entries[0]?.amount : null) ?? Number.NaN;
}

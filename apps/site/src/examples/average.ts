import { attack, diceMean, orThrow, type LogEntry } from '@woundbook/engine';
import { ASH } from './cast.ts';

const HITTING_D20 = 10;

/**
 * The Amount of typed dice that roll their average, type by type. An attack with them has the engine read them.
 * Anything but dice gives an Amount that the log refuses.
 */
export function averageAmount(dice: string): LogEntry['amount'] {
  const rolls = [HITTING_D20];
  let fraction = 0;
  for (;;) {
    const swung = attack({ roster: [ASH] }, { target: ASH.name, weapon: `hit +20 (${dice})`, rolls });
    // A log takes a bare number in Dice for a count of dice, which has no average.
    if (!swung.ok || !/d/i.test(dice)) return Number.NaN;
    if (swung.value.done) return swung.value.entries[0]?.amount ?? Number.NaN;
    // Only the total is rounded down.
    const mean = orThrow(diceMean(swung.value.needs.dice)) + fraction;
    fraction = mean - Math.floor(mean);
    rolls.push(Math.floor(mean));
  }
}

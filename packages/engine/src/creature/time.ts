import { counted } from '../input/words.ts';

export const ROUNDS_A_MINUTE = 10;

export const ROUNDS_AN_HOUR = 60 * ROUNDS_A_MINUTE;

export const ROUNDS_A_DAY = 24 * ROUNDS_AN_HOUR;

/** `2 rounds`, or `7 minutes` when they are whole. */
export function duration(rounds: number): string {
  return rounds % ROUNDS_A_MINUTE === 0 ? counted(rounds / ROUNDS_A_MINUTE, 'minute') : counted(rounds, 'round');
}

const ROUNDS_BY_INITIAL: Readonly<Record<string, number>> = { m: ROUNDS_A_MINUTE, h: ROUNDS_AN_HOUR, d: ROUNDS_A_DAY };

/** For any spelling of a round, a minute, an hour or a day, in lower case. */
export function roundsIn(unit: string): number {
  return ROUNDS_BY_INITIAL[unit.charAt(0)] ?? 1;
}

const COUNTED_IN_ROUNDS = 10 * ROUNDS_A_MINUTE;

/** As for a daze, but nobody counts the rounds in ten minutes, the minutes in three hours, or the hours in three days. */
export function longDuration(rounds: number): string {
  if (rounds <= COUNTED_IN_ROUNDS) return duration(rounds);
  if (rounds < 3 * ROUNDS_AN_HOUR)
    return `${rounds % ROUNDS_A_MINUTE > 0 ? 'over ' : ''}${duration(rounds - (rounds % ROUNDS_A_MINUTE))}`;
  const [unit, each] =
    rounds % ROUNDS_A_DAY === 0 || rounds >= 3 * ROUNDS_A_DAY ? ['day', ROUNDS_A_DAY] : ['hour', ROUNDS_AN_HOUR];
  const whole = counted(Math.floor(rounds / each), unit);
  if (rounds % each === 0) return whole;
  const minutes = Math.floor((rounds % each) / ROUNDS_A_MINUTE);
  return unit === 'hour' && minutes > 0 ? `${whole} ${counted(minutes, 'minute')}` : `over ${whole}`;
}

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

/**
 * The time that an effect has left, which keeps to one unit as it counts down. Nobody counts the rounds in ten minutes,
 * or the minutes in a day, so there the one that has begun counts whole.
 */
export function timeLeft(rounds: number): string {
  if (rounds < 10 * ROUNDS_A_MINUTE) return counted(rounds, 'round');
  const [minutes, hours] = [Math.ceil(rounds / ROUNDS_A_MINUTE), Math.ceil(rounds / ROUNDS_AN_HOUR)];
  if (minutes < 180) return counted(minutes, 'minute');
  const [count, each, unit, larger] = minutes < 24 * 60 ? [minutes, 60, 'minute', 'hour'] : [hours, 24, 'hour', 'day'];
  const whole = counted(Math.floor(count / each), larger);
  return count % each > 0 ? `${whole} ${counted(count % each, unit)}` : whole;
}

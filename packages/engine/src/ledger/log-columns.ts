import type { Headers } from '../input/table.ts';

/** A log row as plain data. Each field takes what its column takes. */
export interface LogEntry {
  /** A name, several separated by commas, a side, or `all`. */
  target?: string;
  /** `damage` if not given. */
  event?: string;
  /** `12`, or split by type: `8 slashing + 4 fire`. */
  amount?: number | string;
  /** The dice behind the amount, unmultiplied: `1d6+2 plus 2d6`, or a count. */
  dice?: number | string;
  /** `crit x3, magic`. */
  details?: string;
  /** The natural die for the row's check, or a list for several checks or targets. */
  roll?: number | string;
  /** The attacker, or where temporary points come from. */
  source?: string;
}

export type LogKey = keyof LogEntry;

export const LOG_HEADERS: Headers<LogKey> = {
  target: ['Target', 'Targets', 'Who', 'Name', 'Creature'],
  event: ['Event', 'Events'],
  amount: ['Amount', 'Amt', 'Damage', 'Dmg'],
  dice: ['Dice', 'Damage Dice'],
  details: ['Details', 'Detail'],
  roll: ['Roll', 'Rolls'],
  source: ['Source', 'Attacker'],
};

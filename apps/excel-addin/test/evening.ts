import type { LogEntry, RosterEntry, RuleSetId } from '@woundbook/engine';
import { LOG_KEYS, ROSTER_KEYS, toRows } from '@woundbook/workbook';

/** Vigor is HP less the Con modifier for each Hit Die. Wounds are twice Con. */
const ROSTER: RosterEntry[] = [
  { name: 'Ash', side: 'Party', hitDice: '5d10+10', hp: 40, con: 14, armorHp: 30, armorHardness: 10 },
  { name: 'Bryn', side: 'Party', hitDice: '5d8+5', hp: 30, con: 12 },
  { name: 'Corvin', side: 'Party', hitDice: '5d8', hp: 26, con: 10, attack: 'rapier +8 (1d6+2/18-20)' },
  { name: 'Dara', side: 'Party', hitDice: '5d6', hp: 20, con: 10 },
  { name: 'Brute', side: 'Foes', hitDice: '6d8+18', hp: 45, con: 16, attack: 'hook +9 (2d6+6/x3)', dr: '5/magic' },
  { name: 'Hound', side: 'Foes', count: 2, hitDice: '2d10', hp: 11, con: 10, attack: 'bite +4 (1d6+2)' },
];

const ROUND: LogEntry = { event: 'rounds', amount: 1 };

/** Five rounds. Under the header, the critical on Ash is row 4. */
const FIGHT: LogEntry[] = [
  { target: 'Hound 1, Hound 2', amount: 9, dice: '3d6', details: 'fire, area' },
  ROUND,
  { target: 'Ash', amount: 24, details: 'crit x3', source: 'Brute' },
  { target: 'Dara', amount: 7, source: 'Hound 1' },
  ROUND,
  { target: 'Brute', amount: 15, source: 'Ash' },
  { target: 'Hound 1', amount: 14, details: 'crit', source: 'Corvin' },
  ROUND,
  { target: 'Ash', amount: 13, source: 'Brute' },
  { target: 'Ash', event: 'heal', amount: 10, source: 'Bryn' },
  ROUND,
  { target: 'Brute', amount: 30, details: 'magic', source: 'Ash' },
  ROUND,
];

const WEEK: Record<RuleSetId, LogEntry[]> = {
  wv: [{ target: 'Party', event: 'rest', amount: 7 }],
  hp: [{ target: 'Party', event: 'rest', amount: 7 }],
  war: [
    { target: 'Ash, Hound 1', event: 'first aid' },
    { target: 'Ash, Dara', event: 'rest', amount: 7, roll: '1 1 1 1 1 1 1 1 1 1 1 1 1 1' },
    { target: 'Ash', event: 'recover', details: 'treated', roll: 19 },
  ],
};

/** Four characters against three monsters, with or without the week of rest that follows. */
export function evening(rules: RuleSetId, { rested }: { rested: boolean }) {
  return {
    roster: toRows(ROSTER_KEYS[rules], ROSTER),
    log: toRows(LOG_KEYS, [...FIGHT, ...(rested ? WEEK[rules] : [])]),
  };
}

import { explain, type CreatureStatus, type HistoryLine, type RuleSetId } from '@woundbook/engine';
import { meantNumber } from '../examples/example.ts';

export const BLOWS = {
  hit: { label: 'Hit', event: 'damage', details: '' },
  x2: { label: 'Critical ×2', event: 'damage', details: 'crit x2' },
  x3: { label: 'Critical ×3', event: 'damage', details: 'crit x3' },
  nonlethal: { label: 'Nonlethal', event: 'damage', details: 'nonlethal' },
  heal: { label: 'Healing', event: 'heal', details: '' },
} as const;

export interface Blow {
  readonly key: number;
  readonly kind: keyof typeof BLOWS;
  readonly amount: string;
}

export interface Fight {
  readonly rules: RuleSetId;
  readonly hitDice: string;
  readonly con: string;
  readonly blows: readonly Blow[];
}

export const WEAPON = '2d6';

export const OPENING: Fight = {
  rules: 'wv',
  hitDice: '5d10+10',
  con: '14',
  blows: [
    { key: 1, kind: 'hit', amount: '9' },
    { key: 2, kind: 'x3', amount: '24' },
    { key: 3, kind: 'hit', amount: '7' },
  ],
};

export interface Resolved {
  readonly status?: CreatureStatus;
  /** One for each blow. */
  readonly lines: readonly HistoryLine[];
  /** What is wrong with the target. */
  readonly problem?: string;
}

export function resolve({ rules, hitDice, con, blows }: Fight): Resolved {
  const name = 'Ash';
  const log = blows.map(({ kind, amount }) => {
    const { event, details } = BLOWS[kind];
    return { target: name, event, amount: meantNumber(amount), details, ...(event === 'damage' && { dice: WEAPON }) };
  });
  const result = explain({ rules, roster: [{ name, hitDice, con }], log });
  if (!result.ok) return { lines: [], problem: result.error.message };
  const [status] = result.value.creatures;
  if (status?.wounds === undefined)
    return { lines: [], problem: status?.problems[0]?.replace(/^Roster row \d+: /, '') };
  return { status, lines: result.value.lines };
}

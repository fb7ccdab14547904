import {
  explain,
  listRuleSets,
  orThrow,
  type CreatureStatus,
  type HistoryLine,
  type RuleSetId,
} from '@woundbook/engine';
import { meant, refusal, typed } from '../examples/example.ts';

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
  rules: listRuleSets()[0]!.id,
  hitDice: '5d10+10',
  con: '14',
  blows: [
    { key: 1, kind: 'hit', amount: '9' },
    { key: 2, kind: 'x3', amount: '24' },
    { key: 3, kind: 'hit', amount: '7' },
  ],
};

const FIELDS = {
  hitDice: typed('Hit Dice', OPENING.hitDice),
  con: typed('Con', OPENING.con),
  amount: typed('The amount', 9),
};

export interface Resolved {
  readonly status?: CreatureStatus;
  /** For each blow, what it did or what is wrong with its amount. */
  readonly lines: readonly (HistoryLine | string | undefined)[];
  /** What is wrong with the target. */
  readonly problem?: { readonly field: 'hitDice' | 'con'; readonly text: string };
}

export function resolve(fight: Fight): Resolved {
  const { rules, hitDice, con, blows } = fight;
  const name = 'Ash';
  const sound = blows.filter(({ amount }) => meant(FIELDS.amount, amount) !== undefined);
  const log = sound.map(({ kind, amount }) => {
    const { event, details } = BLOWS[kind];
    return {
      target: name,
      event,
      amount: meant(FIELDS.amount, amount),
      details,
      ...(event === 'damage' && { dice: WEAPON }),
    };
  });
  const { creatures, lines } = orThrow(explain({ rules, roster: [{ name, hitDice, con }], log }));
  const [status] = creatures;
  if (!status?.readable) {
    const field = status?.remarks.some(({ column }) => column === 'con') ? 'con' : 'hitDice';
    return { lines: [], problem: { field, text: refusal(FIELDS[field], fight[field]) } };
  }
  return { status, lines: blows.map((blow) => lines[sound.indexOf(blow)] ?? refusal(FIELDS.amount, blow.amount)) };
}

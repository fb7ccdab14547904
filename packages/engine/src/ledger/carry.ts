import { refuse } from '../input/refusal.ts';
import { list, Vocabulary } from '../input/words.ts';
import { grantsLeft } from '../rules/common/temporary.ts';
import type { Pools } from '../rules/common/pools.ts';
import { COMMON } from '../rules/common/wording.ts';
import { carriedEffects, readCarriedEffect } from './carried-effects.ts';
import type { ApplyRow, EventInfo } from '../rules/log/event.ts';
import type { Body, RuleSet } from '../rules/rule-set.ts';
import { shortfallOf } from './current-hp.ts';
import type { Ledger } from './ledger.ts';
import type { LogEntry } from './log-columns.ts';
import type { Member } from './member.ts';

export const CARRY: EventInfo = {
  name: 'carry',
  summary:
    'State brought over from an earlier log, written when a game night is closed. One row replaces the pools, and others each bring an effect or spent uses.',
  details: [],
};

/** Reads `vigor lost 12, wounds lost 3, unconscious`. */
export function readCarry(rules: RuleSet, text: string): ApplyRow<Body, Pools> {
  const ofEffect = readCarriedEffect(text);
  if (ofEffect) return ofEffect;
  const words = new Vocabulary(rules.carried.map(({ word }) => word));
  const values = new Map<string, number>();
  for (const piece of text.split(/[,;]/).filter((it) => it.trim() !== '')) {
    const [, name = '', digits] = /^(\D+)(\d{1,9})?$/.exec(piece.trim()) ?? [];
    const word = /[-−–] ?$/.test(name) ? undefined : words.find(name);
    if (word === undefined || values.has(word))
      refuse('A detail', piece.trim(), `each at most once, with its number: ${list(words.words)}`);
    values.set(word, Number(digits ?? 1));
  }
  return (pools, body, _, trace) => {
    for (const field of rules.carried) field.set(pools, body, values.get(field.word) ?? 0);
    trace?.open('Carried forward');
    trace?.cite(COMMON.carried, text);
  };
}

/** The `carry` row that states a creature's pools as they are. */
export function carryRow(rules: RuleSet, { name, pools, body }: Member): LogEntry {
  const details = rules.carried.flatMap((field) => {
    const value = field.get(pools, body);
    return value === 0 ? [] : [field.flag ? field.word : `${field.word} ${value}`];
  });
  return { target: name, event: CARRY.name, ...(details.length > 0 && { details: details.join(', ') }) };
}

/** The rows that take a fresh creature to this one's state. Temporary points come first, as the dead can gain none. */
export function carryRows(
  { rules, names, roster }: Pick<Ledger, 'rules' | 'names' | 'roster'>,
  member: Member,
): LogEntry[] {
  const { name, pools } = member;
  const rows: LogEntry[] = grantsLeft(pools).map(({ source, points }) => ({
    target: name,
    event: 'temp',
    amount: points,
    ...(source && { source }),
  }));
  rows.push(...carriedEffects(pools).map((cells) => ({ target: name, event: CARRY.name, ...cells })));
  const carried = carryRow(rules, member);
  // With no row at all, one who has healed would be asked about the roster's Current HP again.
  if (carried.details || (member.logged && shortfallOf(roster, member))) rows.push(carried);
  // A name that the roster has twice would make these rows problems, and lose the state.
  if (rows.length > 0) names.one(name, 'Name');
  return rows;
}

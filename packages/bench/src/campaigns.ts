import type { LogEntry, RosterEntry, RuleSetId, Value } from '@woundbook/engine';
import { LOG_HEADERS, ROSTER_HEADERS } from '@woundbook/engine/sheet';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Draw {
  /** From 1 to `most`. */
  upTo(most: number): number;
  pick<T>(...choices: T[]): T;
}

export function drawing(seed: number): Draw {
  const random = xoroshiro128plus(seed);
  const upTo = (most: number) => 1 + ((random.next() >>> 4) % most);
  return { upTo, pick: (...choices) => choices[upTo(choices.length) - 1]! };
}

/** Sturdy enough that few die, since a row for the dead would be cheap. */
export function roster(creatures: number, draw: Draw): RosterEntry[] {
  return Array.from({ length: creatures }, (_, at) => {
    const level = 8 + draw.upTo(12);
    return {
      name: `Fighter ${at + 1}`,
      side: at % 2 ? 'Red' : 'Blue',
      hitDice: `${level}d10+${3 * level}`,
      hp: 25 * level,
      con: 22 + draw.upTo(8),
      feats: draw.pick('', '', 'Toughness', 'Diehard'),
      ac: 16 + draw.upTo(8),
      touch: 10 + draw.upTo(4),
      flatFooted: 16,
      attack: `greatsword +${level + 4}/+${level - 1} (2d6+${draw.upTo(12)}/19-20)`,
      dr: draw.pick('', '', '', '5/magic'),
      resist: draw.pick('', '', '', 'fire 10'),
      fastHealing: draw.upTo(20) === 1 ? 2 : '',
      armorHp: draw.pick<Value>('', 400),
      armorHardness: 10,
    };
  });
}

/** Hits, criticals, typed and split damage, area spells, healing, temporary points, turns and rounds. None is a bad row. */
export function log(rows: number, creatures: number, rules: RuleSetId, draw: Draw): LogEntry[] {
  const someone = () => `Fighter ${draw.upTo(creatures)}`;
  const mend: LogEntry = rules === 'wv' ? { dice: '6d8', details: 'wounds' } : { amount: 110, details: 'heal spell' };
  return Array.from({ length: rows }, (): LogEntry => {
    const kind = draw.upTo(100);
    const target = someone();
    const dice = `${draw.upTo(2)}d${draw.pick(6, 8, 10)}+${draw.upTo(9)}`;
    if (kind <= 40) return { target, amount: draw.upTo(16), dice, source: someone() };
    if (kind <= 45) return { target, amount: 8 + draw.upTo(20), dice, details: draw.pick('crit', 'crit x3, magic') };
    if (kind <= 53)
      return { target, amount: `${draw.upTo(12)} slashing + ${draw.upTo(6)} fire`, dice: `${dice} plus 1d6 fire` };
    if (kind <= 56) return { target: `${target}, ${someone()}`, amount: draw.upTo(30), details: 'fire, half' };
    if (kind <= 80) return { target, event: 'heal', amount: 10 + draw.upTo(50) };
    if (kind <= 90) return { target, event: 'heal', ...mend };
    if (kind <= 94) return { target, event: 'temp', amount: draw.upTo(10), source: draw.pick('aid', 'false life') };
    if (kind <= 98)
      return rules === 'wv' ? { target, event: 'act', roll: 10 + draw.upTo(10) } : { target, event: 'first aid' };
    return { event: 'rounds', amount: 1 };
  });
}

function toCells<Key extends string>(
  records: readonly Partial<Record<Key, Value>>[],
  headers: Record<Key, readonly string[]>,
  keys: Key[],
): Value[][] {
  return [keys.map((key) => headers[key][0]!), ...records.map((record) => keys.map((key) => record[key] ?? ''))];
}

export interface Generated {
  readonly entries: { readonly rules: RuleSetId; readonly roster: RosterEntry[]; readonly log: LogEntry[] };
  readonly roster: Value[][];
  readonly log: Value[][];
}

/** One campaign, as a program holds it and as a sheet does. Like a sheet's, its cells have been through JSON. */
export function bothForms(entries: Generated['entries']): Generated {
  const generated: Generated = {
    entries,
    roster: toCells(entries.roster, ROSTER_HEADERS, Object.keys(entries.roster[0]!) as (keyof RosterEntry)[]),
    log: toCells(entries.log, LOG_HEADERS, Object.keys(LOG_HEADERS) as (keyof LogEntry)[]),
  };
  return JSON.parse(JSON.stringify(generated)) as Generated;
}

/** One long brawl, with everyone present throughout. */
export function campaign(creatures: number, rows: number, rules: RuleSetId, seed: number): Generated {
  const draw = drawing(seed);
  return bothForms({ rules, roster: roster(creatures, draw), log: log(rows, creatures, rules, draw) });
}

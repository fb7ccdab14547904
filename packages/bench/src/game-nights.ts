import type { LogEntry, RosterEntry, RuleSetId } from '@woundbook/engine';
import { bothForms, drawing, roster, type Draw, type Generated } from './campaigns.ts';

/** The party's size, and each encounter's. */
const BAND = 5;
const ROUNDS = 3;
const BUFFS = ['haste', 'bless', 'rage', 'stoneskin: DR 10/adamantine', 'resist energy: resist fire 20'];

function bands(creatures: number, draw: Draw): RosterEntry[] {
  return roster(creatures, draw).map((entry, at) => ({
    ...entry,
    side: '',
    encounter: at < BAND ? '' : `Room ${Math.floor(at / BAND)}`,
    fort: draw.upTo(12),
    ref: draw.upTo(12),
    will: draw.upTo(12),
    traits: draw.pick('', '', 'evasion', 'hardness 2'),
    actions: `fireball (${4 + draw.upTo(6)}d6 fire, Reflex DC ${12 + draw.upTo(8)} half, area, 9/day)`,
  }));
}

function turn(source: string, foes: readonly string[], draw: Draw): LogEntry[] {
  const kind = draw.upTo(10);
  const target = draw.pick(...foes);
  const begins: LogEntry = { target: source, event: 'turn' };
  if (kind <= 5) return [begins, { target, amount: draw.upTo(16), source }];
  if (kind <= 7)
    return [begins, { target: source, event: 'effect', amount: draw.upTo(6), details: draw.pick(...BUFFS) }];
  if (kind <= 9) {
    const details = `${draw.pick('shaken', 'sickened')}, Will DC ${12 + draw.upTo(8)}`;
    return [begins, { target, event: 'effect', amount: draw.upTo(4), details, roll: draw.upTo(20) }];
  }
  const roll = foes.map(() => draw.pick('saved', 'failed', String(draw.upTo(20)))).join(', ');
  const details = `fire, Reflex DC ${12 + draw.upTo(8)} half`;
  return [
    begins,
    { target: source, event: 'use', details: 'fireball' },
    { target: foes.join(', '), amount: 8 + draw.upTo(20), dice: '6d6', details, roll },
  ];
}

function fight(room: number, draw: Draw): LogEntry[] {
  const band = (nth: number) => Array.from({ length: BAND }, (_, at) => `Fighter ${nth * BAND + at + 1}`);
  const [party, foes] = [band(0), band(room)];
  const order = [...party, ...foes]
    .map((target) => ({ target, event: 'initiative' as const, amount: draw.upTo(25) }))
    .toSorted((a, b) => b.amount - a.amount);
  const round = (): LogEntry[] => [
    ...order.flatMap(({ target }) => turn(target, party.includes(target) ? foes : party, draw)),
    { event: 'rounds', amount: 1 },
  ];
  return [
    { target: `Room ${room}`, event: 'join' },
    ...order,
    ...Array.from({ length: ROUNDS }, round).flat(),
    { event: 'end fight' },
    { target: 'all', event: 'heal', amount: 200 },
    { target: 'all', event: 'rest' },
    { target: `Room ${room}`, event: 'leave' },
  ];
}

/** A party meets one encounter after another, turn by turn, with effects, saves and uses. None is a bad row. */
export function gameNights(creatures: number, rows: number, rules: RuleSetId, seed: number): Generated {
  const draw = drawing(seed);
  const rooms = creatures / BAND - 1;
  const log: LogEntry[] = [];
  for (let nth = 0; log.length < rows; nth++) log.push(...fight(1 + (nth % rooms), draw));
  return bothForms({ rules, roster: bands(creatures, draw), log: log.slice(0, rows) });
}

import { describe, expect, test } from 'vitest';
import { ok } from '../../../test/play.ts';
import { carryForward, explain, openCampaign, type LogEntry, type RosterEntry } from '../../index.ts';

const someone = (name: string, more: Partial<RosterEntry> = {}) => ({ name, maxVigor: 30, con: 10, ...more });
const ROSTER = [
  someone('Ash', { side: 'Party' }),
  someone('Bree', { side: 'party' }),
  someone('Troll', { side: 'Foes', encounter: 'Bridge' }),
  someone('Wight', { side: 'Foes', encounter: 'Crypt' }),
];

const hit = (target: string, amount = 1): LogEntry => ({ target, amount });
const join = (target: string): LogEntry => ({ target, event: 'join' });
const leave = (target: string): LogEntry => ({ target, event: 'leave' });

function play(log: LogEntry<string>[], roster: RosterEntry[] = ROSTER) {
  const { creatures, lines, remarks } = ok(explain({ roster, log }));
  return {
    lost: creatures.map(({ vigor }) => 30 - vigor),
    away: creatures.filter(({ conditions }) => conditions[0]?.text === 'away').map(({ name }) => name),
    sides: creatures.map(({ side }) => side),
    said: lines.at(-1)?.text,
    remarks: [...creatures.flatMap((it) => it.remarks), ...remarks],
  };
}

describe('who is here', () => {
  test('[common.encounters] "all" and a side reach those present, and a name reaches anyone', () => {
    expect(play([hit('all')])).toMatchObject({ lost: [1, 1, 0, 0], away: ['Troll', 'Wight'], remarks: [] });
    expect(play([join('Bridge'), hit('Foes')])).toMatchObject({ lost: [0, 0, 1, 0], away: ['Wight'] });
    expect(play([hit('Crypt'), hit('Party, Troll', 2)]).lost).toEqual([2, 2, 2, 1]);
  });

  test('leaving keeps the state, and time passes for the away', () => {
    const log = [
      join('Troll'),
      { target: 'Troll', event: 'bleed', amount: 2 },
      leave('all'),
      { event: 'rounds', amount: 3 },
    ];
    expect(play(log)).toMatchObject({ lost: [0, 0, 6, 0], away: ['Ash', 'Bree', 'Troll', 'Wight'] });
  });

  test('the history names those passed over who have never joined', () => {
    expect(play([hit('all')]).said).toMatch(/It passes over Troll and Wight, who have not joined\.$/);
    expect(play([join('Bridge'), leave('Bridge'), hit('all')]).said).toMatch(/over Wight, who has not joined\.$/);
    expect(play([join('Bridge, Crypt')]).said).toBe('Troll and Wight join.');
  });

  test('a side that reaches nobody brings a reminder', () => {
    expect(play([hit('Foes')]).remarks).toMatchObject([
      { kind: 'reminder', row: 1, column: 'target', creature: 'Troll', suggestion: 'Bridge' },
    ]);
  });

  test('[common.encounters/names] a name beats a side, which beats an encounter', () => {
    const roster = [someone('Troll'), someone('Pet', { side: 'Troll' }), someone('Rat', { encounter: 'Troll' })];
    expect(play([hit('Troll')], roster)).toMatchObject({ lost: [1, 0, 0], remarks: [{ code: 'ambiguous' }] });
    expect(play([hit('Troll')], roster.slice(1)).lost).toEqual([1, 0]);
  });

  test('[common.encounters/sides] blank sides follow the encounter, and case makes no second side', () => {
    const roster = [someone('Ash'), someone('Orc', { encounter: 'Camp' }), someone('Elk', { encounter: 'camp' })];
    expect(play([hit('Party'), hit('Camp', 2)], roster)).toMatchObject({
      sides: ['Party', 'Camp', 'Camp'],
      lost: [1, 2, 2],
    });
    expect(play([hit('Party')], [...ROSTER.slice(0, 2), someone('Orc')])).toMatchObject({
      sides: ['Party', 'Party', 'Others'],
      lost: [1, 1, 0],
    });
  });

  test('[common.encounters/joining] a side brings nobody in, unless an encounter has its name', () => {
    expect(play([join('Foes')])).toMatchObject({ away: ['Troll', 'Wight'], remarks: [{ suggestion: 'Bridge' }] });
    expect(play([join('Orcs')], [someone('Orc', { side: 'Orcs', encounter: 'Orcs' })]).away).toEqual([]);
  });

  test('a misspelt name, side or encounter is named with the nearest', () => {
    expect(['Troly', 'Prty', 'Brigde'].map((target) => play([hit(target)]).remarks)).toMatchObject(
      ['Troll', 'Party', 'Bridge'].map((suggestion) => [
        { code: 'unknown-name', table: 'log', row: 1, column: 'target', suggestion },
      ]),
    );
  });
});

test('a misspelt Source or attack is named with the nearest', () => {
  const roster = [someone('Ash', { dr: '5/magic' }), someone('Orc', { count: 2, attack: 'falchion +5 (2d4)' })];
  const remarks = (source: string) => play([{ ...hit('Ash', 9), details: 'crit', source }], roster).remarks;
  expect(remarks('Ork')).toMatchObject([{ kind: 'reminder', code: 'near-miss', column: 'source', suggestion: 'Orc' }]);
  expect(remarks('Orc: falchoin')).toMatchObject([{ kind: 'problem', column: 'source', suggestion: 'falchion' }]);
  expect(remarks('a trap')).toEqual([]);
});

describe('a newcomer', () => {
  test('[common.encounters/newcomer] escapes the rows before its first join', () => {
    expect(play([hit('Party', 12), join('Bree'), hit('Party', 2)]).lost).toEqual([14, 2, 0, 0]);
  });

  test.each<[string, LogEntry[]]>([
    ['it left first', [leave('Bree'), join('Bree')]],
    ['it left with its side', [leave('Party'), join('Ash, Bree')]],
    ['the join is a bad row', [{ ...join('Bree'), amount: 3 }, join('Bree, Zorblat')]],
    ['the join is for its side', [join('Party')]],
  ])('is none if %s', (_, rows) => {
    expect(play([hit('Party', 12), ...rows]).lost).toEqual([12, 12, 0, 0]);
  });

  test('is offered its join, which can be taken back', () => {
    const open = ok(openCampaign({ roster: ROSTER, log: [hit('Ash'), hit('Party', 12)] }));
    const bree = open.newcomers().find(({ name }) => name === 'Bree')!;
    expect(bree).toEqual({ name: 'Bree', row: 2, entry: join('Bree') });

    ok(open.append([bree.entry]));
    expect(ok(open.status('Bree')).vigor).toBe(30);
    ok(open.takeBack());
    expect(ok(open.status('Bree')).vigor).toBe(18);
  });
});

test('closing the night carries who is away', () => {
  const carried = ok(carryForward({ roster: ROSTER, log: [join('Bridge'), leave('Bree')] }));
  expect(play(carried)).toMatchObject({ away: ['Bree', 'Wight'], remarks: [] });
  expect(carried.at(-1)?.event).toBe('carry');
});

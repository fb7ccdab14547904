import { describe, expect, test } from 'vitest';
import { ok, UNDEAD, war, wv, type Row } from '../../test/play.ts';
import { track, type LogEntry, type Range, type RosterEntry } from '../index.ts';

const orc = (attack: string): RosterEntry[] => [{ name: 'Orc Chief', hitDice: '2d8', con: 10, attack }];
const source = 'Orc Chief';

describe('a row as people type it', () => {
  test.each<[Row, number]>([
    [{ amount: '12 cold iron' }, 18],
    [{ amount: '12 (fire)' }, 21],
    [{ amount: 'fire 12' }, 21],
    [{ amount: '12 fire, half' }, 27],
    [{ amount: '8 cold iron slashing + 4 fire' }, 21],
    [{ event: 'fire dmg', amount: 12 }, 21],
    [{ amount: 12, details: 'keen, mwk, cold-iron' }, 18],
    [{ amount: 12, details: 'crit x3, not confirmed' }, 23],
    [{ amount: 4, dice: '1d12+4 (19-20/x3)', details: 'crit, unmultiplied' }, 23],
  ])('%j leaves %d of 30 vigor, past DR 5 and fire resistance 3', (row, vigor) => {
    expect(wv({ dr: '5/cold iron', resist: 'fire 3' }, [row])).toMatchObject({ vigor, reminders: '' });
  });

  test.each<[Row, RegExp]>([
    [{ amount: '12 fier' }, /Amount is "12 fier".*Did you mean "fire"/],
    [{ amount: '12 x2' }, /Amount is "12 x2"/],
    [{ amount: '8 + 4 nonlethal' }, /Amount is/],
    [{ event: 'heal', amount: '3 wounds', dice: '2d8' }, /Amount is "3 wounds"/],
    [{ event: 'hael', amount: 3 }, /Did you mean "heal"/],
    [{ event: 'heal damage', amount: 3 }, /Event is/],
    [{ amount: 3, details: 'cirt' }, /Did you mean "crit"/],
    [{ amount: 3, details: 'lethal, subdual' }, /agree with each other/],
    [{ amount: 12, details: 'sneak attack' }, /split by type/],
  ])('%j changes nothing, and says why', (row, problem) => {
    expect(wv.troubled({ immune: 'precision' }, [row])).toMatchObject({
      vigor: 30,
      problems: expect.stringMatching(problem),
    });
  });

  test.each<[Row, RegExp]>([
    [{ amount: 3, roll: 'saved' }, /Details has no save/],
    [{ amount: 3, dice: '6d6 cold', details: 'fire' }, /Dice says cold/],
    [{ amount: 3, dice: '1d8/x3', details: 'crit x2' }, /Dice says x3/],
    [{ amount: 3, details: 'crit', source: 'Orc' }, /write "Orc Chief"/],
    [{ event: 'effect', details: 'paral.' }, /write "paralyzed"/],
  ])('%j applies, with a reminder', (row, reminder) => {
    expect(wv({}, [row], {}, orc('axe +5 (1d8)')).reminders).toMatch(reminder);
  });
});

describe("a Source's attack", () => {
  const both = orc('+1 axe +5 (1d8), bite +5 (1d8)');

  test('overcomes DR whatever Dice holds, but not for a spell or an area', () => {
    const vigor = (row: LogEntry<string>) => wv({ dr: '5/magic' }, [{ amount: 12, source, ...row }], {}, both).vigor;
    expect([{ dice: '2d6' }, { details: 'area' }, { source: "Orc Chief's bite" }].map(vigor)).toEqual([18, 23, 23]);
  });

  test('is asked for only where the choice changes the damage', () => {
    const reminders = (dr: string) => wv({ dr }, [{ amount: 12, source }], {}, both).reminders;
    expect([reminders('5/magic'), reminders('5/silver')]).toEqual([expect.stringContaining('Chief: bite'), '']);
  });

  test('makes energy an attack roll only if energy is what it deals', () => {
    const wounds = (attack: string) =>
      war(UNDEAD, [{ amount: 7, dice: '2d6', details: 'fire', source }], {}, orc(attack)).wounds;
    expect(['touch +5 (2d6 fire)', 'spear +5 (1d8 plus 1d6 fire)'].map(wounds)).toEqual([46, 50]);
  });
});

describe('headers', () => {
  const messages = (roster: Range, log: Range = []) => ok(track({ roster, log })).remarks.map(({ message }) => message);
  const withColumn = (header: string) => [
    ['Name', 'HD', 'Con', header],
    ['Ash', '5d10', 10, 'x'],
  ];

  test.each([
    ['Resits', 'Resist'],
    ['Fire immunity', 'Immune'],
    ['Arm. HP', 'Armor HP'],
    ['Health', 'HP'],
  ])('"%s" is named', (header, meant) => {
    expect(messages(withColumn(header))).toEqual([
      `The roster's column "${header}" is not read. Did you mean "${meant}"?`,
    ]);
  });

  test("a GM's own columns bring no message", () => {
    for (const own of [
      'Notes',
      'Player',
      'XP',
      'Dex',
      'Wis',
      'Speed',
      'Alignment',
      'Role',
      'SR',
      'CMD',
      'Loot',
      'Senses',
    ])
      expect(messages(withColumn(own))).toEqual([]);
    expect(messages(withColumn('Notes'), [['Round', 'Time', 'Target', 'Amount', 'Notes', 'Session']])).toEqual([]);
  });

  test('a mistyped side is named, and numbered ones are not', () => {
    const sides = (...names: string[]) => [
      ['Name', 'HD', 'Con', 'Side'],
      ...names.map((side, at) => [`C${at}`, '1d8', 10, side]),
    ];
    expect(messages(sides('Party', 'Praty', 'Party'))).toEqual([
      '"Praty" is taken as another side. Did you mean "Party"?',
    ]);
    expect(messages(sides('PCs', 'NPCs', 'Team A', 'Team B', 'Orcs 1', 'Orcs 2'))).toEqual([]);
  });
});

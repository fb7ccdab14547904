import { describe, expect, test } from 'vitest';
import { ok, outcome, refusal, war, wv } from '../../test/play.ts';
import { convert, explain, LIMITS, track, type Cell, type LogEntry, type Range, type RosterEntry } from '../index.ts';

const someone = (name: string, more: Partial<RosterEntry> = {}): RosterEntry => ({
  name,
  maxVigor: 30,
  con: 14,
  ...more,
});

/** Everyone's vigor, and every problem. */
function play(roster: RosterEntry[] | Range, log: LogEntry<string>[] | Range) {
  const { creatures, problems } = ok(track({ roster, log }));
  return {
    vigor: creatures.map(({ vigor }) => vigor),
    problems: [...creatures.flatMap((it) => it.problems), ...problems].join(' '),
  };
}

describe('targets', () => {
  const roster = [
    someone('Ash', { side: 'Party' }),
    someone('Smith, John', { side: 'party' }),
    someone('__proto__'),
    someone('🐉'),
    someone('Orc', { count: 12, side: 'Horde' }),
  ];
  const struck = (target: string) => {
    const { creatures, problems } = ok(track({ roster, log: [{ target, amount: 1 }] }));
    return problems[0] ?? creatures.flatMap(({ name, vigor }) => (vigor === 30 ? [] : [`${name} ${vigor}`])).join('; ');
  };

  test.each([
    [' ASH ', 'Ash 29'],
    ['smith, john', 'Smith, John 29'],
    ['Ash, Smith, John, orc-2', 'Ash 29; Smith, John 29; Orc 2 29'],
    ['Ash and Orc 1; 🐉', 'Ash 29; 🐉 29; Orc 1 29'],
    ['Party, Ash', 'Ash 29; Smith, John 29'],
    ['__proto__', '__proto__ 29'],
    ['orc12,', 'Orc 12 29'],
  ])('%s is %s', (target, expected) => {
    expect(struck(target)).toBe(expected);
  });

  test('a side, all, and everyone', () => {
    expect(['horde', 'All', 'everyone'].map((target) => struck(target).split(';').length)).toEqual([12, 16, 16]);
  });

  test.each([
    ['Orc 1-2', /"Orc 1-2"; expected a name/],
    ['Orc 1, 2', /"2"; expected a name/],
    ['Orc', /which is 12 creatures/],
    ['Ash, Zorblat', /"Zorblat"/],
    ['constructor', /"constructor"/],
    [',', /expected a name/],
    ['', /Target is blank/],
  ])('"%s" is a problem', (target, cause) => {
    expect(struck(target)).toMatch(cause);
  });

  test('a name that could mean two things is never guessed', () => {
    const hit = (target: string) => [{ target, amount: 1 }];
    expect(play([someone('Rat'), someone('rat')], hit('Rat'))).toMatchObject({
      vigor: [30, undefined],
      problems: expect.stringMatching(/as in row 1.*has twice/),
    });
    expect(play([someone('Troll', { side: 'Troll' })], hit('Troll'))).toEqual({ vigor: [29], problems: '' });
    expect(play([someone('All')], []).problems).toMatch(/means every creature/);
  });

  test('time passes for everyone, whatever the target says', () => {
    const log = [
      { target: 'all', amount: 9 },
      { target: 'nobody', event: 'round', amount: '2 rounds' },
    ];
    expect(play([someone('Ash', { fastHealing: 1 }), someone('Bo', { fastHealing: 2 })], log)).toEqual({
      vigor: [23, 25],
      problems: '',
    });
  });
});

describe('a bad row', () => {
  test.each<[LogEntry<string>, RegExp]>([
    [{ event: 'smite', amount: 5 }, /Event is "smite"; expected an event of Wounds and Vigor: damage, wound/],
    [{ event: 'first aid' }, /an event of Wounds and Vigor/],
    [{ amount: 5, details: 'crit, wibble' }, /"wibble"/],
    [{ amount: 5, details: 'block' }, /"block", which "damage" does not take under these rules/],
    [{ amount: 5, details: 'x3' }, /"crit x3" for a critical/],
    [{ amount: 5, details: 'crit x11' }, /from 2 to 10/],
    [{ amount: 5, details: 'crit x2.5' }, /"2.5"/],
    [{ amount: 5, details: 'crit x2, x3' }, /one multiplier/],
    [{ amount: 5, details: 'crit, area' }, /not both/],
    [{ amount: 5, details: 'no crit' }, /"no crit"/],
    [{ amount: 5, details: 'slashing, fire' }, /mixes damage types/],
    [{ amount: 5, details: 'cold, fire' }, /mixes damage types/],
    [{ amount: 5, details: 'silver, fire' }, /mixes damage types/],
    [{ amount: '5 + 4', details: 'fire' }, /mixes damage types/],
    [{ amount: '5 slashing', details: 'fire' }, /mixes damage types/],
    [{ details: 'crit' }, /Amount is blank/],
    [{ amount: -5 }, /Amount is -5/],
    [{ amount: '−5' }, /Amount is "−5"/],
    [{ amount: 4.5 }, /whole number/],
    [{ amount: '4,5' }, /whole number/],
    [{ amount: '1.200' }, /"1.200"/],
    [{ amount: '8 - 3' }, /"8 - 3"/],
    [{ amount: '8 3' }, /"8 3"/],
    [{ amount: '2d6+3' }, /the log never rolls/],
    [{ amount: '9000 + 9000' }, /at most 10000 in all/],
    [{ amount: 46_386 }, /looks like a date/],
    [{ amount: 5, dice: '2d' }, /Dice/],
    [{ event: 'rest', amount: '1 week' }, /nights/],
    [{ event: 'heal', amount: '5 fire' }, /whole number/],
    [{ event: 'act', amount: 12 }, /takes no amount/],
    [{ event: 'act', roll: 21 }, /1d20 in Roll is 21/],
    [{ event: 'act', roll: '9, 9' }, /number of rolls/],
    [{ amount: 3, details: 'coup de grace', roll: 21 }, /1d20 in Roll is 21/],
    [{ event: 'minutes' }, /number of minutes/],
    [{ event: 'set', amount: 31, details: 'vigor' }, /at most 30/],
    [{ event: 'set', details: 'vigor' }, /"zero"/],
    [{ event: 'set', amount: 3, details: 'vigor, wounds' }, /only one of/],
    [{ event: 'carry', details: 'vigor lost -3' }, /"vigor lost -3"/],
  ])('%o changes nothing and names its cause', (row, cause) => {
    const ash = wv.troubled({}, [45, row]);
    expect(ash).toMatchObject({ vigor: 0, wounds: 13, said: expect.stringMatching(/^Not applied: /) });
    expect(ash.problems).toMatch(/^Row 2: /);
    expect(ash.problems).toMatch(cause);
  });

  test('one target that cannot act stops the row for all, and the problem is on that one', () => {
    const log = [
      { target: 'Ash', amount: 44 },
      { target: 'Bo', amount: 60 },
      { target: 'all', event: 'act', roll: '20, 20' },
    ];
    expect(ok(track({ roster: [someone('Ash'), someone('Bo')], log })).creatures).toMatchObject([
      { wounds: 14, problems: [] },
      { problems: [expect.stringContaining('Bo is dead')] },
    ]);
  });

  test('a hit that cannot be read for its second target leaves the first unhurt', () => {
    const roster = [someone('Ash'), { ...someone('Bo'), resist: 'fire 5' }];
    const log = [{ target: 'Ash, Bo', amount: 9, dice: '1d8 plus 1d6 fire' }];
    expect(ok(track({ roster, log })).creatures).toMatchObject([
      { vigor: 30, problems: [] },
      { vigor: 30, problems: [expect.stringContaining('Bo takes differently')] },
    ]);
  });

  test('a flood of bad rows is counted, not listed', () => {
    const [ash] = ok(
      track(
        wv.campaign(
          {},
          Array.from({ length: 500 }, () => -1),
        ),
      ),
    ).creatures;
    expect(ash?.problems).toHaveLength(11);
    expect(ash?.problems.slice(-2)).toEqual([
      expect.stringMatching(/^Row 500/),
      expect.stringMatching(/^And 490 more/),
    ]);
  });

  test('dice that show an unsplit energy matter only to a creature that treats it differently', () => {
    const flaming = { amount: 12, dice: '1d8 plus 1d6 fire' };
    expect(wv({}, [flaming])).toMatchObject({ vigor: 18, reminders: '' });
    expect(wv({ dr: '5/-' }, [flaming])).toMatchObject({
      vigor: 23,
      reminders: expect.stringContaining('counted as weapon damage'),
    });
    for (const defence of [{ resist: 'fire 5' }, { immune: 'fire' }, { vulnerable: 'fire' }])
      expect(wv.troubled(defence, [flaming]).problems).toMatch(/mixes in fire/);
    expect(wv({ resist: 'fire 5' }, [{ amount: '6 + 6', dice: '1d8 plus 1d6 fire' }]).vigor).toBe(23);
    expect(wv({ resist: 'fire 5' }, [{ amount: 12, dice: '3d6 fire' }]).vigor).toBe(23);
  });
});

describe('as people type it', () => {
  test.each(['crit x3', 'CRIT ×3', 'critical, x 3', 'Critical Hit (3x)', 'crit3', 'critx3', 'crit*3;', 'x3 crit'])(
    '%s is a ×3 critical',
    (details) => {
      expect(wv({}, [{ amount: 10, details }]).wounds).toBe(25);
    },
  );

  test.each(['cold iron, good', 'Cold-Iron and Good', 'coldiron good', 'good/cold iron', 'cold\u00a0iron & holy'])(
    '%s is not cold',
    (details) => {
      expect(wv({ dr: '10/cold iron and good', immune: 'cold' }, [{ amount: 12, details }]).vigor).toBe(18);
    },
  );

  test.each([
    12,
    '12',
    ' 12 ',
    '+12',
    '12.0',
    '1.2E+01',
    '12,0',
    '１２',
    '12 damage',
    '12 hp',
    '5+7',
    '8 Slashing, 4 FIRE',
    '8 slashing damage plus 4 points of fire',
  ])('%s is 12', (amount) => {
    expect(wv({}, [{ amount }]).vigor).toBe(18);
  });

  test('a detail may stand for its event', () => {
    expect(wv({}, [{ event: 'Crit', amount: 10, details: 'x3' }]).wounds).toBe(25);
    expect(wv({}, [{ event: 'non-lethal', amount: 40 }]).wounds).toBe(28);
  });

  const ROSTER = [
    ['Name', 'Hit Dice', 'HP', 'Con'],
    ['Ash', '5d10+10', 40, 14],
  ];
  const LOG = [
    ['Target', 'Event', 'Amount'],
    ['Ash', '', 12],
    ['Ash', 'heal', 5],
  ];
  const SAVED: Record<string, (table: Range) => Range> = {
    'with a title': (table) => [['Name of the campaign: Target practice'], [], ...table],
    'with empty rows and columns': (table) =>
      table.flatMap((row) => [
        [null, '', 0],
        [0, ...row, null],
      ]),
    'in capitals, padded, with numbers as text': (table) =>
      table.map((row) => row.map((cell) => ` ${String(cell as string | number).toUpperCase()}\u00a0`)),
    'with the columns reversed': (table) => table.map((row) => row.toReversed()),
    "with the GM's own column": (table) => table.map((row, at) => [...row, at === 0 ? 'Notes' : { code: '#N/A' }]),
    'with the header twice': ([header = [], ...rows]) => [header, ...rows, header],
  };

  test.each(Object.entries(SAVED))('a roster and log %s', (_, save) => {
    expect(play(save(ROSTER), save(LOG))).toEqual({ vigor: [23], problems: '' });
  });

  test('rows are numbered from the top of the range', () => {
    expect(play(ROSTER, [['My log'], ...LOG, ['Ash', '', 'lots']]).problems).toMatch(/^Row 5: /);
  });

  test.each<[Cell, RegExp]>([
    [{ code: '#REF!' }, /the error #REF!/],
    ['#N/A', /an error cell/],
    [true, /TRUE/],
    [new Date(0), /a date/],
  ])('%o in a cell is named', (cell, cause) => {
    for (const column of [0, 1, 2]) {
      const row = (['Ash', '', 3] as Cell[]).with(column, cell);
      expect(play(ROSTER, [...LOG, row])).toMatchObject({ vigor: [23], problems: expect.stringMatching(cause) });
    }
  });

  test('a range without its header, or with one column twice, is refused', () => {
    expect(refusal(track({ roster: ROSTER.slice(1) })).message).toMatch(/header row with a Name column/);
    expect(
      refusal(
        track({
          roster: ROSTER,
          log: [
            ['Target', 'Amount', 'amount'],
            ['Ash', 1, 2],
          ],
        }),
      ).message,
    ).toMatch(/twice/);
  });
});

describe('the roster', () => {
  test.each<[Partial<RosterEntry>, RegExp]>([
    [{ con: undefined }, /Con is blank/],
    [{ con: 'tough' }, /Con is "tough"/],
    [{ maxVigor: undefined, hp: 20 }, /Hit Dice is blank/],
    [{ hitDice: 46_024 }, /date/],
    [{ level: 46_024 }, /date/],
    [{ hitDice: '1d10+2', level: 5 }, /but Level is 5/],
    [{ size: 'Biggish' }, /Biggish/],
    [{ dr: 'lots' }, /DR/],
    [{ count: 1e9 }, /Count/],
    [{ name: '' }, /Name is blank/],
  ])('%o leaves that creature out, and says why', (fault, cause) => {
    const { vigor, problems } = play([someone('Ash', fault), someone('Bo')], [{ target: 'all', amount: 1 }]);
    expect(vigor).toEqual([undefined, 29]);
    expect(problems).toMatch(cause);
  });

  test('a slip in a column that no pool needs is shown, and the creature plays on', () => {
    expect(play([someone('Ash', { ac: 'high' })], [{ target: 'Ash', amount: 1 }])).toMatchObject({
      vigor: [29],
      problems: expect.stringMatching(/AC is "high"/),
    });
  });

  test("a converted roster's wounds follow the rule set, until the GM changes them", () => {
    const { table } = ok(
      convert([
        ['Name', 'Size', 'HD', 'HP', 'Con'],
        ['Ox', 'Huge', '4d8', 30, 16],
      ]),
    );
    expect([outcome({ roster: table }).wounds, outcome({ roster: table, rules: 'war' }).wounds]).toEqual([32, 64]);
    const edited = table.map((row, at) => (at === 0 ? row : row.with(table[0]?.indexOf('Max Wounds') ?? 0, 50)));
    expect(outcome({ roster: edited, rules: 'war' }).wounds).toBe(50);
  });

  test('past the limits comes a refusal', () => {
    expect(
      refusal(track({ roster: ['A', 'B'].map((name) => someone(name, { count: LIMITS.creatures })) })).message,
    ).toMatch(/at most 5000 creatures/);
    const volleys = Array.from({ length: 5001 }, () => ({ target: 'all', amount: 1 }));
    expect(refusal(track({ roster: [someone('A', { count: 5000 })], log: volleys })).message).toMatch(
      /at most 10000000/,
    );
    const log = [['Target'], ...Array.from({ length: LIMITS.logRows + 1 }, () => ['Ash'])];
    expect(refusal(track({ roster: [someone('Ash')], log })).message).toMatch(/at most 500000 rows/);
  });
});

describe('Source and Roll', () => {
  const troll = { name: 'Troll', hp: 9, con: 9, count: 2, attack: 'bite +8 (2d6+5/x3), 2 claws +8 (1d6+5)' };
  const crit = (source: string) => war.troubled({}, [{ amount: 5, details: 'crit', source }], {}, [troll]);

  test("a critical takes its dice and multiplier from the Source's attack", () => {
    expect(crit('troll 2: claw')).toMatchObject({ wounds: 18, reminders: expect.not.stringContaining('Source') });
    expect(crit('Troll (bite)').wounds).toBe(14);
    expect(crit('Troll')).toMatchObject({
      wounds: 14,
      reminders: expect.stringContaining('taken to mean "Troll: bite"'),
    });
    expect(crit('Troll: tail').problems).toMatch(/bite or claws/);
    expect(crit('a trap').problems).toMatch(/Dice is blank/);
    expect(war.troubled({}, [{ amount: 5, details: 'crit, spell', source: 'Troll' }], {}, [troll]).problems).toMatch(
      /Dice is blank/,
    );
  });

  const party = ['Ash', 'Bo', 'Cy'].map((name) => ({ name, hitDice: '5d10', hp: 40, con: 10 }));
  const rested = (roll: string) => {
    const { creatures, lines } = ok(
      explain({
        rules: 'war',
        roster: party,
        log: [
          { target: 'Ash, Cy', amount: 10 },
          { target: 'all', event: 'rest', roll },
        ],
      }),
    );
    return lines[1]?.error?.message ?? [...creatures.map(({ hp }) => hp), lines[1]?.needs.length];
  };

  test('a list has a roll for every target, or for just those who need one', () => {
    expect(rested('1, 2, 3')).toEqual([31, 40, 33, 0]);
    expect(rested('1; 3')).toEqual([31, 40, 33, 0]);
    expect(rested('1')).toEqual([31, 40, 30, 1]);
    expect(rested('1 2 3 4')).toMatch(/expected 3 rolls, or just the 2 needed/);
  });
});

test("a creature's initiative modifier follows its effects", () => {
  const roster = [{ name: 'Ash', maxVigor: 20, con: 10, dex: 14, init: 2 }];
  const { creatures } = ok(track({ roster, log: [{ target: 'Ash', event: 'effect', details: "cat's grace" }] }));
  expect(creatures[0]!.init).toBe(2 + 4 / 2);
});

import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../../test/play.ts';
import {
  openCampaign,
  useAction,
  type CampaignInput,
  type Edit,
  type LogEntry,
  type OpenCampaign,
  type Result,
} from '../../index.ts';

/** Each has 30 vigor and 20 wounds, so 50 damage kills. */
const someone = (name: string, more = {}) => ({ name, hitDice: '5d10', hp: 30, maxVigor: 30, con: 10, ...more });
const ASH = someone('Ash', { side: 'Party' });
const TROLL = someone('Troll');

const opened = (roster: CampaignInput['roster'], log: CampaignInput['log'] = [], more = {}) =>
  ok(openCampaign({ roster, log, ...more }));
const after = (edit: Result<Edit>) => ok(openCampaign(ok(edit).campaign));

/** `Ash 18`, for its vigor. It fails if the log has any problem. */
function vigors(open: OpenCampaign): string[] {
  const { creatures, problems } = open.standing();
  expect([...problems, ...creatures.flatMap((it) => it.problems)]).toEqual([]);
  return creatures.map(({ name, vigor }) => `${name} ${vigor}`);
}

describe('any name can be a Target', () => {
  const NAMES = [
    'Wolf',
    'Dire 1',
    'Wolf, Dire 1',
    'Orc 1',
    '2',
    'Orc 1-2',
    '???',
    ';',
    'Bob "Blade"',
    '"Q", jr',
    'A\nB',
  ];
  const open = opened(NAMES.map((name) => someone(name, { actions: 'blast (4 force, area)' })));

  test('alone, and beside any other', () => {
    for (const targets of NAMES.flatMap((one) => NAMES.map((other) => [...new Set([one, other])]))) {
      const [line] = ok(open.preview(ok(open.write({ targets, amount: 1 })))).lines;
      expect(line?.targets.map(({ name }) => name)).toEqual(targets);
    }
  });

  test('in the rows of an action', () => {
    const request = { user: '???', action: 'blast', targets: ['Wolf', 'Dire 1'], seed: 1 };
    const used = ok(useAction(ok(open.closeNight()).campaign, request));
    expect(used.done && used.entries.at(-1)?.target).toBe('"Wolf", Dire 1');
  });

  test('as typed, the longest name wins, and quotes around a whole list change nothing', () => {
    const reached = (target: string) =>
      ok(open.preview([{ target, amount: 1 }])).lines[0]?.targets.map((it) => it.name);
    expect(reached('wolf, dire 1, Orc 1')).toEqual(['Wolf, Dire 1', 'Orc 1']);
    expect(reached('"Dire 1, Wolf"')).toEqual(['Dire 1', 'Wolf']);
  });

  test('names that overflow a cell are shared out, each with its own save', () => {
    const horde = opened([someone('Goblin of the long marsh', { count: 100 })]);
    const targets = horde.standing().creatures.map(({ name }) => name);
    const rolls = targets.map((_, at) => (at === 99 ? 'saved' : 'failed'));
    const rows = ok(
      horde.write({ targets, amount: 8, details: 'fire', save: { kind: 'Reflex', result: 'half', rolls } }),
    );
    ok(horde.append(rows));
    expect([
      rows.length,
      ...horde
        .standing()
        .creatures.map(({ vigor }) => vigor)
        .slice(98),
    ]).toEqual([2, 22, 26]);
  });
});

describe('adding', () => {
  const where = (open: OpenCampaign) => open.standing().creatures.map((it) => [it.name, it.inParty, it.encounter]);

  test('a troll in an empty campaign is a foe, and Ash after it is the party', () => {
    const open = after(
      after(after(opened([]).addFoes([TROLL])).addCharacters([someone('Ash')])).addCharacters([someone('Bo')]),
    );
    expect(where(open)).toEqual([
      ['Troll', false, 'Encounter 1'],
      ['Ash', true, ''],
      ['Bo', true, ''],
    ]);
    ok(open.append(ok(open.startEncounter('Encounter 1', { seed: 1, totals: { Troll: 40, Ash: 30 } }))));
    expect(open.playersView().creatures.map(({ pools, look }) => look ?? pools?.[0]?.value)).toEqual([
      'unhurt',
      30,
      30,
    ]);
  });

  test.each([
    ['Heroes', [true, true]],
    ['', [true, true]],
    ['Orcs', [false, true]],
  ])('a character after one whose Side is "%s"', (side, inParty) => {
    const edit = opened([someone('First', { side })]).addCharacters([someone('Ash')]);
    expect(
      after(edit)
        .standing()
        .creatures.map((it) => it.inParty),
    ).toEqual(inParty);
    expect(ok(edit).warnings).toEqual(inParty[0] ? [] : [expect.stringContaining('no longer has First')]);
  });

  test('one of the party that is given an Encounter becomes a foe, and no later foe takes after an ally', () => {
    const roster = [ASH, { ...TROLL, side: 'Party' }, someone('Guide', { side: 'Party', encounter: 'Ford' })];
    const open = after(
      after(opened(roster).change('Troll', { encounter: 'Bridge' })).addFoes([someone('Eel')], { encounter: 'Ford' }),
    );
    expect(open.standing().creatures.map(({ side }) => side)).toEqual(['Party', 'Foes', 'Party', 'Foes']);
  });

  test('a fourth goblin is Goblin 4, and the others keep their wounds', () => {
    const roster = ['Goblin', 'Goblin (2)', 'Goblin (3)'].map((name) => someone(name, { encounter: 'Camp' }));
    const open = opened(roster, [{ target: 'Goblin (2)', amount: 5 }]);
    expect(vigors(after(open.addFoes([someone('Goblin')])))).toEqual([
      'Goblin 30',
      'Goblin (2) 25',
      'Goblin (3) 30',
      'Goblin 4 30',
    ]);
    expect(ok(open.addFoes([someone('goblin (2)'), someone('Goblin', { count: 2 })])).added).toEqual([
      'goblin 4',
      'Goblin 5',
      'Goblin 6',
    ]);
  });

  test.each([
    [{ name: 'goblin-2' }],
    [{ name: 'Goblin' }],
    [{ name: 'Orc', count: 3 }],
    [{ name: 'Camp' }],
    [{ name: 'party' }],
  ])('%j is refused as a name that is taken', (entry) => {
    const open = opened([ASH, someone('Goblin', { count: 2, encounter: 'Camp' }), someone('Orc (3)')]);
    expect(refusal(open.addFoes([someone('', entry)], { exactNames: true })).problem.code).toBe('duplicate');
    expect(refusal(open.change('Ash', entry)).problem.code).toBe('duplicate');
  });

  test('a row that the roster could not read is refused', () => {
    expect(refusal(opened([]).addFoes([someone('all')])).message).toMatch(/every creature/);
    expect(refusal(opened([]).addCharacters([{ name: 'Ash' }])).problem.column).toBe('con');
  });

  test('a new member of the party escapes bless and a fireball, and the others keep both', () => {
    const log: LogEntry[] = [
      { target: 'Party', event: 'effect', amount: 9, details: 'bless' },
      { target: 'all', amount: 7 },
    ];
    const open = after(opened([ASH], log).addCharacters([someone('Bo')]));
    expect(open.standing().creatures.map((it) => [it.vigor, it.effects.length, it.present])).toEqual([
      [23, 1, true],
      [30, 0, true],
    ]);
  });

  test('so does one who comes after the whole party has left and come back', () => {
    const log: LogEntry[] = [
      { target: 'all', amount: 7 },
      { target: 'Party', event: 'leave' },
      { target: 'Ash', event: 'join' },
    ];
    const open = after(opened([ASH], log).addCharacters([someone('Bo')]));
    expect([vigors(open), ok(open.status('Bo')).present]).toEqual([['Ash 23', 'Bo 30'], true]);
  });

  test('a foe that is added to an encounter escapes the rows that name it', () => {
    const log: LogEntry[] = [
      { target: 'Camp', event: 'join' },
      { target: 'Ash, Camp', amount: 7 },
    ];
    const open = after(
      opened([ASH, someone('Orc', { encounter: 'Camp' })], log).addFoes([TROLL], { encounter: 'camp' }),
    );
    expect([vigors(open), ok(open.status('Troll')).present]).toEqual([['Ash 23', 'Orc 23', 'Troll 30'], false]);
  });
});

describe("a GM's own sheet", () => {
  const roster = [
    ['The Fens'],
    ['Name', 'Player', 'Side', 'Encounter', 'Count', 'Max Vigor', 'Con', 'Attack'],
    ['Ash', 'Sam', 'Party', '', '', 30, 10, 'ash staff +1 (1d6); bite +1 (1d4)'],
    ['Ashen Hound', '', '', '', '', 30, 10, ''],
  ];
  const log = [
    ['Target', 'Event', 'Amount', 'Details', 'Source', 'Notes'],
    ['Ashen Hound, ash', '', 5, 'fire', 'Ash: bite', 'Ash'],
    ['Ash', 'initiative', 9, '', '', ''],
    ['Ashen Hound', 'initiative', '', 'after Ash', '', ''],
    ['Ashen Hound', 'effect', '', 'Ash', '', ''],
  ];
  const _ = undefined;

  test('a new name touches only the cells that name the creature', () => {
    expect(ok(opened(roster, log).rename('Ash', '$& Rowan')).splices).toEqual([
      { table: 'roster', at: 2, count: 1, rows: [['$& Rowan', _, _, _, _, _, _, _]] },
      {
        table: 'log',
        at: 1,
        count: 3,
        rows: [
          ['Ashen Hound, $& Rowan', _, _, _, '$& Rowan: bite', _],
          ['$& Rowan', _, _, _, _, _],
          [_, _, _, 'after $& Rowan', _, _],
        ],
      },
    ]);
  });

  test('a new row leaves their columns to their formulas', () => {
    expect(ok(opened(roster, log).addFoes([{ name: 'Eel', maxVigor: 5, con: 9 }])).splices).toEqual([
      { table: 'roster', at: 4, count: 0, rows: [['Eel', null, 'Foes', 'Encounter 1', '', 5, 9, '']] },
    ]);
  });

  test('a column that it lacks is named', () => {
    expect(refusal(opened(roster, log).addFoes([TROLL])).problem).toMatchObject({ code: 'missing', column: 'hitDice' });
  });

  test('a goblin that becomes three keeps its wounds as the first, and the other two escape them', () => {
    const open = opened(
      [someone('Goblin')],
      [
        { target: 'Goblin', amount: 3 },
        { target: 'all', amount: 1 },
      ],
    );
    expect(vigors(after(open.change(1, { count: 3 })))).toEqual(['Goblin 1 26', 'Goblin 2 30', 'Goblin 3 30']);
  });

  test('a change that would spoil a row of the log warns of it', () => {
    const open = opened([someone('Goblin', { count: 3 })], [{ target: 'Goblin 3', amount: 3 }]);
    expect(ok(open.change('Goblin', { count: 2 })).warnings).toEqual([expect.stringMatching(/Row 1: .*Goblin 3/)]);
  });
});

describe('removing', () => {
  const roster = [ASH, someone('Wolf, Dire', { attack: 'silver bite +1 (1d8)' }), someone('Imp', { dr: '5/silver' })];

  test('takes it out of the log, and leaves the others their own saves', () => {
    const log: LogEntry[] = [
      { target: 'Wolf, Dire', amount: 4 },
      { target: 'Ash, Wolf, Dire, Imp', amount: 8, details: 'fire, Reflex half', roll: 'failed, failed, saved' },
    ];
    const edit = opened(roster, log).remove('Wolf, Dire');
    expect(vigors(after(edit))).toEqual(['Ash 22', 'Imp 26']);
    expect(ok(edit).warnings).toEqual(['Wolf, Dire has 1 row in the log, which would go too.']);
  });

  test('warns if others would stand differently without it', () => {
    const edit = opened(roster, [{ target: 'Imp', amount: 6, source: 'Wolf, Dire' }]).remove('Wolf, Dire');
    expect(ok(edit).warnings).toEqual([expect.stringContaining('That would change Imp')]);
  });
});

describe('the end of a night', () => {
  const roster = [
    someone('Aldric, the Bold', { side: 'Party' }),
    someone('Wolf, Dire', { count: 2, encounter: 'Den' }),
    someone('Troll', { encounter: 'Bridge' }),
  ];
  function inAFight(more = {}) {
    const open = opened(roster, [], more);
    ok(open.append(ok(open.startEncounter('Den', { seed: 1 }))));
    ok(
      open.append([
        { target: 'Aldric, the Bold', amount: 12 },
        { target: 'Wolf, Dire 1', amount: 50 },
      ]),
    );
    return open;
  }
  function fighters(open: OpenCampaign) {
    ok(open.append(ok(open.startEncounter('Bridge', { seed: 1 }))));
    return open
      .standing()
      .fight?.order.flatMap(({ names }) => names)
      .sort();
  }

  test('names with commas are carried as they were', () => {
    const open = after(inAFight().closeNight());
    expect(vigors(open)).toEqual(['Aldric, the Bold 18', 'Wolf, Dire 1 0', 'Wolf, Dire 2 30', 'Troll 30']);
    expect(ok(open.status('Wolf, Dire 1')).conditions.map(({ name }) => name)).toEqual(['away', 'dead']);
  });

  test('after a closing or a rest in a fight, the next has only its own foes', () => {
    const rested = inAFight();
    ok(rested.append(ok(rested.rest({ targets: ['Aldric, the Bold'] }))));
    for (const open of [rested, after(inAFight().closeNight()), inAFight()])
      expect(fighters(open)).toEqual(['Aldric, the Bold', 'Troll']);
  });

  test('those left behind can be brought back as they were, and copies leave only together', () => {
    const night = inAFight();
    const wolves = ['Wolf, Dire 1', 'Wolf, Dire 2'];
    expect(vigors(after(night.closeNight({ leaving: wolves.slice(1) })))).toHaveLength(4);
    const next = after(night.closeNight({ leaving: ['Aldric, the Bold', ...wolves] }));
    ok(
      next.append([
        { target: 'Troll', event: 'join' },
        { target: 'all', amount: 3 },
      ]),
    );
    const open = after(next.bringBack(night, ['Aldric, the Bold', ...wolves]));
    expect(vigors(open)).toEqual(['Troll 27', 'Aldric, the Bold 18', 'Wolf, Dire 1 0', 'Wolf, Dire 2 30']);
    expect(refusal(open.bringBack(night, wolves)).problem.code).toBe('duplicate');
  });

  test('three treated weeks are one answer, from the command and as a typed row', () => {
    const hurt = () => opened(roster, [{ target: 'Aldric, the Bold', amount: 20 }], { rules: 'war' });
    const [byCommand, typed] = [hurt(), hurt()];
    ok(
      byCommand.append(
        ok(byCommand.recover({ targets: ['Aldric, the Bold'], amount: 3, details: 'treated', seed: 1 })),
      ),
    );
    ok(typed.append([{ target: 'Party', event: 'recover', amount: 3, details: 'treated' }]));
    expect([byCommand, typed].map((open) => ok(open.status('Aldric, the Bold')).hp)).toEqual([30, 30]);
  });

  test('a rest rolls a Hit Die for each night that is needed', () => {
    const open = opened(roster, [{ target: 'Aldric, the Bold', amount: 25 }], { rules: 'war' });
    const [row] = ok(open.rest({ targets: ['Aldric, the Bold'], amount: 2, seed: 1 }));
    const [first = 0, second = 0] = String(row?.roll).split(', ').map(Number);
    expect(ok(open.preview([row!])).creatures[0]).toMatchObject({ hp: 5 + first + second, reminders: [] });
    expect(second).toBeGreaterThan(0);
  });
});

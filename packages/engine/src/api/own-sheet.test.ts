import { describe, expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { orThrow } from '../input/refusal.ts';
import { track } from './campaign.ts';
import { openCampaign } from './open.ts';

/** 40 vigor and 24 wounds. */
const ASH = [
  ['Name', 'Hit Dice', 'Max Vigor', 'HP', 'Con'],
  ['Ash', '6d10', 40, 64, 12],
];

describe('a Healing column', () => {
  const after = (...rows: Range) =>
    orThrow(track({ roster: ASH, log: [['Who', 'Event', 'Dmg', 'Healing'], ['Ash', '', 20], ...rows] })).creatures[0]!;

  test.each([
    ['', ''],
    ['', '-'],
    ['Heal', ''],
  ])('heals in a row whose Event is "%s" and whose damage is "%s"', (event, damage) => {
    expect(after(['Ash', event, damage, 8])).toMatchObject({ vigor: 28, remarks: [] });
  });

  test('is named, and not applied, in a row that also has damage', () => {
    const { vigor, reminders } = after(['Ash', '', 5, 8]);
    expect(vigor).toBe(15);
    expect(reminders).toEqual([expect.stringMatching(/^Row 3: The Healing in this row is not applied/)]);
  });

  test('that repeats the Amount of a heal row does not heal twice', () => {
    expect(after(['Ash', 'heal', 8, 8])).toMatchObject({ vigor: 28, remarks: [] });
  });

  test('comes back as a heal when its row is taken back', () => {
    const log = [
      ['Who', 'Healed'],
      ['Ash', 8],
    ];
    const open = orThrow(openCampaign({ roster: ASH, log }));
    expect(orThrow(open.takeBack())).toEqual([{ target: 'Ash', event: 'heal', amount: 8 }]);
  });
});

describe('characters side by side', () => {
  const figures = [
    ['Level:', 5, 4],
    ['Max HP:', 47, 30],
    ['Con:', 14, 10],
  ];
  const pools = (roster: Range) => orThrow(track({ roster })).creatures.map((it) => [it.name, it.vigor, it.wounds]);

  test.each<[string, Range]>([
    ['under Name', [['Name', 'Ash', 'Will'], ...figures]],
    ['with a blank corner', [['', 'Ash', 'Will'], ['Player', 'Sam', 'Jo'], ...figures]],
    [
      'below a title, after a margin',
      [['The party'], [], ...[['Stat', 'Ash', 'Will'], ...figures].map((it) => ['', ...it])],
    ],
  ])('are read %s', (_, roster) => {
    // Vigor is hit points less 2 a level for Con 14, and wounds are twice Con.
    expect(pools(roster)).toEqual([
      ['Ash', 37, 28],
      ['Will', 30, 20],
    ]);
  });

  test('are not seen in an upright roster whose creatures are named like columns', () => {
    const rows = ['Will', 'Touch'].map((name) => [name, 1, 8, 10]);
    expect(pools([['Name', 'Level', 'HP', 'Con'], ...rows]).map(([name]) => name)).toEqual(['Will', 'Touch']);
  });

  test('have their problems placed by column, and are not edited by row', () => {
    const open = orThrow(openCampaign({ roster: [['Name', 'Ash', 'Bo'], ...figures.with(2, ['Con', 14, 'high'])] }));
    expect(open.standing().creatures[1]!.problems[0]).toMatch(/^Roster column 3: Con is "high"/);
    expect(open.remove('Ash')).toMatchObject({ ok: false, error: { field: 'The roster' } });
  });
});

describe('a Current HP', () => {
  const roster = (current: number | string, header = 'Current HP') => [
    [...ASH[0]!, header],
    [...ASH[1]!, current],
    ['Bo', '1d8', 8, 8, 10, 8],
  ];
  const log = [['Target', 'Event', 'Amount', 'Details']];
  const opened = (current: number | string, rules: 'wv' | 'hp' = 'wv') =>
    orThrow(openCampaign({ rules, roster: roster(current), log }));

  test.each(['Current HP', 'HP (now)', 'Cur. HP', 'Hit points left'])(
    'headed %s is named, and not applied',
    (header) => {
      const { creatures, reminders } = orThrow(track({ roster: roster(31, header) }));
      expect(creatures.map((it) => it.vigor)).toEqual([40, 8]);
      expect(creatures.map((it) => it.reminders.length)).toEqual([1, 0]);
      expect(creatures[0]!.reminders[0]).toContain(`${header} is 31 of 64`);
      expect(reminders).toEqual([]);
    },
  );

  test('is named until a row acts on that creature, and again if the row is taken back', () => {
    const open = opened(31);
    const named = () => orThrow(open.status('Ash')).reminders.length;
    orThrow(
      open.append([
        { target: 'Bo', amount: 1 },
        { target: 'Ash', event: 'initiative', amount: 12 },
      ]),
    );
    expect(named()).toBe(1);
    orThrow(open.append([{ target: 'Ash', event: 'heal', amount: 1 }]));
    expect(named()).toBe(0);
    orThrow(open.takeBack());
    expect(named()).toBe(1);
  });

  test.each([
    // Ash has 64 points in all, so the share is the figure itself.
    [31, { vigor: 7, wounds: 24 }],
    ['16/64', { vigor: 0, wounds: 16 }],
    [-3, { vigor: 0, wounds: 1 }],
  ])('of %s starts Ash at the same share, vigor going first', (current, pools) => {
    const open = opened(current);
    orThrow(open.append(open.startAtCurrentHp()));
    expect(orThrow(open.status('Ash'))).toMatchObject(pools);
    expect(open.startAtCurrentHp()).toEqual([]);
  });

  test.each([31, -3])('of %i stays that figure with plain hit points', (hp) => {
    const open = opened(hp, 'hp');
    orThrow(open.append(open.startAtCurrentHp()));
    expect(orThrow(open.status('Ash'))).toMatchObject({ hp });
  });

  test.each([
    ['half', '"half"'],
    [46_024, 'no number of hit points'],
  ])('of %s is named, with no rows to offer', (cell, said) => {
    const open = opened(cell);
    expect(orThrow(open.status('Ash')).reminders[0]).toContain(`Current HP is ${said}`);
    expect(open.startAtCurrentHp()).toEqual([]);
  });

  test('is not asked about again on the night after its creature has healed', () => {
    const open = opened(31);
    orThrow(open.append([...open.startAtCurrentHp(), { target: 'Ash', event: 'heal', amount: 40 }]));
    const [ash] = orThrow(track(orThrow(open.closeNight()).campaign)).creatures;
    expect(ash).toMatchObject({ vigor: 40, reminders: [] });
  });
});

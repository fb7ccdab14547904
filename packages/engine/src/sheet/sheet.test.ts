import { describe, expect, test } from 'vitest';
import { ok, refusal } from '../../test/play.ts';
import { diceDistribution, finish, LIMITS } from '../index.ts';
import { SHEET_FUNCTIONS, type Arguments, type Cell, type Value } from './index.ts';

function call(id: string, ...args: Arguments) {
  const declared = SHEET_FUNCTIONS.find((it) => it.id === id);
  if (!declared) throw new Error(`No ${id}`);
  return 'call' in declared ? declared.call(args) : finish(declared.start(args));
}

const column = (...cells: Cell[]) => cells.map((cell) => [cell]);
const values = (id: string, ...args: Arguments) => ok(call(id, ...args)).flat();

function matcher(value: Value): unknown {
  if (typeof value === 'number') return expect.closeTo(value, 3.9);
  const dice = /^any (.*)/.exec(String(value))?.[1];
  if (!dice) return value;
  const { min, chances } = ok(diceDistribution(dice));
  return expect.toSatisfy((total: number) => chances[total - min]! > 0);
}

test("WOUNDS_ODDS' example is what counting every roll of the greataxe gives", () => {
  const d12 = Array.from({ length: 12 }, (_, at) => at + 1);
  // +6 against AC 17 hits on 11, and half of the 20s are confirmed. A critical hit takes 3 wounds outright.
  const swing = [
    { chance: 0.5, damage: 0, outright: 0 },
    ...d12.map((die) => ({ chance: 0.475 / 12, damage: die + 4, outright: 0 })),
    ...d12.flatMap((a) =>
      d12.flatMap((b) => d12.map((c) => ({ chance: 0.025 / 12 ** 3, damage: a + b + c + 12, outright: 3 }))),
    ),
  ];
  // 3d10 and Con 14 give 16 vigor and 28 wounds, with a threshold of 14.
  const after = swing.map(({ chance, damage, outright }) => ({
    chance,
    vigor: Math.max(0, 16 - damage),
    wounds: Math.max(0, 28 - outright - Math.max(0, damage - 16)),
  }));
  const meanOf = (figure: (it: (typeof after)[number]) => number | boolean) =>
    expect.closeTo(
      after.reduce((sum, it) => sum + it.chance * Number(figure(it)), 0),
      9,
    ) as number;
  const { args } = SHEET_FUNCTIONS.find(({ id }) => id === 'WOUNDS_ODDS')!.examples[0]!;
  const [wounded, dead] = [meanOf(({ wounds }) => wounds <= 14), meanOf(({ wounds }) => wounds === 0)];
  const [vigor, wounds] = [meanOf((it) => it.vigor), meanOf((it) => it.wounds)];
  expect(ok(call('WOUNDS_ODDS', ...args))[1]).toEqual([1, wounded, 0, dead, vigor, wounds, '']);
});

test('WOUNDS_SIMULATE agrees with the exact WOUNDS_DUEL, within twice its own margins', () => {
  const [roster] = SHEET_FUNCTIONS.find(({ id }) => id === 'WOUNDS_DUEL')!.examples[0]!.args;
  const [exact, simulated] = ['WOUNDS_DUEL', 'WOUNDS_SIMULATE'].map((id) => {
    const [header, first] = ok(call(id, roster));
    return (name: string) => first![header!.indexOf(name)] as number;
  });
  for (const [figure, margin] of [
    ['Wins', 'Wins'],
    ['Dead', 'Risk'],
    ['Rounds', 'Rounds'],
  ] as const)
    expect(Math.abs(simulated!(figure) - exact!(figure))).toBeLessThan(2 * simulated!(`${margin} Margin`));
});

describe.each(SHEET_FUNCTIONS)('$id', ({ id, examples, params }) => {
  test.each(examples)('$says', ({ args, gives }) => {
    const near = gives.map((row) => row.map(matcher));
    for (const blank of [null, '', 0]) expect(ok(call(id, ...params.map((_, at) => args[at] ?? blank)))).toEqual(near);
  });

  test('an error cell in any argument is refused, never thrown or ignored', () => {
    const args = examples[0]?.args ?? [];
    for (const at of params.keys()) {
      expect(call(id, ...params.map((_, other) => (other === at ? { code: '#REF!' } : args[other]))).ok).toBe(false);
    }
  });
});

describe('ranges', () => {
  test('a column against a row fills a grid', () => {
    expect(ok(call('WOUNDS_AFTER', 28, column(5, 10), [[8, 12]]))).toEqual([
      [25, 21],
      [28, 26],
    ]);
  });

  test('an empty row gives a blank, but a 0 that means something does not', () => {
    expect(values('WOUNDS_AFTER', column(28, null, 0), column(5, '', 0), 12)).toEqual([21, '', '']);
    expect(values('WOUNDS_AFTER', 28, 5, column(12, 0))).toEqual([21, 28]);
    expect(values('WOUNDS_STATE', column(0, 0), column(14, 0))).toEqual(['dead', '']);
    expect(values('WOUNDS_MAX', null)).toEqual(['']);
  });

  test('one bad element names its place, and a bad lone argument does not', () => {
    expect(refusal(call('WOUNDS_MAX', column(10, 'lots'))).message).toMatch(/^Row 2: con is "lots"/);
    expect(refusal(call('WOUNDS_MAX', [[10, true]])).message).toMatch(/^Row 1, column 2: con is TRUE/);
    expect(refusal(call('WOUNDS_MAX', column(10, 12), 'lots')).message).toMatch(/^toughness_level/);
    expect(refusal(call('WOUNDS_AFTER', column(1, 2, 3), column(1, 2), 1)).message).toMatch(/size of vigor/);
  });

  test('a whole column costs its used rows, and too large a job is refused', () => {
    const whole = Array.from({ length: 1_048_576 }, (_, row) => [row < 3 ? 10 + row : null]);
    expect(values('WOUNDS_MAX', whole)).toEqual([20, 22, 24]);
    expect(refusal(call('WOUNDS_MAX', whole.with(LIMITS.rangeCells, [10]))).message).toMatch(/at most 500000 cells/);
    expect(refusal(call('WOUNDS_MAX', whole.slice(0, 1000), [Array<Cell>(1000).fill(1)])).message).toMatch(
      /size of the result/,
    );
  });
});

test.each<[string, Arguments, unknown]>([
  ['WOUNDS_AFTER', [28, 30, 4, '×3', 'Wounds Only'], 21],
  ['WOUNDS_AFTER', [28, 3, 9, '2x', 'vigor'], 26],
  ['WOUNDS_AFTER', [-2, 0, 9], -2],
  ['WAR_WOUNDS_MAX', ['Ø', null, 4], 40],
  ['WAR_WOUNDS_AFTER', [20, '1d6 plus 2d6', 'x3', 2], 17],
  ['WAR_WOUNDS_AFTER', [-1, 2], -1],
  ['WAR_BLEED_MINUTES', [15, 0], 'never'],
  ['WAR_ATTACK', [13, 5, 18, 12, '19–20', null, true], 'critical'],
  ['WAR_ATTACK', [1, 30, 18, 12], 'clean miss'],
  ['WOUNDS_ATTACK', [19, 9, 20, '19-20', 10], 'hit'],
  ['DICE_MEAN', [7], 7],
  ['DICE_CHANCE', ['1d4-3', 0], 0.5],
])('%s%j is %s', (id, args, expected) => {
  expect(values(id, ...args)).toEqual([expected]);
});

test.each<[string, Arguments, RegExp]>([
  ['WOUNDS_AFTER', [28, 30, 5, 11], /multiplier is 11/],
  ['VIGOR_MAX', [46_024], /date/],
  ['DICE_MEAN', [46_024], /date/],
  ['WOUNDS_ATTACK', [21, 0, 10], /roll is 21/],
  ['WOUNDS_AFTER_HEAL', [30, 28, 1], /at most max_wounds/],
  ['WOUNDS_AFTER_REST', [12, 28, 1, 'bed'], /level/],
  ['WAR_WOUNDS_MAX', ['-'], /hit_dice/],
  ['DICE_TABLE', [column('d4', 'd6')], /a single cell/],
  ['DICE_TABLE', ['1d1000x1000+1d1000'], /at most/],
])('%s%j is refused', (id, args, cause) => {
  expect(refusal(call(id, ...args)).message).toMatch(cause);
});

describe('campaign tables', () => {
  const roster = [
    ['Name', 'HD', 'Con', 'Count'],
    ['Orc', '2d8', 12, 40],
  ];

  test('the history keeps in line with the log, title and empty rows included', () => {
    const log = [
      ['Night one'],
      ['Target', 'Amount', 'Event'],
      ['Orc 1', 3],
      [],
      ['Orc 1, Orc 2', 20],
      ['Orc 2', null, 'act'],
      ['Orc 1', 'x'],
      [],
    ];
    expect(values('WOUNDS_HISTORY', roster, log)).toEqual([
      'History',
      '',
      'Hit for 3: 3 vigor. [wv.damage]',
      '',
      'Hit for 20. Orc 1: 6 vigor and 14 wounds. Now wounded and staggered. Orc 2: 9 vigor and 11 wounds. [wv.damage, wv.wounded]',
      'A standard action: it is not wounded, so acting costs nothing. [wv.strain]',
      expect.stringMatching(/^Not applied: Amount is "x"/),
      '',
    ]);
  });

  test('a row that touches a crowd still fits a cell', () => {
    const [, line] = values('WOUNDS_HISTORY', roster, [
      ['Target', 'Amount'],
      ['all', 1],
    ]);
    expect(line).toMatch(/Orc 30: 1 vigor\. And so on for the rest\./);
  });

  test("a problem that is nobody's gets a row of its own", () => {
    const log = [
      ['Target', 'Amount'],
      ['Zorblat', 1],
    ];
    for (const id of ['WOUNDS_TRACK', 'WOUNDS_RECOVERY']) {
      const table = ok(call(id, roster, log, 'Wounds & Armor'));
      expect(table.at(-1)?.at(-1)).toMatch(/^Row 2: Target is "Zorblat"/);
      expect(new Set(table.map((row) => row.length)).size).toBe(1);
    }
  });
});

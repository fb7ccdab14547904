import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow, track, type LogEntry, type RosterEntry } from '../src/index.ts';
import { SHEET_FUNCTIONS } from '../src/sheet/index.ts';

const MANUAL = readFileSync(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
const STATED = Array.from(MANUAL.matchAll(/^\| (.+?) +\| ([\d,]+) +\|$/gm), ([, input = '', most = '']) => ({
  input,
  most: Number(most.replaceAll(',', '')),
}));

function isSound(fields: Partial<RosterEntry>, log: LogEntry[] = []): boolean {
  const roster = [{ name: 'Ash', maxVigor: 30, con: 14, ...fields }];
  const { creatures, remarks } = orThrow(track({ roster, log: log.map((row) => ({ target: 'Ash', ...row })) }));
  return [...remarks, ...creatures.flatMap((it) => it.remarks)].length === 0;
}

const times = <T>(length: number, make: (at: number) => T) => Array.from({ length }, (_, at) => make(at));
const diceTable = SHEET_FUNCTIONS.find(({ id }) => id === 'DICE_TABLE')!;

/** For each row of the manual's table, whether that many are taken. */
const TAKES: Record<string, (count: number) => boolean> = {
  'An AC or bonus, above or below 0': (count) => isSound({ ac: count }) || isSound({ fort: -count }),
  'Characters in a name': (count) => isSound({ name: 'a'.repeat(count) }),
  'Parts of one `Amount`': (count) => isSound({}, [{ amount: times(count, () => '1 fire').join(' + ') }]),
  'Effects on one creature': (count) =>
    isSound(
      {},
      times(count, (at) => ({ event: 'effect', details: `ward${at}: AC +1` })),
    ),
  'Sources of temporary points on one creature': (count) =>
    isSound(
      {},
      times(count, (at) => ({ event: 'temp', amount: 1, source: `charm${at}` })),
    ),
  // 50d1000 has 49,951 totals, and each further face of the last die adds one.
  'Rows of `DICE_TABLE`': (count) => 'call' in diceTable && diceTable.call([[[`50d1000+1d${count - 49_950}`]]]).ok,
};

test('the manual has a row for each limit that is tried here', () => {
  expect(STATED.map(({ input }) => input)).toEqual(Object.keys(TAKES));
});

test.each(STATED)('$input: $most is taken, and one more is not', ({ input, most }) => {
  expect([most, most + 1].map(TAKES[input]!)).toEqual([true, false]);
});

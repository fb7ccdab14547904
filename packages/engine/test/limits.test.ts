import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Far more than a refusal needs, and far less than any of these jobs would take. */
const CAPS = { megabytes: 256, seconds: 20 };

const SETUP = `
  import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
  import { explain, finish } from '@woundbook/engine';
  const HEADER = ['Name', 'Side', 'Count', 'Max Vigor', 'Con', 'AC', 'Attack'];
  const squad = (side, count, attack = 'axe +5 (1d8)') => [side, side, count, 50, 14, 15, attack];
  const ONE = [HEADER, squad('Red', 1)];
  const TWO = [...ONE, squad('Blue', 1)];
  const rows = (count, row) => Array(count).fill(row);
  const war = (log, id = 'WOUNDS_TRACK') =>
    call(id, [['Name', 'Count', 'Hit Dice', 'Con'], ['Orc', 5000, '5d10', 14]], [['Target', 'Event', 'Amount', 'Details'], ...log], 'war');
  function call(id, ...args) {
    const declared = SHEET_FUNCTIONS.find((it) => it.id === id);
    const result = declared.call ? declared.call(args) : finish(declared.start(args));
    console.log(result.ok ? result.value.flat().join(' ').slice(0, 2000) : result.error.message);
  }
`;

function inSmallHeap(program: string): string {
  return execFileSync(process.execPath, [`--max-old-space-size=${CAPS.megabytes}`, '--input-type=module'], {
    cwd: join(import.meta.dirname, '..'),
    input: SETUP + program,
    encoding: 'utf8',
    timeout: 1000 * CAPS.seconds,
  });
}

test('effects that come and go on 400 creatures fit a small heap', { timeout: 2000 * CAPS.seconds }, () => {
  const printed = inSmallHeap(`
    const mark = (at) => ['all', 'effect', 44, 'mark ' + 'abcde'[at % 5] + 'abcdefghi'[at % 9] + ': attack +1'];
    const log = rows(200, 0).flatMap((_, at) => [mark(at), ['', 'rounds', 1]]);
    call('WOUNDS_TRACK', [HEADER, squad('Red', 400)], [['Target', 'Event', 'Amount', 'Details'], ...log]);`);
  expect(printed).toContain('(43 rounds)');
});

test.each([
  ['log rows', `call('WOUNDS_TRACK', ONE, [['Target', 'Amount'], ...rows(3e6, ['Red', 1])])`, /at most 500000 rows/],
  [
    'targets',
    `call('WOUNDS_HISTORY', [HEADER, squad('Red', 5000)], [['Target', 'Amount'], ...rows(4e5, ['all', 1])])`,
    /at most 10000000/,
  ],
  [
    'turns among the unconscious',
    `war([['all', '', 9999, 'subdual'], ...rows(5e4, ['Orc 1', 'turn'])])`,
    /at most 10000000/,
  ],
  ['rest', `war([['all', '', 5], ...rows(4990, ['all', 'rest'])], 'WOUNDS_HISTORY')`, /at most 10000000/],
  [
    'explanation',
    `console.log(explain({ roster: [HEADER, squad('Red', 5000)], log: rows(4000, { target: 'all', amount: 1 }) }).error.message)`,
    /at most 200000/,
  ],
  [
    'unreadable cells',
    `call('WOUNDS_TRACK', ONE, [['Target', 'Amount'], ...rows(5e5, 0).map((_, at) => ['Red', '3 q' + at])])`,
    /at most 50000;/,
  ],
  ['roster rows', `call('WOUNDS_TRACK', [HEADER, ...rows(1e6, squad('R', 5000, ''))])`, /at most 5000 creatures/],
  ['roster text', `call('WOUNDS_TRACK', [HEADER, ...rows(1e6, squad('Red', 5000))])`, /at most 2500000/],
  ['a count', `call('WOUNDS_TRACK', [HEADER, squad('Red', 1e12)])`, /from 1 to 5000/],
  ['time', `call('WOUNDS_TRACK', ONE, [['Target', 'Event', 'Amount'], ['Red', 'minutes', 1e15]])`, /from 0 to 10000/],
  [
    'text in a cell',
    `call('WOUNDS_TRACK', ONE, [['Target', 'Amount', 'Details'], ['Red', 1, 'crit '.repeat(1e7)]])`,
    /at most 2000 characters/,
  ],
  ['cells', `call('WOUNDS_MAX', rows(1e6, rows(1e3, 10)))`, /at most 500000 cells/],
  ['dice', `call('DICE_TABLE', '1000d1000kh500')`, /500,000,000/],
  ['dice in a range', `call('DICE_MEAN', rows(1e5, ['1000d1000kh500']))`, /at most 1,000,000,000 in one call/],
  [
    'text in a roster',
    `call('WOUNDS_TRACK', [HEADER, ...rows(5000, 0).map((_, at) => squad('Red ' + at, 1, 'claw +5 (1d8), '.repeat(130)))])`,
    /at most 2500000/,
  ],
  ['dice text', `call('DICE_MEAN', '('.repeat(1e7))`, /at most 500 characters/],
  [
    'monsters',
    `call('WOUNDS_CONVERT', [['Name', 'HD', 'Con'], ...rows(1e6, ['Rat', '1d4', 10])])`,
    /at most 30000 creatures/,
  ],
  [
    'stat blocks',
    `call('WOUNDS_CONVERT', 'Rat CR 1\\nN Small animal\\nhp 5 (1d8+1)\\n'.repeat(1e5))`,
    /at most 30000 creatures/,
  ],
  ['prose', `call('WOUNDS_CONVERT', 'The road goes on.\\n'.repeat(5.5e6))`, /at most 20000000 characters/],
  ['XML', `call('WOUNDS_CONVERT', '<document>' + '<a/>'.repeat(4e6))`, /at most 250000 XML elements/],
  ['pasted text', `call('WOUNDS_CONVERT', rows(1e5, ['hp 5 '.repeat(6000)]))`, /at most 20000000 characters/],
  ['rounds', `call('WOUNDS_ODDS', ONE, 'axe +5 (1d8)', 9000)`, /from 1 to 100\./],
  ['attacks', `call('WOUNDS_ODDS', ONE, rows(1e6, ['axe +5 (1d8)']))`, /attackers is 1000000; expected at most 200\./],
  ['fights', `call('WOUNDS_SIMULATE', TWO, 1e9)`, /from 1 to 1000000\./],
  ['fighters', `call('WOUNDS_SIMULATE', [HEADER, squad('Red', 2000), squad('Blue', 2000)])`, /at most 200/],
])('too much of %s is refused within a small heap', { timeout: 2000 * CAPS.seconds }, (_, program, cause) => {
  expect(inSmallHeap(program)).toMatch(cause);
});

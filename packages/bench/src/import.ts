import assert from 'node:assert/strict';
import { convert, orThrow } from '@woundbook/engine';
import { readOwnSheet } from '@woundbook/engine/sheet';
import { callBundle } from './bundle.ts';
import { formatTime, markdownTable, measure } from './measure.ts';
import { statBlocks } from './workloads.ts';

const BESTIARY = 3000;
/** As many of these blocks as fit the limit on pasted text. */
const AT_LIMIT = 15_000;

/** The most that is converted at once takes seconds, so it is timed once. */
function timeAtLimit(): number {
  const text = statBlocks(AT_LIMIT, 1);
  const start = performance.now();
  const { creatures } = orThrow(convert(text));
  const milliseconds = performance.now() - start;
  assert.equal(creatures.filter(({ problems }) => problems.length === 0).length, AT_LIMIT);
  return milliseconds;
}

/** A GM's characters side by side, which is the layout that takes the most turning. */
function ownSheet(characters: number) {
  const each = (figure: number) => Array<number>(characters).fill(figure);
  const cells = [
    ['', ...each(0).map((_, at) => `Hero ${at + 1}`)],
    ...Object.entries({ Level: 6, HP: 31, 'Max HP': 64, Con: 14, AC: 18 }).map(([label, figure]) => [
      label,
      ...each(figure),
    ]),
  ];
  return { name: `A GM's own sheet of ${characters} characters`, run: () => orThrow(readOwnSheet(cells)) };
}

export async function benchImport(): Promise<void> {
  const text = statBlocks(BESTIARY, BESTIARY);
  const lines = text.split('\n').map((line) => [line]);
  const blocks = (count: number) => `${count.toLocaleString('en-US')} stat blocks`;
  const timings = await measure(
    [
      { name: `\`convert\`, ${blocks(BESTIARY)}`, run: () => orThrow(convert(text)) },
      { name: '`WOUNDS_CONVERT` on the same', run: () => callBundle('WOUNDS_CONVERT', [lines]) },
      ownSheet(6),
      ownSheet(5000),
    ],
    { rounds: 3 },
  );
  timings.push({ name: `\`convert\`, ${blocks(AT_LIMIT)}`, milliseconds: timeAtLimit() });
  const rows = timings.map(({ name, milliseconds }) => [name, formatTime(milliseconds)]);
  console.log(`\n## Importing\n\n${markdownTable(['Work', 'Woundbook'], rows)}`);
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { expect, test } from 'vitest';
import { DIST } from '../testing/bundle.ts';

/** The target is 260 kB: see docs/performance.md. This keeps it from growing further. */
const MOST_GZIPPED_BYTES = 283_000;
const read = (file: string) => readFileSync(join(DIST, file), 'utf8');
const all = (pattern: RegExp, file: string) => [...read(file).matchAll(pattern)].map((match) => match[1] ?? '');

/** The page's own scripts, and all that they import before they run. Office.js is Microsoft's. */
const scripts = new Set(all(/<script [^>]*src="(?!https:)([^"]+)"/g, 'taskpane.html'));
scripts.add(all(/(pane-start-[\w-]+\.js)/g, 'taskpane.js')[0]!);
for (const script of scripts)
  for (const imported of all(/\b(?:from|import)"\.\/([^"]+)"/g, script)) scripts.add(imported);

test(`the scripts that Excel loads at start are at most ${MOST_GZIPPED_BYTES} bytes gzipped`, () => {
  expect([...scripts].slice(0, 2)).toEqual(['functions.js', 'taskpane.js']);
  const bytes = [...scripts].reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test('only functions.js holds the engine', () => {
  expect([...scripts].filter((file) => read(file).includes('Weeks To Whole'))).toEqual(['functions.js']);
});

test("no script holds the functions' help", () => {
  const all = [...scripts].map(read).join();
  expect(SHEET_FUNCTIONS.filter(({ summary }) => all.includes(summary)).map(({ id }) => id)).toEqual([]);
});

test('functions.js reads the same from a host that names no encoding', () => {
  expect(read('functions.js').match(/.{0,40}\P{ASCII}/gu)).toBeNull();
});

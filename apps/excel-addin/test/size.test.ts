import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DIST } from '../testing/bundle.ts';

const MOST_GZIPPED_BYTES = 200_000;
const read = (file: string) => readFileSync(join(DIST, file), 'utf8');

test(`the scripts that Excel loads at start are at most ${MOST_GZIPPED_BYTES} bytes gzipped`, () => {
  const scripts = [...read('taskpane.html').matchAll(/<script [^>]*src="(?!https:)([^"]+)"/g)].map((it) => it[1] ?? '');
  expect(scripts).toEqual(['functions.js', 'taskpane.js']);
  const bytes = scripts.reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { expect, test } from 'vitest';
import { DIST } from '../testing/bundle.ts';

/** A guard against growth. The goal is 60,000, which docs/performance.md records as missed. */
const MOST_GZIPPED_BYTES = 73_000;
const script = readFileSync(join(DIST, 'functions.js'), 'utf8');

test(`functions.js is at most ${MOST_GZIPPED_BYTES} bytes gzipped`, () => {
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test('functions.js holds none of the help text', () => {
  const help = SHEET_FUNCTIONS.flatMap(({ summary, params, examples }) => [
    summary,
    ...params.map((it) => it.help),
    ...examples.map((it) => it.says),
  ]);
  expect(help.filter((text) => script.includes(text))).toEqual([]);
});

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { buildPage } from '../testing/build-page.ts';

test('the tracker and the engine load at most 170 kB of gzipped script before use', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'woundbook-size-'));
  const { outputs } = await buildPage(folder);
  const needed = new Set(Object.keys(outputs).filter((file) => file.endsWith('/page.js')));
  let size = 0;
  for (const file of needed) {
    size += gzipSync(await readFile(file)).length;
    for (const { path, kind } of outputs[file]!.imports) if (kind === 'import-statement') needed.add(path);
  }
  await rm(folder, { recursive: true });
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThanOrEqual(170_000);
  console.log(size);
});
